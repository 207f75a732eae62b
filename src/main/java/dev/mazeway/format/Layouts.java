package dev.mazeway.format;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a maze that is drawn as text. */
public final class Layouts {
    /** The {@link ReadOptions} that apply to a layout. */
    public static final Set<String> OPTIONS = Set.of("format", "legend");

    static final String BYTE_ORDER_MARK = "\uFEFF";

    private Layouts() {}

    /** Reads text in the given dialect, or else in the first that fits. */
    public static Level read(String text, @Nullable Dialect given, Legend legend, SizeLimits limits) {
        legend.requireSymbols(
                symbol -> Sheet.length(symbol) == 1, "one character (code point), as a layout's cells are");
        List<String> lines = lines(text, limits);
        Dialect dialect = given != null ? given : detect(lines);
        Sheet sheet = switch (dialect) {
            case MOVINGAI -> MovingAiSheet.of(lines, limits);
            case PACMAN -> PacmanSheet.of(lines);
            case PLAIN -> PlainSheet.of(lines, legend, limits);
        };
        if (sheet.width() == 0) {
            throw Refusal.invalidMaze("The maze has no cells. Draw at least one.");
        }
        limits.check(sheet.width(), sheet.rows().size());
        return new Level(paint(sheet, new Symbols(dialect, legend)), dialect);
    }

    /** Reads text in the dialect that fits, with no legend. */
    public static Maze read(String text) {
        return read(text, null, Legend.EMPTY, SizeLimits.DEFAULT).maze();
    }

    /** The lines from the first that is not empty to the last. */
    private static List<String> lines(String text, SizeLimits limits) {
        int from = text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
        int to = text.length();
        while (from < to && isLineBreak(text.charAt(from))) {
            from++;
        }
        while (from < to && isLineBreak(text.charAt(to - 1))) {
            to--;
        }
        if (to - from > limits.longestLayout()) {
            throw limits.layoutTooLong();
        }
        // Room for a header and for blank lines, without listing millions of lines that no maze may have.
        long most = 2L * limits.side() + MovingAiSheet.HEADER_LINES;
        List<String> lines = text.substring(from, to).lines().limit(most).toList();
        if (lines.size() == most) {
            limits.checkSide(most);
        }
        return lines;
    }

    private static boolean isLineBreak(char symbol) {
        return symbol == '\n' || symbol == '\r';
    }

    private static Dialect detect(List<String> lines) {
        String first =
                lines.stream().filter(line -> !line.isBlank()).findFirst().orElse("");
        if (MovingAiSheet.isFirstLine(first)) {
            return Dialect.MOVINGAI;
        }
        return PacmanSheet.isFirstLine(first) ? Dialect.PACMAN : Dialect.PLAIN;
    }

    private static Maze paint(Sheet sheet, Symbols symbols) {
        Palette palette = new Palette();
        int width = sheet.width();
        char[] tiles = new char[width * sheet.rows().size()];
        for (int row = 0; row < sheet.rows().size(); row++) {
            String line = sheet.rows().get(row);
            int column = palette.paintKnown(line, tiles, row * width);
            for (int at = column; column < width; column++) {
                int symbol = at < line.length() ? line.codePointAt(at) : sheet.filler();
                at += Character.charCount(symbol);
                int index = palette.indexOf(symbol);
                if (index == Palette.UNKNOWN) {
                    index = palette.add(symbol, symbols.define(Character.toString(symbol), row, column));
                }
                tiles[row * width + column] = (char) index;
            }
        }
        symbols.finish();
        return Maze.ofTiles(width, tiles, palette.tiles());
    }
}
