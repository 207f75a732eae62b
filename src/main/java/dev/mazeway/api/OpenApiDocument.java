package dev.mazeway.api;

import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.util.Yaml;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;

/** Adds to the OpenAPI document what all POSTs share: examples, files as the body, and errors. */
@Component
class OpenApiDocument implements OpenApiCustomizer {
    private static final String INTRODUCTION = """
            Exact, fast search on grids. Send a maze, a start, a goal and the name of an algorithm; \
            get the actions, the path and the work that the search did.

            x counts columns and y counts rows, both from 0 at the top left. \
            Errors are `application/problem+json`, with a `code` and a `detail` that says what to change.""";

    private static final Map<Integer, String> ERRORS = new TreeMap<>(Map.of(
            400,
            "The request has a mistake.",
            401,
            "The server has API keys, and none of them was sent.",
            503,
            "The server is busy. Send the request again after Retry-After seconds.",
            404,
            "This server does not have the maze. Repeat the request with its fields beside the mazeId.",
            406,
            "Accept allows no form of the reply.",
            413,
            "The request is past a limit, which the detail names.",
            415,
            "The Content-Type is neither JSON nor that of a maze file."));

    private static final String FILE_BODY = """
            JSON, or a file: a layout, CSV, TSV, PNG, TMX or Tiled JSON. \
            With a file, the query string takes any of the other fields.""";

    /** In words only: given a form's schema beside JSON's, openapi-generator writes a client that does not compile. */
    private static final String MULTIPART_BODY = """
            A map whose tilesets are files of their own goes as `multipart/form-data`, each in a part named `file`: \
            `curl -F file=@map.tmx -F file=@tiles.tsx`.""";

    /** In reverse order, so that a generated method takes the start before the goal. */
    private static final Map<String, String> PLACES = new TreeMap<>(
                    Map.of("start", "Only with a file as the body: x,y.", "goal", "Only with a file as the body: x,y."))
            .descendingMap();

    private static final Map<String, String> FILE_OPTIONS = new TreeMap<>(Map.of(
            "cells", "Spreadsheets: costs reads each number as the cost of entering its cell.",
            "cellSize", "Pictures: the side of a cell in pixels.",
            "wallTiles", "Spreadsheets and Tiled: the tiles that are wall, separated by commas.",
            "floorTiles", "Spreadsheets: the tiles that are floor; all others are wall.",
            "wallLayers", "Tiled: the layers whose tiles are wall.",
            "floorLayers", "Tiled: a cell is wall unless one of these layers has a tile there."));

    /** SearchReply is not among them: a refused query of a batch has only its status and its error. */
    private static final List<Class<? extends Record>> REPLIES = List.of(
            AlgorithmsReply.class,
            AlgorithmsReply.AlgorithmEntry.class,
            BatchReply.class,
            DistancesReply.class,
            KeptMazeReply.class,
            MazeListReply.class,
            MazeListReply.ListedMaze.class,
            ProblemReply.class,
            ProblemReply.FieldProblem.class,
            SearchReply.Stats.class,
            SearchReply.Visit.class);

    @Override
    public void customise(OpenAPI document) {
        document.info(new Info().title("Mazeway").version("0.1.0").description(INTRODUCTION));
        document.schemaRequirement(
                        "apiKey",
                        new SecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer")
                                .description("Needed only if the server has mazeway.api-keys."))
                .addSecurityItem(new SecurityRequirement())
                .addSecurityItem(new SecurityRequirement().addList("apiKey"));
        ModelConverters.getInstance(true).readAll(ProblemReply.class).forEach(document.getComponents()::addSchemas);
        describeBatchErrors(
                Objects.requireNonNull(document.getComponents().getSchemas().get("SearchReply")));
        requireWhatIsAlwaysSent(document.getComponents());
        Objects.requireNonNull(document.getPaths().get("/api/mazes/{mazeId}"))
                .getGet()
                .getResponses()
                .addApiResponse("404", error(404, "This server does not have the maze."));
        describePoint(document.getComponents().getSchemas().get("Point"));
        document.getPaths().values().stream()
                .map(path -> path.getPost())
                .filter(Objects::nonNull)
                .forEach(post -> {
                    addExamples(post);
                    if (!post.getOperationId().equals("searchBatch")) {
                        addFileBody(post);
                    }
                    ERRORS.forEach((status, meaning) ->
                            post.getResponses().addApiResponse(status.toString(), error(status, meaning)));
                });
    }

    /** A batch's results share one schema, which is far easier on generated clients than a choice of two. */
    @SuppressWarnings("unchecked")
    private static void describeBatchErrors(Schema<?> reply) {
        Schema<Object> status = Objects.requireNonNull(reply.getProperties().get("status"));
        status.setEnum(Stream.concat(status.getEnum().stream(), Stream.of("error"))
                .distinct()
                .toList());
        reply.setRequired(List.of("status"));
        reply.addProperty(
                "error", problem().description("Only in a batch, with status error: why the query was refused."));
    }

    /** Otherwise a generated client makes every field of a reply optional. */
    private static void requireWhatIsAlwaysSent(Components components) {
        for (Class<? extends Record> reply : REPLIES) {
            Schema<?> schema = Objects.requireNonNull(components.getSchemas().get(reply.getSimpleName()));
            schema.setRequired(Arrays.stream(reply.getRecordComponents())
                    .filter(field -> !field.getAnnotatedType().isAnnotationPresent(Nullable.class))
                    .map(RecordComponent::getName)
                    .toList());
        }
    }

    private static Schema<?> problem() {
        return new Schema<>().$ref(ProblemReply.class.getSimpleName());
    }

    private static void describePoint(@Nullable Schema<?> point) {
        if (point != null) {
            point.description("A cell.").required(List.of("x", "y"));
            Objects.requireNonNull(point.getProperties().get("x")).description("The column, from 0 at the left.");
            Objects.requireNonNull(point.getProperties().get("y"))
                    .description("The row, from 0 at the top; see yAxis.");
        }
    }

    /** The examples of an operation are in a resource of its name. */
    private static void addExamples(Operation post) {
        try (InputStream in = new ClassPathResource("openapi/" + post.getOperationId() + ".yaml").getInputStream()) {
            MediaType json = Objects.requireNonNull(
                    post.getRequestBody().required(true).getContent().get("application/json"));
            json.setExamples(Yaml.mapper().readValue(in, MediaType.class).getExamples());
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    /** The parameters have no example, because Swagger UI would send it along with JSON too. */
    private static void addFileBody(Operation post) {
        boolean keeps = post.getOperationId().equals("keepMaze");
        post.getRequestBody()
                .description(keeps ? FILE_BODY + " " + MULTIPART_BODY : FILE_BODY)
                .getContent()
                .addMediaType(
                        "text/plain", new MediaType().schema(new StringSchema()).example("S..#.\n.#...\n...#G"))
                .addMediaType("application/octet-stream", new MediaType().schema(new StringSchema().format("binary")));
        (keeps ? FILE_OPTIONS : PLACES)
                .forEach((name, meaning) -> post.addParametersItem(
                        new QueryParameter().name(name).description(meaning).schema(new StringSchema())));
    }

    private static ApiResponse error(int status, String meaning) {
        String codes = Names.list(Arrays.stream(Refusal.Code.values())
                .filter(code -> ProblemReply.statusOf(code).value() == status)
                .toList());
        MediaType problem = new MediaType().schema(problem());
        return new ApiResponse()
                .description(meaning + " Codes: " + codes + ".")
                .content(new Content().addMediaType("application/problem+json", problem));
    }
}
