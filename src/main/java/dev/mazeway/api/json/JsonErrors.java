package dev.mazeway.api.json;

import dev.mazeway.maze.Refusal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Restates Jackson's complaints in the caller's terms. Its own messages name Java classes, so none is passed on. */
final class JsonErrors {
    private static final Pattern STRAY_WORD = Pattern.compile("token '([^']+)'");

    private JsonErrors() {}

    static Refusal explain(JacksonException failure) {
        if (failure.getCause() instanceof Refusal refusal) {
            return refusal;
        }
        String field = path(failure);
        if (failure.getCause() instanceof BadValue bad) {
            return Refusal.invalidField(field, String.valueOf(bad.getMessage()));
        }
        if (failure instanceof UnrecognizedPropertyException unknown) {
            String valid = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(Collectors.joining(", "));
            return Refusal.invalidField(field, "there is no such field; the fields are " + valid);
        }
        if (failure instanceof DatabindException) {
            return field.isEmpty() ? notOneObject() : Refusal.invalidField(field, "must be an object");
        }
        if (String.valueOf(failure.getOriginalMessage()).startsWith("Duplicate")
                && failure.processor() instanceof JsonParser json) {
            return Refusal.invalidField(Refusal.shorten(json.currentName()), "is given more than once");
        }
        return new Refusal(Refusal.Code.MALFORMED_JSON, "The JSON " + syntaxError(failure));
    }

    static boolean isOverlongText(JacksonException failure) {
        return failure instanceof StreamConstraintsException
                && String.valueOf(failure.getOriginalMessage()).startsWith("String value");
    }

    static Refusal notOneObject() {
        return new Refusal(
                Refusal.Code.MALFORMED_JSON,
                "The body must be exactly one JSON object, such as {\"layout\": [\"S.G\"]}.");
    }

    private static String syntaxError(JacksonException failure) {
        if (failure instanceof UnexpectedEndOfInputException) {
            return "ends too early. Close every string, list and object.";
        }
        if (failure instanceof StreamConstraintsException) {
            return "has a number, a name or a nesting that is longer than any request needs.";
        }
        TokenStreamLocation at = failure.getLocation();
        String place =
                at == null || at.getLineNr() < 1 ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        return "is not valid" + place + ". " + hint(String.valueOf(failure.getOriginalMessage()));
    }

    private static String hint(String complaint) {
        if (complaint.contains("UTF-")) {
            return "Save it with the encoding UTF-8, with straight double quotes and ordinary blanks.";
        }
        if (complaint.contains("CTRL-CHAR")) {
            return "Inside a string, write a line break as \\n and a tab as \\t.";
        }
        Matcher word = STRAY_WORD.matcher(complaint);
        if (word.find()) {
            return Refusal.quote(word.group(1))
                    + " is no JSON value: text needs double quotes, and numbers must be finite.";
        }
        if (complaint.contains("'`'")) {
            return "Remove the Markdown fence around it.";
        }
        if (complaint.contains("escape")) {
            return "Inside a string, write a backslash as two.";
        }
        if (complaint.contains("comment")) {
            return "JSON has no comments; remove them.";
        }
        return "Look there for a missing or trailing comma, or for text without straight double quotes.";
    }

    private static String path(JacksonException failure) {
        StringBuilder path = new StringBuilder();
        for (JacksonException.Reference step : failure.getPath()) {
            if (step.getPropertyName() == null) {
                path.append('[').append(step.getIndex()).append(']');
            } else {
                path.append(path.isEmpty() ? "" : ".").append(Refusal.shorten(step.getPropertyName()));
            }
        }
        return path.toString();
    }
}
