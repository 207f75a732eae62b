package dev.mazeway.api;

import dev.mazeway.api.json.Binder;
import dev.mazeway.maze.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.http.HttpHeaders;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Makes a checked request object from JSON, or from a file with the other fields in the query string. */
@Component
class Requests {
    static final List<MediaType> FILE_TYPES = List.of(MediaType.TEXT_PLAIN, MediaType.APPLICATION_OCTET_STREAM);

    private final Bodies bodies;
    private final Binder binder;
    private final Validator validator;

    Requests(Bodies bodies, Binder binder, Validator validator) {
        this.bodies = bodies;
        this.binder = binder;
        this.validator = validator;
    }

    <T extends MazeRequest> T read(HttpServletRequest http, Class<T> type) throws IOException {
        // First, because the parameters of a form would be read from the body.
        boolean isJson = isJson(http);
        Map<String, String[]> parameters = http.getParameterMap();
        if (!isJson) {
            T request = binder.fromQuery(parameters, type);
            request.file = bodies.read(http);
            return validated(request);
        }
        if (!parameters.isEmpty()) {
            throw Refusal.invalidField(
                    Refusal.shorten(parameters.keySet().iterator().next()),
                    "query parameters go with a file as the body; with JSON, put every field into the JSON");
        }
        return validated(binder.fromJson(bodies.read(http), type));
    }

    <T> T validated(T request) {
        Set<ConstraintViolation<T>> violations = validator.validate(request);
        if (violations.isEmpty()) {
            return request;
        }
        throw Refusal.invalidFields(violations.stream()
                .map(fault -> new Refusal.FieldError(fault.getPropertyPath().toString(), fault.getMessage()))
                .sorted(Comparator.comparing(Refusal.FieldError::field))
                .limit(Refusal.MOST_FIELD_ERRORS)
                .toList());
    }

    private static boolean isJson(HttpServletRequest http) {
        String encoding = http.getHeader(HttpHeaders.CONTENT_ENCODING);
        if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED_MEDIA_TYPE, "Send the body uncompressed, without Content-Encoding.");
        }
        MediaType type = contentType(http);
        if (type.equalsTypeAndSubtype(MediaType.APPLICATION_JSON)) {
            return true;
        }
        if (type.isPresentIn(FILE_TYPES)) {
            return false;
        }
        throw new Refusal(Refusal.Code.UNSUPPORTED_MEDIA_TYPE, """
                Send Content-Type: application/json for a JSON request, or text/plain or application/octet-stream \
                for a maze file. With curl, add -H 'Content-Type: application/json' and use --data-binary.""");
    }

    private static MediaType contentType(HttpServletRequest http) {
        try {
            // Text is always read as UTF-8, so the parameters do not matter.
            return MediaType.parseMediaType(
                    String.valueOf(http.getContentType()).split(";", 2)[0]);
        } catch (InvalidMediaTypeException missingOrMalformed) {
            return MediaType.ALL;
        }
    }
}
