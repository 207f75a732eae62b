package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** A file as it was sent. Its name, which may be empty, only matches a tileset to a map, and is never opened. */
public record MapFile(String name, byte[] content) {
    /** Enough for any format to show what it is. */
    private static final int HEAD_BYTES = 4096;

    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final char UNDECODABLE = '\uFFFD';

    /** The first characters that are not blank, for telling formats apart. */
    public String head() {
        return withoutMark(new String(content, 0, Math.min(content.length, HEAD_BYTES), StandardCharsets.UTF_8))
                .stripLeading();
    }

    /** The first bytes, one to a character, for matching the signature of a binary format. */
    public String firstBytes(int count) {
        return new String(content, 0, Math.min(content.length, count), StandardCharsets.ISO_8859_1);
    }

    public String text() {
        return asText().orElseThrow(() -> Refusal.invalidMaze(
                "The file is neither UTF-8 text nor a picture that is read (PNG, JPEG, GIF, BMP, PGM). "
                        + "Save text with the encoding UTF-8, and a picture as PNG."));
    }

    /** Empty unless the file is UTF-8 text. */
    public Optional<String> asText() {
        String text = new String(content, StandardCharsets.UTF_8);
        return text.indexOf(UNDECODABLE) >= 0 || text.indexOf('\0') >= 0
                ? Optional.empty()
                : Optional.of(withoutMark(text));
    }

    /** Whether a path in some other file means this one. Only the last segments are compared, in any case. */
    public boolean hasName(String path) {
        return lastSegment(name).equalsIgnoreCase(lastSegment(path));
    }

    public static String lastSegment(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    public static String withoutMark(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }
}
