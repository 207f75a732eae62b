package dev.mazeway.api.errors;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.mazeway.api.request.maze.LegendEntry;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;

@Schema(
        description = "An error, as RFC 9457 describes them.",
        requiredProperties = {"title", "status", "code", "detail"})
@JsonPropertyOrder({"title", "status", "code", "detail", "errors", "summary", "readings"})
@JsonIgnoreProperties({"type", "instance", "properties"})
public final class ProblemReply extends ProblemDetail {
    private static final long serialVersionUID = 1L;

    private final Refusal refusal;

    public ProblemReply(Refusal refusal) {
        super(statusOf(refusal.code()).value());
        this.refusal = refusal;
    }

    @Override
    @Schema(description = "The name of the HTTP status.")
    public @Nullable String getTitle() {
        return super.getTitle();
    }

    @Override
    @Schema(description = "The HTTP status.")
    public int getStatus() {
        return super.getStatus();
    }

    @Schema(description = "A stable name for the kind of error.")
    public Refusal.Code getCode() {
        return refusal.code();
    }

    @Override
    @Schema(description = "What to change.")
    public String getDetail() {
        return refusal.detail();
    }

    @Schema(
            description =
                    "The cause without advice on fields, to show to your own users. It is absent where the detail serves for that too.")
    public @Nullable String getSummary() {
        return refusal.summary().equals(refusal.detail()) ? null : refusal.summary();
    }

    @Schema(
            description =
                    "The fields at fault. With walls_unknown or invalid_maze, the field file stands for a tileset that was not sent.")
    public @Nullable List<FieldProblem> getErrors() {
        return refusal.errors().isEmpty()
                ? null
                : refusal.errors().stream()
                        .map(error -> new FieldProblem(error.field(), error.message()))
                        .toList();
    }

    @Schema(description = "For a maze or a graph file that could be read in several ways: the likely ones, best first.")
    public @Nullable List<Reading> getReadings() {
        return refusal.readings().isEmpty()
                ? null
                : refusal.readings().stream().map(Reading::of).toList();
    }

    /**
     * A way to read the maze or the graph. Repeating the request with its options gets one.
     *
     * @param description What it takes the input to mean.
     * @param options Request fields that replace any of the same name. Beside a file they are query parameters, with a
     *     legend as its JSON.
     */
    public record Reading(String description, Map<String, Object> options) {
        public static Reading of(Refusal.Reading reading) {
            Map<String, Object> options = new LinkedHashMap<>(reading.options());
            options.replaceAll((name, value) -> value instanceof Legend legend
                    ? legend.bySymbol().values().stream().map(LegendEntry::of).toList()
                    : value);
            return new Reading(reading.description(), options);
        }
    }

    /**
     * What is wrong with one field.
     *
     * @param field Its path, such as legend[0].cost.
     * @param message What it should be.
     */
    public record FieldProblem(String field, String message) {}

    public static HttpStatus statusOf(Refusal.Code code) {
        return switch (code) {
            case UNAUTHORIZED -> HttpStatus.UNAUTHORIZED;
            case BUSY -> HttpStatus.SERVICE_UNAVAILABLE;
            case FORBIDDEN_ORIGIN -> HttpStatus.FORBIDDEN;
            case MAZE_NOT_FOUND, GRAPH_NOT_FOUND, NOT_FOUND -> HttpStatus.NOT_FOUND;
            case METHOD_NOT_ALLOWED -> HttpStatus.METHOD_NOT_ALLOWED;
            case NOT_ACCEPTABLE -> HttpStatus.NOT_ACCEPTABLE;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case UNSUPPORTED_MEDIA_TYPE -> HttpStatus.UNSUPPORTED_MEDIA_TYPE;
            case INTERNAL_ERROR -> HttpStatus.INTERNAL_SERVER_ERROR;
            default -> HttpStatus.BAD_REQUEST;
        };
    }
}
