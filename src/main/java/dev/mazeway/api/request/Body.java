package dev.mazeway.api.request;

import dev.mazeway.format.MapFile;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A request's body, in blocks. JSON is parsed from them, so that a large request needs no large piece of the heap. */
final class Body {
    private final List<byte[]> blocks = new ArrayList<>();
    private int length;

    void add(byte[] block) {
        blocks.add(block);
        length += block.length;
    }

    int length() {
        return length;
    }

    InputStream stream() {
        return new SequenceInputStream(Collections.enumeration(
                blocks.stream().map(ByteArrayInputStream::new).toList()));
    }

    /** Joins the blocks and lets go of them. */
    MapFile takeAsFile() {
        ByteBuffer joined = ByteBuffer.allocate(length);
        blocks.forEach(joined::put);
        blocks.clear();
        return new MapFile("", joined.array());
    }
}
