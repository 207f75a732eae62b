package dev.mazeway.format;

import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives the symbols of one maze their meanings, and refuses those whose meaning would be a guess. */
final class Symbols {
    private final Dialect dialect;
    private final Legend legend;
    private final Map<Role, String> markLetters = new EnumMap<>(Role.class);
    private @Nullable String firstDash;
    private boolean hasBoxDrawing;

    Symbols(Dialect dialect, Legend legend) {
        this.dialect = dialect;
        this.legend = legend;
    }

    /** The tile for a symbol of one code point, which first appears at this place. */
    Tile define(String symbol, int row, int column) {
        String found = show(symbol) + " at " + place(row, column);
        Tile tile = dialect.tile(symbol, legend);
        if (tile == null) {
            boolean isPlain = dialect == Dialect.PACMAN && Dialect.PLAIN.tile(symbol, legend) != null;
            String hint = isPlain ? " If this is no Pac-Man maze, say format: plain." : "";
            throw unknown(found + " means nothing in the " + Names.of(dialect) + " format." + hint, symbol);
        }
        hasBoxDrawing |= (symbol.equals("+") || symbol.equals("|")) && !tile.isOpen();
        if (legend.defines(symbol)) {
            return tile;
        }
        if (symbol.equals("-")) {
            firstDash = found;
        }
        Role role = tile.role();
        String earlier = role == null ? null : markLetters.putIfAbsent(role, symbol);
        if (role != null && earlier != null && !earlier.equalsIgnoreCase(symbol)) {
            throw unknown("%s and '%s' could both mark a %s.".formatted(found, earlier, Names.of(role)), symbol);
        }
        return tile;
    }

    /** Call once every symbol is defined. */
    void finish() {
        if (firstDash != null && !hasBoxDrawing) {
            throw unknown(firstDash + " could be floor or wall, as the layout has no + or |.", "-");
        }
    }

    static String place(int row, int column) {
        return "row " + row + ", column " + column + " (counting from 0)";
    }

    static Refusal unknown(String problem, String symbol) {
        String inJson = Refusal.shorten(symbol)
                .codePoints()
                .mapToObj(code -> isVisible(code) && code != '"' && code != '\\'
                        ? Character.toString(code)
                        : "\\u%04X".formatted(code))
                .collect(Collectors.joining());
        return Refusal.invalidMaze(problem + " " + """
                Replace it, or say what it is in the legend: {"symbol": "%s", "passable": false} is a wall, \
                and "cost": 1 or "role": "start" in place of "passable" makes it floor or a mark.""".formatted(inJson));
    }

    private static String show(String symbol) {
        int code = symbol.codePointAt(0);
        return isVisible(code) ? "The symbol '" + symbol + "'" : "The invisible symbol U+%04X".formatted(code);
    }

    private static boolean isVisible(int code) {
        return switch (Character.getType(code)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.NON_SPACING_MARK,
                    Character.SPACE_SEPARATOR,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }
}
