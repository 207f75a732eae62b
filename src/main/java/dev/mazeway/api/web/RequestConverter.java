package dev.mazeway.api.web;

import dev.mazeway.api.json.BodyBytes;
import dev.mazeway.api.json.RequestBinder;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.MapFiles;
import dev.mazeway.format.graph.GraphFiles;
import dev.mazeway.format.tiled.TiledReader;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.admission.RequestResources;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;

/** Reads a request from JSON, or from a maze or graph file whose other fields are in the query string. */
final class RequestConverter extends AbstractHttpMessageConverter<Object> {
    private final HttpServletRequest http;
    private final Bodies bodies;
    private final RequestBinder binder;

    RequestConverter(HttpServletRequest http, Bodies bodies, RequestBinder binder) {
        super(MediaType.ALL);
        this.http = http;
        this.bodies = bodies;
        this.binder = binder;
    }

    @Override
    protected boolean supports(Class<?> type) {
        return type.getPackageName().startsWith(SearchRequest.class.getPackageName());
    }

    @Override
    protected Object readInternal(Class<?> type, HttpInputMessage message) throws IOException {
        RequestResources resources = AdmissionInterceptor.resourcesOf(http);
        Map<String, String[]> parameters = http.getParameterMap();
        BodyBytes body = bodies.read(message.getBody(), http.getContentLengthLong(), resources);
        resources.parsing();
        MediaType bodyType = Bodies.typeOf(http);
        if (bodyType.equals(MediaType.APPLICATION_JSON)) {
            return fromJson(body, parameters, type);
        }
        if (!binder.takesFiles(type)) {
            throw Refusal.Code.UNSUPPORTED_MEDIA_TYPE.because(
                    "This request takes no file. Send JSON, with Content-Type: application/json.");
        }
        MapFile file = body.takeAsFile();
        return binder.fromQuery(
                parameters,
                bodyType.getType().equals("multipart")
                        ? Uploads.split(ConnectionValve.contentTypeAsSent(http), file.content())
                        : List.of(file),
                type);
    }

    /** JSON that is no valid request may be a map file, such as Tiled's or a bare list of rows. */
    private Object fromJson(BodyBytes body, Map<String, String[]> parameters, Class<?> type) {
        try {
            if (!parameters.isEmpty()) {
                throw Refusal.invalidField(
                        Refusal.shorten(parameters.keySet().iterator().next()),
                        "query parameters go with a file as the body; with JSON, put every field into the JSON");
            }
            return binder.fromJson(body, type);
        } catch (Refusal refusal) {
            if (!binder.takesFiles(type)) {
                throw refusal;
            }
            MapFile file = body.takeAsFile();
            if (Bodies.isForGraph(http)) {
                GraphFiles.refuseUnread(file);
                if (GraphFiles.mayBeRequest(file) || (parameters.isEmpty() && !TiledReader.isJsonOrXml(file))) {
                    throw refusal;
                }
                return binder.fromQuery(parameters, List.of(file), type);
            }
            String kind = TiledReader.rootKind(file);
            boolean hasNoMaze = !kind.equals("request") && TiledReader.isJsonObject(file);
            if (kind.equals("map") || MapFiles.looksLikeFile(file) || (hasNoMaze && !parameters.isEmpty())) {
                return binder.fromQuery(parameters, List.of(file), type);
            }
            throw hasNoMaze && refusal.code() == Refusal.Code.INVALID_FIELD
                    ? refusal.adding(
                            "Other JSON than a request, a Tiled map or a bare list of rows is not read; give its rows as layout, grid or costs.")
                    : refusal;
        }
    }

    @Override
    protected void writeInternal(Object request, HttpOutputMessage message) {
        throw new UnsupportedOperationException("A request is never written");
    }
}
