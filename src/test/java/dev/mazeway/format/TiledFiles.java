package dev.mazeway.format;

import static java.util.stream.Collectors.joining;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Writes Tiled maps whose tile 1 is floor, 2 is wall and 3 costs 2.5. An encoding is csv, xml, base64 or the name of a
 * compression.
 */
final class TiledFiles {
    static final String TILES = """
            <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
            <tile id="2"><properties><property name="cost" type="float" value="2.5"/></properties></tile>""";
    static final String TILESET = "<tileset firstgid=\"1\" name=\"land\">" + TILES + "</tileset>";
    static final String JSON_TILES = """
            "tiles": [{"id": 1, "properties": [{"name": "collides", "type": "bool", "value": true}]},
                      {"id": 2, "properties": [{"name": "cost", "type": "float", "value": 2.5}]}]""";

    private static final int FLIPPED = 0xA000_0000;

    private TiledFiles() {}

    static String tmx(List<String> rows, String encoding, boolean infinite) {
        int[] ids = ids(rows);
        String size = "width=\"%d\" height=\"%d\"".formatted(rows.get(0).length(), rows.size());
        String attributes = switch (encoding) {
            case "xml" -> "";
            case "csv", "base64" -> "encoding=\"" + encoding + "\"";
            default -> "encoding=\"base64\" compression=\"" + encoding + "\"";
        };
        String data = switch (encoding) {
            case "xml" ->
                Arrays.stream(ids)
                        .mapToObj(id -> "<tile gid=\"" + Integer.toUnsignedString(id) + "\"/>")
                        .collect(joining());
            case "csv" -> listed(ids);
            default -> base64(ids, encoding);
        };
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <map orientation="orthogonal" %s infinite="%d">%s
                <layer name="Ground" %s><data %s>
                %s
                </data></layer></map>
                """.formatted(
                        size,
                        infinite ? 1 : 0,
                        TILESET,
                        size,
                        attributes,
                        infinite ? "<chunk x=\"-16\" y=\"32\" " + size + ">" + data + "</chunk>" : data);
    }

    static String json(List<String> rows, String encoding, boolean infinite) {
        String size = "\"width\": %d, \"height\": %d".formatted(rows.get(0).length(), rows.size());
        boolean isListed = encoding.equals("csv");
        String data =
                "\"data\": " + (isListed ? "[" + listed(ids(rows)) + "]" : '"' + base64(ids(rows), encoding) + '"');
        return """
                {%s, "infinite": %b, "orientation": "orthogonal",
                 "layers": [{%s, "name": "Ground", "type": "tilelayer", "encoding": "%s", "compression": "%s"}],
                 "tilesets": [{"firstgid": 1, %s}]}
                """.formatted(
                        size,
                        infinite,
                        infinite ? "\"chunks\": [{\"x\": -16, \"y\": 32, " + size + ", " + data + "}]" : data,
                        isListed ? "csv" : "base64",
                        isListed || encoding.equals("base64") ? "" : encoding,
                        JSON_TILES);
    }

    /** The first tile is flipped. */
    private static int[] ids(List<String> rows) {
        int[] ids = String.join("", rows)
                .chars()
                .map(cell -> ".#~".indexOf(cell) + 1)
                .toArray();
        ids[0] |= FLIPPED;
        return ids;
    }

    private static String listed(int[] ids) {
        return Arrays.stream(ids).mapToObj(Integer::toUnsignedString).collect(joining(","));
    }

    private static String base64(int[] ids, String compression) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * ids.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(ids);
        return Base64.getEncoder().encodeToString(pack(compression, bytes.array()));
    }

    static byte[] pack(String compression, byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return packed.toByteArray();
    }
}
