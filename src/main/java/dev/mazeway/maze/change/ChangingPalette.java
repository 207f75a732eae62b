package dev.mazeway.maze.change;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The tiles of a maze that is being changed. A tile that has only a meaning gets its symbol at the end, if it is still used. */
final class ChangingPalette {
    private static final String UNNAMED = "";

    private final List<Tile> tiles;
    private final Map<String, Integer> indexOfSymbol = new HashMap<>();
    private final Map<Tile, Integer> indexOfMeaning = new HashMap<>();

    ChangingPalette(List<Tile> tiles) {
        this.tiles = new ArrayList<>(tiles);
        for (int index = 0; index < tiles.size(); index++) {
            Tile tile = tiles.get(index);
            indexOfSymbol.put(tile.symbol(), index);
            if (OwnSymbols.includes(tile.symbol())) {
                indexOfMeaning.putIfAbsent(tile.drawnAs(UNNAMED), index);
            }
        }
    }

    Tile tile(int index) {
        return tiles.get(index);
    }

    /** The index of a symbol's tile, which is asked for if it is new. */
    int indexOf(String symbol, Supplier<Tile> tile) {
        return indexOfSymbol.computeIfAbsent(symbol, unknown -> add(tile.get()));
    }

    /** The index of a tile that means the same, and that no symbol of the caller's stands for. */
    int indexOfOwn(Tile meaning) {
        return indexOfMeaning.computeIfAbsent(meaning.drawnAs(UNNAMED), this::add);
    }

    private int add(Tile tile) {
        if (tiles.size() == Maze.MAX_TILES) {
            throw Refusal.Code.TOO_LARGE.because("The changes make more than " + Maze.MAX_TILES
                    + " kinds of tile. Round their costs, or send the maze as costs.");
        }
        tiles.add(tile);
        return tiles.size() - 1;
    }

    /** Keeps the tiles that are used, in the order in which they appear, as reading the maze would. So its id is the same too. */
    Maze.Cells finish(char[] cells, boolean isGrid) {
        List<Tile> used =
                new ArrayList<>(new Maze.Cells(cells, tiles, null).renumbered().palette());
        Iterator<String> spare = IntStream.iterate(0, index -> index + 1)
                .mapToObj(index -> OwnSymbols.at(index, isGrid))
                .filter(symbol -> !indexOfSymbol.containsKey(symbol))
                .iterator();
        used.replaceAll(tile -> tile.symbol().equals(UNNAMED) ? tile.drawnAs(spare.next()) : tile);
        return new Maze.Cells(cells, used, null);
    }
}
