package dev.mazeway.api.json;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** The rule that all fields share: an empty string or list means absent, and a value of another shape is an error. */
abstract class ValueReader<T> extends ValueDeserializer<T> {
    /** Set while binding a query string, in which every value is text. */
    static final String FROM_QUERY = "fromQuery";

    /** Set while binding one query of a batch. */
    static final String IN_BATCH = "inBatch";

    private final String expected;

    ValueReader(String expected) {
        this.expected = expected;
    }

    @Override
    public final @Nullable T deserialize(JsonParser json, DeserializationContext context) {
        if (json.hasToken(JsonToken.START_ARRAY)) {
            return json.nextToken() == JsonToken.END_ARRAY ? null : readList(json, context);
        }
        if (!json.hasToken(JsonToken.VALUE_STRING)) {
            return read(json, context);
        }
        if (json.getStringLength() == 0) {
            return null;
        }
        return isFromQuery(context) ? parse(json, context) : read(json, context);
    }

    /** Reads a JSON value that is no list. */
    T read(JsonParser json, DeserializationContext context) {
        throw mismatch();
    }

    /** Reads the text of a query parameter. */
    T parse(JsonParser json, DeserializationContext context) {
        return read(json, context);
    }

    /** Reads a list from its first element, at which the parser stands. */
    T readList(JsonParser json, DeserializationContext context) {
        throw isFromQuery(context) ? new BadValue("is given more than once") : mismatch();
    }

    /** Refuses a part of a maze in a batch's query before it is read, since ten thousand of them would fill the heap. */
    static void refuseInBatch(DeserializationContext context) {
        if (context.getAttribute(IN_BATCH) != null) {
            throw new BadValue("the maze belongs to the whole batch; give it beside queries");
        }
    }

    final BadValue mismatch() {
        return new BadValue("must be " + expected);
    }

    private static boolean isFromQuery(DeserializationContext context) {
        return context.getAttribute(FROM_QUERY) != null;
    }
}
