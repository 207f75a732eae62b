package dev.mazeway.api.openapi;

import dev.mazeway.api.errors.ProblemReply;
import dev.mazeway.api.web.ApiKeys;
import dev.mazeway.api.web.Uploads;
import dev.mazeway.maze.Names;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Problem;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Paths;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Completes the OpenAPI document with what annotations cannot say. */
@Component
class OpenApiDocument implements OpenApiCustomizer {
    private static final String INTRODUCTION = """
            Mazeway finds paths on grids and graphs. Send a maze, a start, a goal and the name of an algorithm, and get \
            the actions, the path and the work that the search did.

            To begin, open `POST /api/search` and press **Execute**. x counts columns and y counts rows, both from 0 at the top left. \
            An error has a `code`, and a `detail` that says what to change.""";

    /** These come first, in this order. */
    private static final List<String> PATHS = List.of(
            "/api/search",
            "/api/search/batch",
            "/api/distances",
            "/api/matrix",
            "/api/check",
            "/api/fleet",
            "/api/mazes",
            "/api/mazes/{mazeId}",
            "/api/graphs/search",
            "/api/graphs/matrix",
            "/api/graphs/fleet",
            "/api/graphs");

    private final ApiKeys.Settings keys;

    OpenApiDocument(ApiKeys.Settings keys) {
        this.keys = keys;
    }

    @Override
    public void customise(OpenAPI document) {
        document.info(new Info().title("Mazeway").version("0.1.0").description(INTRODUCTION));
        if (!keys.apiKeys().isEmpty()) {
            document.schemaRequirement(
                            "apiKey",
                            new SecurityScheme()
                                    .type(SecurityScheme.Type.HTTP)
                                    .scheme("bearer")
                                    .description("One of the server's mazeway.api-keys."))
                    .addSecurityItem(new SecurityRequirement().addList("apiKey"));
        }
        putSearchFirst(document);

        addSchemas(Uploads.Upload.class, document);
        addSchemas(ProblemReply.class, document);
        describeBatchErrors(
                Objects.requireNonNull(document.getComponents().getSchemas().get("SearchReply")));

        describeUpload(document.getComponents());
        limitGraphChoices(document.getComponents());
    }

    private static void putSearchFirst(OpenAPI document) {
        Paths ordered = new Paths();
        PATHS.forEach(path -> ordered.put(path, document.getPaths().get(path)));
        ordered.putAll(document.getPaths());
        document.paths(ordered)
                .getTags()
                .sort(Comparator.comparing(tag -> !tag.getName().equals("Search")));
    }

    private static void addSchemas(Class<?> type, OpenAPI document) {
        ModelConverters.getInstance(true).readAll(type).forEach(document.getComponents()::addSchemas);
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
                "error",
                new Schema<>()
                        .$ref(ProblemReply.class.getSimpleName())
                        .description("Why a query of a batch was refused. Its status is then `error`."));
    }

    /** MazeRequest refers to Upload only because openapi-generator otherwise imports that class without writing it. */
    private static void describeUpload(Components components) {
        Objects.requireNonNull(components.getSchemas().get("Upload")).setRequired(List.of("file"));
        Objects.requireNonNull(components.getSchemas().get("MazeRequest")).not(new Schema<>().$ref("Upload"));
    }

    /** Mazes and graphs share these choices, but some need a maze. */
    private static void limitGraphChoices(Components components) {
        for (String type : List.of("GraphSearchRequest", "GraphSearchReply")) {
            Schema<?> schema = Objects.requireNonNull(components.getSchemas().get(type));
            schema.getProperties().values().stream()
                    .filter(field -> field.getEnum() != null)
                    .forEach(field ->
                            field.getEnum().removeAll(List.of(Names.of(Algorithm.JPS), Names.of(Problem.CORNERS))));
        }
    }
}
