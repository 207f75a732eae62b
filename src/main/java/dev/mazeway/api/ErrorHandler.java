package dev.mazeway.api;

import dev.mazeway.api.reply.ProblemReply;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Metrics;
import dev.mazeway.service.admission.Abandoned;
import dev.mazeway.service.store.MazeService;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.apache.coyote.CloseNowException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Answers every failure as a problem with a code, whatever the caller accepts. */
@RestControllerAdvice
class ErrorHandler {
    private static final Logger log = LoggerFactory.getLogger(ErrorHandler.class);

    private final Metrics metrics;

    private final MazeService mazes;

    ErrorHandler(Metrics metrics, MazeService mazes) {
        this.mazes = mazes;
        this.metrics = metrics;
    }

    @ExceptionHandler
    void handle(Exception failure, HttpServletResponse response) throws IOException {

        if (failure instanceof HttpRequestMethodNotSupportedException wrong) {
            response.setHeader(HttpHeaders.ALLOW, allowed(wrong));
        }
        Refusal refusal = explain(failure);
        if (response.isCommitted() && response.getStatus() == HttpStatus.OK.value()) {
            // Ending the reply in good order would pass off half of it as the whole.
            throw failure instanceof IOException broken ? broken : new CloseNowException();
        }
        send(refusal, response);
    }

    void send(Refusal refusal, HttpServletResponse response) throws IOException {
        if (!response.isCommitted()) {
            metrics.refused(refusal.code());
            ProblemReply.of(refusal).send(response);
        }
    }

    private Refusal explain(Exception failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof HttpRequestMethodNotSupportedException wrong) {
            return new Refusal(Refusal.Code.METHOD_NOT_ALLOWED, "This address takes " + allowed(wrong) + ".");
        }
        if (failure instanceof InvalidParameterException) {
            return Refusal.invalidField("query", "is not URL-encoded UTF-8; write % as %25");
        }
        if (failure instanceof Abandoned) {
            return new Refusal(
                    Refusal.Code.BAD_REQUEST,
                    "The connection was closed before the answer was ready. Keep both of its directions open.");
        }
        if (failure instanceof IOException) {
            return new Refusal(
                    Refusal.Code.BAD_REQUEST, "The connection broke before the body was complete. Send it again.");
        }
        if (failure instanceof ErrorResponse known && known.getStatusCode().is4xxClientError()) {
            return forStatus(known.getStatusCode().value());
        }
        if (failure.getCause() instanceof OutOfMemoryError full) {
            log.warn("Dropping the cache's tables after {}", full.toString());
            return mazes.makeRoom();
        }
        log.error("A request failed", failure);
        return forStatus(HttpStatus.INTERNAL_SERVER_ERROR.value());
    }

    /** The refusal for a status that Spring or Tomcat chose. */
    static Refusal forStatus(int status) {
        return switch (status) {
            case 404 ->
                new Refusal(
                        Refusal.Code.NOT_FOUND, "Nothing is at this address. /swagger-ui.html lists what there is.");
            case 405 -> new Refusal(Refusal.Code.METHOD_NOT_ALLOWED, "Use GET or POST, as /swagger-ui.html shows.");
            case 406 -> new Refusal(Refusal.Code.NOT_ACCEPTABLE, "Leave Accept out, or let it allow application/json.");
            case 500 ->
                new Refusal(Refusal.Code.INTERNAL_ERROR, "The server failed, through no fault of this request.");
            default ->
                new Refusal(
                        Refusal.Code.BAD_REQUEST,
                        "This is not valid HTTP. URL-encode the address, and keep it and the headers short; long fields go into a JSON body.");
        };
    }

    private static String allowed(HttpRequestMethodNotSupportedException wrong) {
        return String.join(", ", Objects.requireNonNullElse(wrong.getSupportedMethods(), new String[0]));
    }
}
