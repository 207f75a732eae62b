package dev.mazeway.api.openapi;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.json.Attempt;
import dev.mazeway.api.json.FieldGoal;
import dev.mazeway.api.json.LayoutText;
import dev.mazeway.api.json.SentNumber;
import dev.mazeway.api.json.write.NumberTable;
import dev.mazeway.api.json.write.Numbers;
import dev.mazeway.api.json.write.Points;
import dev.mazeway.api.json.write.Steps;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.format.NumberRows;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Point;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Describes the types that have readers and writers of their own as they look on the wire, and says which fields a reply always has. */
@Component
class OpenApiTypes implements ModelConverter {
    /**
     * A cell, given by x and y or by the name of a place.
     *
     * @param x The column, from 0 at the left.
     * @param y The row, from 0 at the top unless `yAxis` is `up`.
     * @param name A name from the maze's `places`, in place of x and y.
     */
    @io.swagger.v3.oas.annotations.media.Schema(name = "Location")
    public record LocationFields(int x, int y, String name) {}

    /**
     * A goal of a flow field.
     *
     * @param cost It is added to the cost of the way there, so a higher one makes the goal less attractive. It lies between 0 and 1e12. Default: 0.
     */
    @io.swagger.v3.oas.annotations.media.Schema(name = "FieldGoal")
    public record FieldGoalFields(@JsonUnwrapped LocationFields location, double cost) {}

    private static final Map<Class<?>, Class<?>> ON_THE_WIRE = Map.ofEntries(
            Map.entry(LayoutText.class, String[].class),
            Map.entry(NumberRows.class, double[][].class),
            Map.entry(Points.class, Point[].class),
            Map.entry(Attempt.class, SearchRequest.class),
            Map.entry(Numbers.class, double[].class),
            Map.entry(Steps.class, String[].class),
            Map.entry(NumberTable.class, double[][].class),
            Map.entry(Location.class, LocationFields.class),
            Map.entry(FieldGoal.class, FieldGoalFields.class),
            Map.entry(Location.Named.class, String.class),
            Map.entry(SentNumber.class, Double.class));

    @Override
    @SuppressWarnings("unchecked")
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Class<?> raw = Json.mapper().constructType(type.getType()).getRawClass();
        if (ON_THE_WIRE.containsKey(raw)) {
            type.setType(ON_THE_WIRE.get(raw));
        }
        Schema<Object> schema = chain.next().resolve(type, context, chain);
        if (schema != null && raw.isEnum()) {
            schema.setEnum(Arrays.stream((Enum<?>[]) raw.getEnumConstants())
                    .<Object>map(Names::of)
                    .collect(Collectors.toCollection(ArrayList::new)));
        }
        String name = schema == null
                ? null
                : schema.get$ref() == null ? schema.getName() : StringUtils.unqualify(schema.get$ref(), '/');
        Schema<?> model = name == null ? null : context.getDefinedModels().get(name);
        if (model != null && model.getProperties() != null) {
            // Swagger UI would show the line breaks of the Javadoc.
            Stream.concat(Stream.of(model), model.getProperties().values().stream())
                    .filter(part -> part.getDescription() != null)
                    .forEach(part ->
                            part.setDescription(part.getDescription().strip().replaceAll("\\s+", " ")));
        }
        if (model != null
                && raw.getPackageName().startsWith(SearchRequest.class.getPackageName())
                && raw.getSimpleName().endsWith("Request")) {
            FieldGroup.arrange(model, raw);
        }
        // Otherwise a generated client makes every field of a reply optional.
        if (model != null
                && raw.isRecord()
                && raw.getPackageName().matches("dev\\.mazeway\\.(api\\.reply|api\\.errors|maze|solve)")) {
            model.setRequired(alwaysPresent(raw).toList());
        }
        return schema;
    }

    private static Stream<String> alwaysPresent(Class<?> reply) {
        return Arrays.stream(reply.getRecordComponents())
                .filter(field -> !field.getAnnotatedType().isAnnotationPresent(Nullable.class))
                .flatMap(field -> field.getAccessor().isAnnotationPresent(JsonUnwrapped.class)
                        ? alwaysPresent(field.getType())
                        : Stream.of(field.getName()));
    }
}
