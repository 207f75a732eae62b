package dev.mazeway.maze;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A request that cannot be answered, with a stable code and a message that says what to change. */
public final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1L;
    private static final int MAX_QUOTE_LENGTH = 40;

    /** The kinds of refusal. Clients depend on these names. */
    public enum Code {
        MALFORMED_JSON,
        INVALID_FIELD,
        INVALID_MAZE,
        INVALID_GRAPH,
        NO_START,
        NO_GOAL,
        OUT_OF_BOUNDS,
        START_BLOCKED,
        GOAL_BLOCKED,
        UNSUPPORTED,
        WALLS_UNKNOWN,
        BAD_REQUEST,
        UNAUTHORIZED,
        FORBIDDEN_ORIGIN,
        MAZE_NOT_FOUND,
        GRAPH_NOT_FOUND,
        NOT_FOUND,
        METHOD_NOT_ALLOWED,
        NOT_ACCEPTABLE,
        TOO_LARGE,
        UNSUPPORTED_MEDIA_TYPE,
        INTERNAL_ERROR,
        BUSY;

        public Refusal because(String detail) {
            return new Refusal(this, detail, detail, List.of(), List.of());
        }
    }

    /** What is wrong with one field, which is named by its path: {@code legend[0].cost}. */
    public record FieldError(String field, String message) {}

    /**
     * A way to read a maze or a graph that was refused.
     *
     * @param options the request fields that choose it, by name
     */
    public record Reading(String description, Map<String, Object> options) {}

    private final Code code;
    private final String detail;
    private final String summary;
    private final transient List<FieldError> errors;
    private final transient List<Reading> readings;

    private Refusal(Code code, String detail, String summary, List<FieldError> errors, List<Reading> readings) {
        super(detail, null, false, false);
        this.code = code;
        this.detail = detail;
        this.summary = summary;
        this.errors = errors;
        this.readings = readings;
    }

    public static Refusal invalidField(String field, String message) {
        return invalidFields(List.of(new FieldError(field, message)));
    }

    public static Refusal invalidFields(List<FieldError> errors) {
        String detail = errors.stream()
                .map(error -> error.field() + ": " + error.message() + ".")
                .collect(Collectors.joining(" "));
        return Code.INVALID_FIELD.because(detail).blaming(errors);
    }

    public static Refusal invalidMaze(String detail) {
        return Code.INVALID_MAZE.because(detail);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency of the library.
    public static Refusal invalidMaze(String format, Object... arguments) {
        return invalidMaze(format.formatted(arguments));
    }

    public static Refusal invalidGraph(String detail) {
        return Code.INVALID_GRAPH.because(detail);
    }

    public static Refusal unsupported(String detail) {
        return Code.UNSUPPORTED.because(detail);
    }

    /** Says that {@code what} is past {@code limit}, which {@code mazeway.limits.<setting>} sets. */
    public static Refusal tooLarge(String what, long limit, String setting) {
        String excess = what + " is over the limit of " + limit;
        return Code.TOO_LARGE
                .because(excess + " (mazeway.limits." + setting + ").")
                .summarisedAs(excess + ".");
    }

    /** A caller's text, cut to a length that suits a message. */
    public static String quote(String text) {
        return "'" + shorten(text) + "'";
    }

    public static String shorten(String text) {
        return text.codePointCount(0, text.length()) <= MAX_QUOTE_LENGTH
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTE_LENGTH)) + "…";
    }

    public Code code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    /** The cause, for the user of a program that calls the service: without advice on fields or headers. */
    public String summary() {
        return summary;
    }

    public List<FieldError> errors() {
        return errors;
    }

    public List<Reading> readings() {
        return readings;
    }

    public Refusal offering(List<Reading> likeliestFirst) {
        return new Refusal(code, detail, summary, errors, likeliestFirst);
    }

    public Refusal blaming(List<FieldError> fields) {
        return new Refusal(code, detail, summary, fields, readings);
    }

    public Refusal adding(String sentence) {
        return adding(code.because(sentence));
    }

    /** This refusal with a further cause. */
    public Refusal adding(Refusal other) {
        return new Refusal(
                code,
                detail + " " + other.detail,
                summary + " " + other.summary,
                Stream.concat(errors.stream(), other.errors.stream()).distinct().toList(),
                readings);
    }

    /** Adds a sentence on fields or headers to the detail, but not to the summary. */
    public Refusal advising(String sentence) {
        return new Refusal(code, detail + " " + sentence, summary, errors, readings);
    }

    public Refusal summarisedAs(String summary) {
        return new Refusal(code, detail, summary, errors, readings);
    }
}
