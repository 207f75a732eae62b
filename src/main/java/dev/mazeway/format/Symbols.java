package dev.mazeway.format;

import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import java.util.EnumMap;
import java.util.Map;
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
            throw unknown(found + " means nothing in the " + Names.of(dialect) + " format.", symbol);
        }
        hasBoxDrawing |= symbol.equals("+") || symbol.equals("|");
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
        String example = symbol.codePoints().allMatch(Symbols::isVisible) && !"\"\\".contains(symbol) ? symbol : "…";
        return Refusal.invalidMaze(
                "%s Say what it is in the legend: {\"symbol\": \"%s\", \"passable\": false} for a wall, or {\"symbol\": \"%2$s\", \"cost\": 1} for floor."
                        .formatted(problem, Refusal.shorten(example)));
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
