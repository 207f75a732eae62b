package dev.mazeway.api.json;

import dev.mazeway.format.MapFile;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads one kind of value. An empty string or list means absent, and a value of another shape is an error. */
abstract class ValueReader<T> {
    /**
     * Where the values come from.
     *
     * @param files the body, if the values are those of a query string, in which all are text
     * @param isInBatch whether they are those of one query of a batch
     * @param entriesLeft how many more objects the lists of all queries together may hold
     */
    record Source(@Nullable List<MapFile> files, boolean isInBatch, AtomicInteger entriesLeft) {}

    private final String expected;

    ValueReader(String expected) {
        this.expected = expected;
    }

    /** Reads the value at whose first token the parser stands. */
    final @Nullable T readOrAbsent(JsonParser json, Source source) {
        return switch (json.currentToken()) {
            case VALUE_NULL -> ifNull();
            case START_ARRAY -> json.nextToken() == JsonToken.END_ARRAY ? null : readList(json, source);
            case VALUE_STRING ->
                json.getStringLength() == 0 ? null : source.files() != null ? parse(json, source) : read(json, source);
            default -> read(json, source);
        };
    }

    @Nullable
    T ifNull() {
        return null;
    }

    /** Reads a JSON value that is no list. */
    T read(JsonParser json, Source source) {
        throw mismatch();
    }

    /** Reads the text of a query parameter. */
    T parse(JsonParser json, Source source) {
        return read(json, source);
    }

    /** Reads a list from its first element, at which the parser stands. */
    T readList(JsonParser json, Source source) {
        throw source.files() != null ? new BadValue("is given more than once") : mismatch();
    }

    /** Refuses a part of a maze in a batch's query before it is read, since ten thousand of them would fill the heap. */
    static void refuseInBatch(Source source) {
        if (source.isInBatch()) {
            throw new BadValue("the maze belongs to the whole batch; give it beside queries");
        }
    }

    final BadValue mismatch() {
        return new BadValue("must be " + expected);
    }
}
