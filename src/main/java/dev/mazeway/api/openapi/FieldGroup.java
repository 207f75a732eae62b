package dev.mazeway.api.openapi;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.EndFields;
import dev.mazeway.api.request.MazeSearchFields;
import dev.mazeway.api.request.MovementFields;
import dev.mazeway.api.request.ObjectiveFields;
import dev.mazeway.api.request.OutputFields;
import dev.mazeway.api.request.StrategyFields;
import dev.mazeway.api.request.graph.GraphFields;
import dev.mazeway.api.request.graph.GraphFileFields;
import dev.mazeway.api.request.graph.SentGraph;
import dev.mazeway.api.request.maze.MazeFields;
import dev.mazeway.api.request.maze.ReadingFields;
import dev.mazeway.api.request.maze.SentMaze;
import dev.mazeway.api.request.maze.ShapeFields;
import dev.mazeway.maze.Names;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The groups in which the fields of a request are listed, in Swagger UI and in the manual. The fields that everyone needs come first,
 * and the options for reading files last.
 */
enum FieldGroup {
    GRAPH(SentGraph.class, GraphFields.class),
    STARTS_AND_GOALS(EndFields.class),
    /** The fields that only one endpoint has. */
    OWN,
    ALGORITHM(StrategyFields.class, MazeSearchFields.class),
    MAZE(SentMaze.class, MazeFields.class, ShapeFields.class),
    MOVEMENT(MovementFields.class),
    OBJECTIVE(ObjectiveFields.class),
    OUTPUT(OutputFields.class),
    READING(ReadingFields.class),
    GRAPH_READING(GraphFileFields.class);

    private static final List<String> FIRST =
            List.of("layout", "directed", "edges", "nodes", "start", "goal", "algorithm");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Class<?>> records;

    FieldGroup(Class<?>... records) {
        this.records = List.of(records);
    }

    /** Sorts the fields of a request's schema, and notes each one's group in the extension {@code x-group}. */
    static void arrange(Schema<?> schema, Class<?> request) {
        Map<String, FieldGroup> groups = new HashMap<>();
        collect(request, groups);
        // Callers look for these elsewhere than in the records that declare them.
        groups.putAll(Map.of("legend", MAZE, "firstCost", OUTPUT, "simplify", OUTPUT));
        groups.replace("noExit", MOVEMENT);
        Map<String, Schema<?>> fields = new LinkedHashMap<>();
        schema.getProperties().forEach(fields::put);
        schema.getProperties().clear();
        Stream.concat(
                        FIRST.stream(),
                        fields.keySet().stream().sorted(Comparator.comparing(name -> groups.getOrDefault(name, OWN))))
                .filter(fields::containsKey)
                .forEach(name -> schema.addProperty(name, fields.get(name)));
        fields.forEach((name, field) -> field.addExtension("x-group", Names.of(groups.getOrDefault(name, OWN))));
    }

    private static void collect(Class<?> record, Map<String, FieldGroup> groups) {
        for (RecordComponent field : record.getRecordComponents()) {
            if (field.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
                collect(field.getType(), groups);
            } else {
                Arrays.stream(values())
                        .filter(group -> group.records.contains(record))
                        .forEach(group -> groups.put(field.getName(), group));
            }
        }
    }
}
