package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The caller's own tiles, which add to those of a format or replace them. */
public final class Legend {
    public static final Legend EMPTY = new Legend(List.of());

    private final Map<String, Tile> tiles = new LinkedHashMap<>();

    public Legend(List<Tile> tiles) {
        for (Tile tile : tiles) {
            if (this.tiles.put(tile.symbol(), tile) != null) {
                throw Refusal.invalidField("legend", Refusal.quote(tile.symbol()) + " is defined twice; keep one");
            }
        }
    }

    @Nullable
    Tile tile(String symbol) {
        return tiles.get(symbol);
    }

    /** Makes the blank a tile in its own right, so that it is never taken for spacing. */
    public Legend withBlankCells() {
        return defines(" ")
                ? this
                : new Legend(Stream.concat(tiles.values().stream(), Stream.of(Tile.floor(" ")))
                        .toList());
    }

    boolean isEmpty() {
        return tiles.isEmpty();
    }

    boolean defines(String symbol) {
        return tiles.containsKey(symbol);
    }

    /** Refuses a symbol that could never match a cell of the maze, and would so be ignored. */
    void requireSymbols(Predicate<String> fits, String rule) {
        for (String symbol : tiles.keySet()) {
            if (!fits.test(symbol)) {
                throw Refusal.invalidField("legend", "the symbol " + Refusal.quote(symbol) + " is not " + rule);
            }
        }
    }
}
