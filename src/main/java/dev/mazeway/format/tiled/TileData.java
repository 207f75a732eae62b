package dev.mazeway.format.tiled;

import com.carrotsearch.hppc.IntArrayList;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the tile ids of one map's layers, and holds all that it unpacks to the limit on a body. */
public final class TileData {
    /** The top four bits of an id only flip and turn its tile. */
    public static final int FLIP_BITS = 4;

    private static final int ID_BITS = -1 >>> FLIP_BITS;

    private final SizeLimits limits;
    private long unpacked;

    TileData(SizeLimits limits) {
        this.limits = limits;
    }

    /** The ids in {@code holder}, which is the layer itself or one of its chunks. The array may have room to spare. */
    int[] ids(TiledNode layer, TiledNode holder, int count) {
        if (layer.get("encoding").equals("base64")) {
            return withoutFlips(fromBase64(layer, holder.text().toString(), count));
        }
        if (holder.ids() == null) {
            addListed(holder);
        }
        IntArrayList ids = holder.ids();
        if (ids == null || ids.size() != count) {
            throw wrongCount(layer, count);
        }
        return withoutFlips(ids.buffer);
    }

    private static void addListed(TiledNode holder) {
        CharSequence text = holder.text();
        for (int from = 0, at = 0; at <= text.length(); at++) {
            if (at == text.length() || text.charAt(at) == ',' || text.charAt(at) <= ' ') {
                if (from < at) {
                    holder.addId(TiledNode.parseId(text, from, at));
                }
                from = at + 1;
            }
        }
    }

    private int[] fromBase64(TiledNode layer, String text, int count) {
        limits.checkUnpacked(unpacked += (long) Integer.BYTES * count);
        try {
            byte[] bytes =
                    unpack(Base64.getMimeDecoder().decode(text), layer.get("compression"), Integer.BYTES * count);
            if (bytes.length != Integer.BYTES * count) {
                throw wrongCount(layer, count);
            }
            int[] ids = new int[count];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(ids);
            return ids;
        } catch (IOException | IllegalArgumentException | ZstdException damaged) {
            throw Refusal.invalidMaze("The data of the layer " + Refusal.quote(layer.get("name"))
                    + " is damaged. Save the map from Tiled again.");
        }
    }

    /** Unpacks no more than it takes to see that there is too much. */
    private static byte[] unpack(byte[] packed, String compression, int expected) throws IOException {
        return switch (compression) {
            case "" -> packed;
            case "zlib" -> readUpTo(new InflaterInputStream(new ByteArrayInputStream(packed)), expected + 1);
            case "gzip" -> readUpTo(new GZIPInputStream(new ByteArrayInputStream(packed)), expected + 1);
            case "zstd" -> Zstd.decompress(packed, expected);
            default ->
                throw Refusal.invalidMaze(
                        "The compression " + Refusal.quote(compression) + " is none of zlib, gzip and zstd.");
        };
    }

    private static byte[] readUpTo(InputStream unpacking, int most) throws IOException {
        try (unpacking) {
            return unpacking.readNBytes(most);
        }
    }

    public static int withoutFlips(int id) {
        return id & ID_BITS;
    }

    private static int[] withoutFlips(int[] ids) {
        Arrays.setAll(ids, index -> withoutFlips(ids[index]));
        return ids;
    }

    private static Refusal wrongCount(TiledNode layer, int count) {
        return Refusal.invalidMaze("The layer " + Refusal.quote(layer.get("name")) + " does not hold the " + count
                + " tiles that its width and height call for.");
    }
}
