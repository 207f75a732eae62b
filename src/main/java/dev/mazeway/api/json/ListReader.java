package dev.mazeway.api.json;

import dev.mazeway.maze.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ValueDeserializer;

/** A list without gaps, which is refused as soon as it passes its limit. */
final class ListReader extends ValueReader<List<Object>> {
    /** The most elements that a list may have, and the refusal of one more. */
    record Bound(int most, Supplier<RuntimeException> refusal) {}

    private final JavaType elementType;
    private final Bound bound;

    ListReader(JavaType elementType, Bound bound) {
        super("a list");
        this.elementType = elementType;
        this.bound = bound;
    }

    @Override
    List<Object> parse(JsonParser json, DeserializationContext context) {
        return List.of(element(context.findRootValueDeserializer(elementType), json, context));
    }

    @Override
    List<Object> readList(JsonParser json, DeserializationContext context) {
        if (!elementType.hasRawClass(Point.class)) {
            refuseInBatch(context);
        }
        ValueDeserializer<Object> reader = context.findRootValueDeserializer(elementType);
        List<Object> list = new ArrayList<>();
        do {
            if (list.size() == bound.most()) {
                throw bound.refusal().get();
            }
            try {
                list.add(element(reader, json, context));
            } catch (BadValue | DatabindException wrong) {
                throw DatabindException.wrapWithPath(context, wrong, new JacksonException.Reference(list, list.size()));
            }
        } while (json.nextToken() != JsonToken.END_ARRAY);
        return list;
    }

    private static Object element(ValueDeserializer<Object> reader, JsonParser json, DeserializationContext context) {
        Object element = json.hasToken(JsonToken.VALUE_NULL) ? null : reader.deserialize(json, context);
        if (element == null) {
            throw new BadValue("must not be empty");
        }
        return element;
    }
}
