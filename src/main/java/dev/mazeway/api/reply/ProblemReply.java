package dev.mazeway.api.reply;

import dev.mazeway.api.json.ReplyJson;
import dev.mazeway.api.request.LegendEntry;
import dev.mazeway.format.Legend;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

@Schema(description = "An error, as RFC 9457 describes them.")
public record ProblemReply(
        @Schema(description = "The name of the HTTP status.")
        String title,

        @Schema(description = "The HTTP status.") int status,

        @Schema(description = "A stable name for the kind of error.")
        Refusal.Code code,

        @Schema(description = "What to change.") String detail,

        @Schema(description = "With invalid_field: the fields at fault.") @Nullable
        List<FieldProblem> errors,

        @Schema(description = "For a maze that could be read in several ways: the likely ones, best first.") @Nullable
        List<Reading> readings) {

    @Schema(description = "A way to read the maze. Repeating the request with its options gets a maze.")
    public record Reading(
            @Schema(description = "What it takes the maze to mean.")
            String description,

            @Schema(
                    description =
                            "Request fields that replace any of the same name. Beside a file they are query parameters, with a legend as its JSON.")
            Map<String, Object> options) {
        public static Reading of(Refusal.Reading reading) {
            Map<String, Object> options = new LinkedHashMap<>(reading.options());
            options.replaceAll((name, value) -> value instanceof Legend legend
                    ? legend.bySymbol().values().stream().map(LegendEntry::of).toList()
                    : value);
            return new Reading(reading.description(), options);
        }
    }

    @Schema(description = "What is wrong with one field.")
    public record FieldProblem(
            @Schema(description = "Its path, such as legend[0].cost.")
            String field,

            @Schema(description = "What it should be.") String message) {}

    public static ProblemReply of(Refusal refusal) {
        HttpStatus status = statusOf(refusal.code());
        List<FieldProblem> errors = refusal.errors().stream()
                .map(error -> new FieldProblem(error.field(), error.message()))
                .toList();
        return new ProblemReply(
                status.getReasonPhrase(),
                status.value(),
                refusal.code(),
                refusal.detail(),
                errors.isEmpty() ? null : errors,
                refusal.readings().isEmpty()
                        ? null
                        : refusal.readings().stream().map(Reading::of).toList());
    }

    public static HttpStatus statusOf(Refusal.Code code) {
        return switch (code) {
            case UNAUTHORIZED -> HttpStatus.UNAUTHORIZED;
            case BUSY -> HttpStatus.SERVICE_UNAVAILABLE;
            case FORBIDDEN_ORIGIN -> HttpStatus.FORBIDDEN;
            case MAZE_NOT_FOUND, NOT_FOUND -> HttpStatus.NOT_FOUND;
            case METHOD_NOT_ALLOWED -> HttpStatus.METHOD_NOT_ALLOWED;
            case NOT_ACCEPTABLE -> HttpStatus.NOT_ACCEPTABLE;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case UNSUPPORTED_MEDIA_TYPE -> HttpStatus.UNSUPPORTED_MEDIA_TYPE;
            case INTERNAL_ERROR -> HttpStatus.INTERNAL_SERVER_ERROR;
            default -> HttpStatus.BAD_REQUEST;
        };
    }

    public void send(HttpServletResponse response) throws IOException {
        response.resetBuffer();
        response.setStatus(status);
        switch (code) {
            case BUSY -> response.setHeader(HttpHeaders.RETRY_AFTER, "1");
            case UNAUTHORIZED -> response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            default -> {}
        }
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        ReplyJson.write(this, response.getOutputStream());
    }
}
