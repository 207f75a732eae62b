package dev.mazeway.api.errors;

import dev.mazeway.api.json.SyntaxErrors;
import dev.mazeway.api.json.write.ReplyJson;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Refusal.Code;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.service.Metrics;
import dev.mazeway.service.admission.Cancelled;
import dev.mazeway.service.store.MazeService;
import dev.mazeway.solve.Solver;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.ConstraintViolation;
import java.io.IOException;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.coyote.CloseNowException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.util.StringUtils;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Answers every failure as a problem with a code, whatever the caller accepts. */
@RestControllerAdvice
public class ErrorHandler {
    private static final Logger log = LoggerFactory.getLogger(ErrorHandler.class);

    private final Metrics metrics;
    private final MazeService mazes;

    ErrorHandler(Metrics metrics, MazeService mazes) {
        this.mazes = mazes;
        this.metrics = metrics;
    }

    @ExceptionHandler
    @Nullable
    ResponseEntity<ProblemDetail> handle(Exception failure, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Refusal refusal = explain(failure, request);
        if (response.isCommitted()) {
            if (response.getStatus() == HttpStatus.OK.value()) {
                // Aborting the connection lets the client see that the reply is cut short.
                throw failure instanceof IOException broken ? broken : new CloseNowException();
            }
            return null;
        }
        if (failure instanceof HttpRequestMethodNotSupportedException wrong) {
            response.setHeader(HttpHeaders.ALLOW, allowed(wrong));
        }
        return toResponse(refusal);
    }

    /** Sends a refusal from outside Spring MVC, such as from a filter. */
    public void send(Refusal refusal, HttpServletResponse response) throws IOException {
        if (!response.isCommitted()) {
            ResponseEntity<ProblemDetail> problem = toResponse(refusal);
            response.resetBuffer();
            response.setStatus(problem.getStatusCode().value());
            problem.getHeaders().toSingleValueMap().forEach(response::setHeader);
            ReplyJson.write(Objects.requireNonNull(problem.getBody()), response.getOutputStream());
        }
    }

    private ResponseEntity<ProblemDetail> toResponse(Refusal refusal) {
        metrics.refused(refusal.code());
        ResponseEntity.BodyBuilder response = ResponseEntity.status(ProblemReply.statusOf(refusal.code()))
                .contentType(MediaType.APPLICATION_PROBLEM_JSON);
        switch (refusal.code()) {
            case BUSY -> response.header(HttpHeaders.RETRY_AFTER, "1");
            case UNAUTHORIZED -> response.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            default -> {}
        }
        return response.body(new ProblemReply(refusal));
    }

    /** Names each field as it is on the wire, without the group that it is in. */
    public static Refusal invalid(Stream<? extends ConstraintViolation<?>> violations) {
        return Refusal.invalidFields(violations
                .map(fault -> new Refusal.FieldError(
                        StringUtils.unqualify(fault.getPropertyPath().toString()), fault.getMessage()))
                .sorted(Comparator.comparing(Refusal.FieldError::field))
                .toList());
    }

    private Refusal explain(Exception failure, HttpServletRequest request) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof HttpRequestMethodNotSupportedException wrong) {
            return Code.METHOD_NOT_ALLOWED.because("This address takes " + allowed(wrong) + ".");
        }
        if (failure instanceof MethodArgumentNotValidException invalid) {
            return invalid(invalid.getAllErrors().stream()
                    .map(error -> (ConstraintViolation<?>) error.unwrap(ConstraintViolation.class)));
        }
        if (failure instanceof HttpMediaTypeNotAcceptableException unmet
                && !unmet.getSupportedMediaTypes().isEmpty()) {
            return Code.NOT_ACCEPTABLE.because("Leave Accept out, or let it allow one of: "
                    + MediaType.toString(unmet.getSupportedMediaTypes()) + ".");
        }
        if (failure instanceof HttpMessageNotReadableException && failure.getCause() == null) {
            return String.valueOf(request.getContentType()).startsWith(MediaType.APPLICATION_JSON_VALUE)
                    ? SyntaxErrors.notOneObject()
                    : Refusal.invalidMaze(
                            "The body is empty. Send the file as the body; with curl, use --data-binary @FILE.");
        }
        if (failure instanceof InvalidParameterException) {
            return Refusal.invalidField("query", "is not URL-encoded UTF-8; write % as %25");
        }
        if (failure instanceof OverBudget stop) {
            return Solver.tooLarge(stop);
        }
        if (failure instanceof Cancelled) {
            return Code.BAD_REQUEST.because(
                    "The connection was closed before the answer was ready. Keep both of its directions open.");
        }
        if (failure instanceof IOException || failure instanceof HttpMessageNotReadableException) {
            return Code.BAD_REQUEST.because("The connection broke before the body was complete. Send it again.");
        }
        if (failure instanceof ErrorResponse known && known.getStatusCode().is4xxClientError()) {
            return forStatus(known.getStatusCode().value());
        }
        if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof OutOfMemoryError full) {
            log.warn("Dropping the cache's tables after {}", full.toString());
            return mazes.makeRoom();
        }
        log.error("A request failed", failure);
        return forStatus(HttpStatus.INTERNAL_SERVER_ERROR.value());
    }

    /** The refusal for a status that Spring or Tomcat chose. */
    static Refusal forStatus(int status) {
        return switch (status) {
            case 404 -> Code.NOT_FOUND.because("Nothing is at this address. /swagger-ui.html lists what there is.");
            case 405 -> Code.METHOD_NOT_ALLOWED.because("Use GET or POST, as /swagger-ui.html shows.");
            case 406 -> Code.NOT_ACCEPTABLE.because("Leave Accept out, or let it allow application/json.");
            case 500 -> Code.INTERNAL_ERROR.because("The server failed, through no fault of this request.");
            default ->
                Code.BAD_REQUEST.because(
                        "This is not valid HTTP. URL-encode the address, and keep it and the headers short; long fields go into a JSON body.");
        };
    }

    private static String allowed(HttpRequestMethodNotSupportedException wrong) {
        return String.join(", ", Objects.requireNonNullElse(wrong.getSupportedMethods(), new String[0]));
    }
}
