package dev.mazeway.api.json.write;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.mazeway.api.json.SentNumber;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Topology;
import dev.mazeway.solve.field.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Writes replies: absent fields are left out, choices go by their names, and a whole number has no fraction. */
public final class ReplyJson {
    /** Up to here a double holds every whole number. */
    private static final double MAX_EXACT = 0x1p53;

    private static final RawList.Ready[] QUOTED_STEPS = Stream.concat(
                    Arrays.stream(Direction.values()).map(Names::of), Stream.of(""))
            .map(name -> RawList.Ready.of('"' + name + '"'))
            .toArray(RawList.Ready[]::new);

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .disable(
                    StreamWriteFeature.FLUSH_PASSED_TO_STREAM,
                    StreamWriteFeature.AUTO_CLOSE_TARGET,
                    StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .addModule(new SimpleModule()
                    .addSerializer(Enum.class, writer((choice, json) -> json.writeString(Names.of(choice))))
                    .addSerializer(Double.class, writer(ReplyJson::writeNumber))
                    .addSerializer(
                            SentNumber.class,
                            writer((number, json) -> writeNumber(Objects.requireNonNull(number.value()), json)))
                    .addSerializer(Points.class, writer(ReplyJson::writePoints))
                    .addSerializer(Numbers.class, writer(ReplyJson::writeNumbers))
                    .addSerializer(NumberTable.class, writer(ReplyJson::writeTable))
                    .addSerializer(WrittenJson.class, writer((value, json) -> RawList.writeValue(value.bytes(), json)))
                    .addSerializer(Steps.class, writer(ReplyJson::writeSteps)))
            .build();

    private ReplyJson() {}

    /** Leaves the stream open. */
    public static void write(Object reply, OutputStream out) throws IOException {
        try {
            MAPPER.writeValue(out, reply);
        } catch (JacksonException failure) {
            if (failure.getCause() instanceof IOException broken) {
                throw broken;
            }
            throw failure;
        }
    }

    public static WrittenJson writeAhead(Object part) {
        return new WrittenJson(MAPPER.writeValueAsBytes(part));
    }

    private static void writeNumber(double number, JsonGenerator json) {
        if (number == Math.rint(number) && Math.abs(number) < MAX_EXACT) {
            json.writeNumber((long) number);
        } else {
            json.writeNumber(number);
        }
    }

    private static void writePoints(Points points, JsonGenerator json) {
        RawList list = new RawList(json, points.cells().length);
        for (int cell : points.cells()) {
            list.addPoint(points.frame().x(cell), points.frame().y(cell));
        }
        list.end();
    }

    private static void writeSteps(Steps steps, JsonGenerator json) {
        RawList list = new RawList(json, steps.count());
        for (int i = 0; i < steps.count(); i++) {
            int action = steps.at().applyAsInt(i);
            if (Topology.isLink(action) && action != Field.NO_STEP) {
                list.addAny(MAPPER.writeValueAsBytes(steps.topology().actionName(action)));
            } else {
                list.add(QUOTED_STEPS[Math.min(action, Direction.COUNT)]);
            }
        }
        list.end();
    }

    private static void writeTable(NumberTable table, JsonGenerator json) {
        json.writeStartArray();
        for (int row = 0; row < table.height(); row++) {
            int first = row * table.width();
            writeNumbers(new Numbers(table.width(), column -> table.at().applyAsDouble(first + column)), json);
        }
        json.writeEndArray();
    }

    private static void writeNumbers(Numbers numbers, JsonGenerator json) {
        json.writeStartArray();
        for (int i = 0; i < numbers.count(); i++) {
            writeNumber(numbers.at().applyAsDouble(i), json);
        }
        json.writeEndArray();
    }

    private static <T> ValueSerializer<T> writer(BiConsumer<T, JsonGenerator> write) {
        return new ValueSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator json, SerializationContext context) {
                write.accept(value, json);
            }
        };
    }
}
