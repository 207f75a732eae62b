package dev.mazeway.api;

import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.core.util.Yaml;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Describes the bodies, parameters and errors of each operation from what it {@link Speaks}. */
@Component
class OpenApiOperations implements OperationCustomizer {
    private static final String JSON = "application/json";

    private static final Map<Integer, String> ERRORS = new TreeMap<>(Map.ofEntries(
            Map.entry(400, "The request has a mistake."),
            Map.entry(401, "The server has API keys, and none of them was sent."),
            Map.entry(404, "This server does not have the maze. Repeat a search with its fields beside the mazeId."),
            Map.entry(406, "Accept allows no form of the reply."),
            Map.entry(413, "The request is past a limit, which the detail names."),
            Map.entry(415, "The Content-Type is neither JSON nor that of a maze file."),
            Map.entry(503, "The server is busy. Send the request again after Retry-After seconds.")));

    private static final List<Map.Entry<String, String>> PLACES = List.of(
            Map.entry("start", "Only with a file as the body: x,y."),
            Map.entry("goal", "Only with a file as the body: x,y."));

    private static final List<Map.Entry<String, String>> FILE_OPTIONS = List.of(
            Map.entry("format", "Layouts: plain, pacman or movingai."),
            Map.entry("legend", "Layouts and spreadsheets: the legend, as JSON."),
            Map.entry("spaced", "Layouts: true if blanks only separate the cells, false if they are floor."),
            Map.entry("skipRows", "Layouts and spreadsheets: the lines to drop at the top."),
            Map.entry("skipFooter", "Layouts and spreadsheets: the lines to drop at the bottom."),
            Map.entry("skipColumns", "Spreadsheets: the columns to drop at the left."),
            Map.entry("cells", "Spreadsheets: costs reads each number as the cost of entering its cell."),
            Map.entry("wallTiles", "Spreadsheets and Tiled: the tiles that are wall, separated by commas."),
            Map.entry("floorTiles", "Spreadsheets: the tiles that are floor; all others are wall."),
            Map.entry("cellSize", "Pictures: the side of a cell in pixels."),
            Map.entry("threshold", "Pictures: the luma below which a pixel is wall. Default: 127.5."),
            Map.entry("invert", "Pictures: true makes the light pixels walls."),
            Map.entry("margin", "Pictures: wall closes the floor around the outer wall, and floor leaves it."),
            Map.entry(
                    "gridLines",
                    "Pictures: true makes a cell of each box between grid lines, and false makes the lines walls."),
            Map.entry("wallLayers", "Tiled: the layers whose tiles are wall."),
            Map.entry("floorLayers", "Tiled: a cell is wall unless one of these layers has a tile there."),
            Map.entry("wallProperty", "Tiled: the tiles with this true property are wall."),
            Map.entry("tileCosts", "Tiled: ignore counts every step as 1."));

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        Speaks speaks = Objects.requireNonNull(handler.getMethodAnnotation(Speaks.class));
        Content replies = new Content();
        for (ReplyForm form : speaks.forms()) {
            replies.addMediaType(
                    form.mediaType(),
                    new MediaType().schema(form == ReplyForm.JSON ? schemaOf(speaks.reply()) : new StringSchema()));
        }
        ApiResponses responses = new ApiResponses()
                .addApiResponse(
                        "200", new ApiResponse().description("The answer.").content(replies));
        boolean isPost = speaks.request() != Void.class;
        ERRORS.keySet().stream()
                .filter(status -> isPost || status == 401 || (status == 404 && operation.getParameters() != null))
                .forEach(status -> responses.addApiResponse(status.toString(), error(status)));
        if (isPost) {
            describeBody(operation, speaks.request());
        }
        return operation.responses(responses);
    }

    private static void describeBody(Operation post, Class<?> request) {
        Content content = new Content().addMediaType(JSON, examplesOf(post).schema(schemaOf(request)));
        post.requestBody(new RequestBody().required(true).content(content));
        if (request == BatchRequest.class) {
            return;
        }
        post.getRequestBody()
                .description(
                        "JSON, or a file: a layout, a spreadsheet, a list of rows, a picture or a Tiled map. With a file, the query string takes any of the other fields.");
        content.addMediaType(
                        "text/plain", new MediaType().schema(new StringSchema()).example("S..#.\n.#...\n...#G"))
                .addMediaType("application/octet-stream", new MediaType().schema(new StringSchema().format("binary")));
        if (request == MazeRequest.class) {
            // openapi-generator imports a form's model but writes it only if something that is no form uses it too.
            for (String multipart : List.of("multipart/form-data", "multipart/mixed")) {
                content.addMediaType(multipart, new MediaType().schema(schemaOf(Uploads.Upload.class)));
            }
        }
        // They have no example, because Swagger UI would send it along with JSON too.
        for (Map.Entry<String, String> parameter : request == MazeRequest.class
                ? FILE_OPTIONS
                : Stream.concat(PLACES.stream(), FILE_OPTIONS.stream()).toList()) {
            post.addParametersItem(new QueryParameter()
                    .name(parameter.getKey())
                    .description(parameter.getValue())
                    .schema(new StringSchema()));
        }
    }

    /** The examples of an operation are in a resource of its name. */
    private static MediaType examplesOf(Operation post) {
        try (InputStream in = new ClassPathResource("openapi/" + post.getOperationId() + ".yaml").getInputStream()) {
            return Yaml.mapper().readValue(in, MediaType.class);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    private static ApiResponse error(int status) {
        String codes = Names.list(Arrays.stream(Refusal.Code.values())
                .filter(code -> ProblemReply.statusOf(code).value() == status)
                .toList());
        return new ApiResponse()
                .description(ERRORS.get(status) + " Codes: " + codes + ".")
                .content(new Content()
                        .addMediaType(
                                "application/problem+json", new MediaType().schema(schemaOf(ProblemReply.class))));
    }

    private static Schema<?> schemaOf(Class<?> type) {

        return new Schema<>().$ref(type.getSimpleName());
    }
}
