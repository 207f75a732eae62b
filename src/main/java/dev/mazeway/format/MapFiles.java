package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file that holds a maze. */
public final class MapFiles {
    private static final char UNDECODABLE = '\uFFFD';
    private static final Pattern JSON_OBJECT = Pattern.compile("\uFEFF?\\s*+\\{\\s*+\"");

    private MapFiles() {}

    public static Level read(byte[] file, @Nullable Dialect dialect, Legend legend, SizeLimits limits) {
        String text = new String(file, StandardCharsets.UTF_8);
        if (text.indexOf(UNDECODABLE) >= 0 || text.indexOf('\0') >= 0) {
            throw Refusal.invalidMaze("The file is not UTF-8 text. Save it again with the encoding UTF-8.");
        }
        if (JSON_OBJECT.matcher(text).lookingAt()) {
            throw Refusal.invalidMaze("The body is JSON, not a maze. Send it with Content-Type: application/json.");
        }
        return Layouts.read(text, dialect, legend, limits);
    }
}
