package dev.mazeway.api.openapi;

import dev.mazeway.api.errors.ProblemReply;
import dev.mazeway.api.json.RequestBinder;
import dev.mazeway.api.request.BatchRequest;
import dev.mazeway.api.request.CheckRequest;
import dev.mazeway.api.request.MazeRequest;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.api.request.graph.GraphMatrixRequest;
import dev.mazeway.api.request.graph.GraphRequest;
import dev.mazeway.api.web.Uploads;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.util.Yaml;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.ArraySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Adds to each operation its errors, its examples, and the files and query parameters that it takes in place of JSON. */
@Component
class OpenApiOperations implements OperationCustomizer {
    private static final String JSON = "application/json";

    private static final Map<Integer, String> ERRORS = new TreeMap<>(Map.ofEntries(
            Map.entry(400, "The request has a mistake."),
            Map.entry(401, "The server has API keys, and none of them was sent."),
            Map.entry(
                    404,
                    "This server does not have the maze or the graph. Repeat the request with its fields beside the id."),
            Map.entry(406, "Accept allows no form of the reply."),
            Map.entry(413, "The request is past a limit, which the detail names."),
            Map.entry(415, "The Content-Type is neither JSON nor that of a file."),
            Map.entry(503, "The server is busy. Send the request again after Retry-After seconds.")));

    /** The fields that a file takes the place of. */
    private static final Set<String> CELLS = Set.of("layout", "grid", "costs", "mazeId", "edges", "nodes", "graphId");

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        ApiResponses responses = operation.getResponses();
        Objects.requireNonNull(responses.get("200"))
                .description("The answer.")
                .getContent()
                .replaceAll((type, reply) -> type.equals(JSON) ? reply : new MediaType().schema(new StringSchema()));
        boolean isPost = operation.getRequestBody() != null;
        ERRORS.keySet().stream()
                .filter(status -> isPost || status == 401 || (status == 404 && operation.getParameters() != null))
                .forEach(status -> responses.addApiResponse(status.toString(), error(status)));
        if (isPost) {
            describeBody(operation, handler.getMethod().getParameterTypes()[0]);
        }
        return operation;
    }

    private static void describeBody(Operation post, Class<?> request) {
        Content content = post.getRequestBody().getContent();
        Objects.requireNonNull(content.get(JSON)).setExamples(examplesOf(post).getExamples());
        if (request == BatchRequest.class) {
            return;
        }
        post.getRequestBody()
                .description(
                        "Send JSON, or send a file and put the other fields into the query string. Choose the file's type here, and boxes for those fields appear above.");
        // The others need points in the query string, so no text could run as it stands.
        if (request == SearchRequest.class || request == CheckRequest.class || request == MazeRequest.class) {
            content.addMediaType(
                    "text/plain", new MediaType().schema(new StringSchema()).example("S..#.\n.#...\n...#G"));
        }
        if (request == GraphRequest.class || request == GraphMatrixRequest.class) {
            content.addMediaType(
                    "text/plain",
                    new MediaType()
                            .schema(new StringSchema())
                            .example("from,to,cost,one_way\nA,B,4,false\nB,C,3,true"));
        }
        content.addMediaType("application/octet-stream", new MediaType().schema(new StringSchema().format("binary")));
        if (request == MazeRequest.class) {
            content.addMediaType("multipart/form-data", new MediaType().schema(schemaOf(Uploads.Upload.class)));
        }
        fieldsOf(request).forEach((name, field) -> {
            if (!CELLS.contains(name)) {
                post.addParametersItem(parameter(name, field));
            }
        });
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Schema<?>> fieldsOf(Class<?> request) {
        return ModelConverters.getInstance(true)
                .readAllAsResolvedSchema(request)
                .schema
                .getProperties();
    }

    /** It has no example, because Swagger UI would send that along with JSON too. */
    private static Parameter parameter(String name, Schema<?> field) {
        Parameter parameter = new QueryParameter().name(name);
        String description = field.getDescription();
        if (RequestBinder.JSON_PARAMETERS.contains(name)) {
            return parameter.description(description + " Here as JSON.").schema(new StringSchema());
        }
        if (field.getItems() != null && field.getItems().get$ref() != null) {
            return parameter
                    .description(description + " Each as x,y or a name.")
                    .schema(new ArraySchema().items(new StringSchema()));
        }
        return field.get$ref() != null
                ? parameter.description(description + " As x,y.").schema(new StringSchema())
                : parameter.description(description).schema(field);
    }

    /** The examples of an operation are in a resource of its name. */
    private static MediaType examplesOf(Operation post) {
        try (InputStream in = new ClassPathResource("openapi/" + post.getOperationId() + ".yaml").getInputStream()) {
            return Yaml.mapper().readValue(in, MediaType.class);
        } catch (IOException missing) {
            throw new IllegalStateException("The examples of " + post.getOperationId() + " cannot be read", missing);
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
