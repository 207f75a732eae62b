package dev.mazeway.api.request;

import dev.mazeway.api.json.Binder;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.MapFiles;
import dev.mazeway.format.UnreadFormats;
import dev.mazeway.format.tiled.TiledReader;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.admission.RequestLease;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.io.IOException;
import java.util.Arrays;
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
public class Requests {
    /** The types under which people send map files. Which format a file has is told by its content. */
    private static final List<MediaType> BODY_TYPES = MediaType.parseMediaTypes("""
            application/json, multipart/form-data, multipart/mixed, text/*, image/*, application/octet-stream, \
            application/vnd.ms-excel, application/xml, application/x-tiled-tmx, application/javascript""");

    private static final int HEAD_BYTES = 1024;

    private final Bodies bodies;
    private final Binder binder;
    private final Validator validator;

    Requests(Bodies bodies, Binder binder, Validator validator) {
        this.bodies = bodies;
        this.binder = binder;
        this.validator = validator;
    }

    public <T extends MazeRequest> T read(HttpServletRequest http, Class<T> type, RequestLease lease)
            throws IOException {
        // First, because the parameters of a form would be read from the body.
        MediaType bodyType = bodyType(http);
        Map<String, String[]> parameters = http.getParameterMap();
        Body body = bodies.read(http, lease);
        lease.parsing();
        if (bodyType.getType().equals("multipart")) {
            return fromFiles(
                    Uploads.split(http.getContentType(), body.takeAsFile().content()), parameters, type);
        }
        if (!bodyType.equals(MediaType.APPLICATION_JSON)) {
            return fromFiles(List.of(body.takeAsFile()), parameters, type);
        }
        try {
            return fromJson(body, parameters, type);
        } catch (Refusal refusal) {
            MapFile file = body.takeAsFile();
            boolean hasNoMaze = TiledReader.isOtherJson(file);
            if (TiledReader.isMap(file) || MapFiles.looksLikeFile(file) || (hasNoMaze && !parameters.isEmpty())) {
                return fromFiles(List.of(file), parameters, type);
            }
            throw hasNoMaze && refusal.code() == Refusal.Code.INVALID_FIELD
                    ? refusal.adding(
                            "Other JSON than a request, a Tiled map or a bare list of rows is not read; give its rows as layout, grid or costs.")
                    : refusal;
        }
    }

    private <T extends MazeRequest> T fromFiles(List<MapFile> files, Map<String, String[]> parameters, Class<T> type) {
        T request = binder.fromQuery(parameters, type);
        request.files = files;
        return validated(request);
    }

    private <T> T fromJson(Body body, Map<String, String[]> parameters, Class<T> type) {
        if (!parameters.isEmpty()) {
            throw Refusal.invalidField(
                    Refusal.shorten(parameters.keySet().iterator().next()),
                    "query parameters go with a file as the body; with JSON, put every field into the JSON");
        }
        return validated(binder.fromJson(body.stream(), type));
    }

    public <T> T validated(T request) {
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

    private static MediaType bodyType(HttpServletRequest http) throws IOException {
        String encoding = http.getHeader(HttpHeaders.CONTENT_ENCODING);
        if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
            throw new Refusal(
                    Refusal.Code.UNSUPPORTED_MEDIA_TYPE, "Send the body uncompressed, without Content-Encoding.");
        }
        MediaType type = contentType(http);
        if (BODY_TYPES.stream().anyMatch(taken -> taken.includes(type))) {
            return type;
        }
        // Advice on the header would be of no use for a file that is not read under any.
        byte[] head = new byte[HEAD_BYTES];
        UnreadFormats.refuse(new MapFile(
                "", Arrays.copyOf(head, Math.max(0, http.getInputStream().read(head)))));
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
