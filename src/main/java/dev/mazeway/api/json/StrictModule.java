package dev.mazeway.api.json;

import dev.mazeway.format.NumberRows;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import java.util.List;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.type.CollectionType;

/** Puts this package's readers in the place of Jackson's, which would take 3.7 for 3 and 2 for true. */
final class StrictModule extends SimpleModule {
    private static final long serialVersionUID = 1L;

    StrictModule(Limits limits) {
        addDeserializer(Integer.class, NumberReader.INT);
        addDeserializer(Long.class, NumberReader.LONG);
        addDeserializer(Double.class, NumberReader.DOUBLE);
        addDeserializer(Boolean.class, new BooleanReader());
        addDeserializer(String.class, new TextReader());
        addDeserializer(Point.class, new PointReader());
        addDeserializer(LayoutText.class, new LayoutReader(limits.size()));
        addDeserializer(NumberRows.class, new NumberRowsReader(limits.size()));
        setDeserializerModifier(new ValueDeserializerModifier() {
            @Override
            public ValueDeserializer<?> modifyEnumDeserializer(
                    DeserializationConfig config,
                    JavaType type,
                    BeanDescription.Supplier bean,
                    ValueDeserializer<?> lax) {
                return new ChoiceReader(List.of((Enum<?>[]) type.getRawClass().getEnumConstants()));
            }

            @Override
            public ValueDeserializer<?> modifyDeserializer(
                    DeserializationConfig config, BeanDescription.Supplier bean, ValueDeserializer<?> usual) {
                return bean.getType().hasRawClass(Attempt.class)
                        ? new AttemptReader(bean.getType().containedType(0))
                        : usual;
            }

            @Override
            public ValueDeserializer<?> modifyCollectionDeserializer(
                    DeserializationConfig config,
                    CollectionType type,
                    BeanDescription.Supplier bean,
                    ValueDeserializer<?> lax) {
                return new ListReader(type.getContentType(), bound(type.getContentType(), limits));
            }
        });
    }

    private static ListReader.Bound bound(JavaType element, Limits limits) {
        if (element.hasRawClass(Attempt.class)) {
            return new ListReader.Bound(
                    limits.batchQueries(),
                    () -> Refusal.tooLarge("The number of queries", limits.batchQueries(), "batch-queries"));
        }
        if (element.hasRawClass(Point.class)) {
            return new ListReader.Bound(
                    limits.points(), () -> Refusal.tooLarge("A list of points", limits.points(), "points"));
        }
        return new ListReader.Bound(
                Maze.MOST_TILES, () -> new BadValue("may have at most " + Maze.MOST_TILES + " entries"));
    }
}
