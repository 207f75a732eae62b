package dev.mazeway.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** Writes a PNG by its specification, so that the tests do not lean on the library that reads it. */
public final class Png {
    static final int GREY = 0;
    static final int RGB = 2;
    static final int PALETTE = 3;
    static final int GREY_ALPHA = 4;
    static final int RGBA = 6;

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final int depth;

    Png(int width, int height, int colourType, int depth) {
        this.depth = depth;
        file.writeBytes(HexFormat.of().parseHex("89504e470d0a1a0a"));
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) depth)
                        .put((byte) colourType)
                        .array());
    }

    Png with(String chunk, String hex) {
        if (hex != null) {
            chunk(chunk, HexFormat.of().parseHex(hex));
        }
        return this;
    }

    byte[] ofSamples(int[]... rows) {
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        for (int[] row : rows) {
            byte[] line = new byte[1 + (row.length * depth + 7) / 8];
            for (int bit = 0; bit < row.length * depth; bit++) {
                int value = (row[bit / depth] >> (depth - 1 - bit % depth)) & 1;
                line[1 + bit / 8] |= (byte) (value << (7 - bit % 8));
            }
            lines.writeBytes(line);
        }
        chunk("IDAT", TiledFiles.pack("zlib", lines.toByteArray()));
        chunk("IEND", new byte[0]);
        return file.toByteArray();
    }

    private void chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12)
                .putInt(data.length)
                .put(type.getBytes(US_ASCII))
                .put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, data.length + 4);
        file.writeBytes(chunk.putInt((int) crc.getValue()).array());
    }
}
