package dev.mazeway.format;

import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Tile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The cells of a maze that is being read, each an index into the palette. */
public record PaintedCells(int width, char[] tiles, List<Tile> palette) {
    /** Printable letters that no dialect uses, more of them than a palette can hold. */
    private static final int FIRST_SPARE_SYMBOL = 0x20000;

    private static final String FAMILIAR_SPARES = "cdhijklmnoqrtuvwxyz";

    /** Where a symbol first stands, and in how many cells. */
    public record Use(String symbol, int row, int column, int count) {
        private static final int MAX_LISTED = 64;

        static String list(List<Use> uses) {
            return uses.stream()
                            .limit(MAX_LISTED)
                            .map(use -> Symbols.show(use.symbol) + " at row " + use.row + ", column " + use.column)
                            .collect(Collectors.joining("; "))
                    + (uses.size() > MAX_LISTED ? "; and " + (uses.size() - MAX_LISTED) + " more" : "")
                    + " (counting from 0)";
        }
    }

    /** Cells with the same key get the same tile. */
    public static PaintedCells of(int width, int cellCount, IntUnaryOperator keyOfCell, IntFunction<Tile> tileOfKey) {
        Palette palette = new Palette(tileOfKey);
        char[] tiles = new char[cellCount];
        for (int cell = 0; cell < cellCount; cell++) {
            tiles[cell] = palette.indexOf(keyOfCell.applyAsInt(cell));
        }
        return new PaintedCells(width, tiles, palette.tiles());
    }

    int height() {
        return tiles.length / width;
    }

    Tile tile(int cell) {
        return palette.get(tiles[cell]);
    }

    boolean isWall(int cell) {
        return !tile(cell).isOpen();
    }

    /** Overwrites some cells with a wall, which is drawn as '#' unless the maze uses that for something else. */
    public PaintedCells withWallsAt(IntStream cells) {
        Tile wall = IntStream.concat("#%█".chars(), IntStream.iterate('▀', symbol -> symbol + 1))
                .mapToObj(symbol -> Tile.wall(Character.toString(symbol)))
                .filter(spare -> palette.stream()
                        .allMatch(tile -> tile.equals(spare) || !tile.symbol().equals(spare.symbol())))
                .findFirst()
                .orElseThrow();
        List<Tile> all = new ArrayList<>(palette);
        int index = all.contains(wall) ? all.indexOf(wall) : Palette.add(all, wall);
        cells.forEach(cell -> tiles[cell] = (char) index);
        return new PaintedCells(
                width, tiles, new Maze.Cells(tiles, all, null).renumbered().palette());
    }

    /** A maze in a form that {@link Redrawing} can send as a request: a grid if the symbols are numbers, or else a layout. */
    public Maze toMaze() {
        List<Tile> used = new Maze.Cells(tiles, palette, null).renumbered().palette();
        if (used.stream().allMatch(tile -> Tile.isGridSymbol(tile.symbol()))) {
            return Maze.ofTiles(width, tiles, used, null);
        }
        return Maze.ofTiles(width, tiles, withOneCharacterEach(used), Dialect.PLAIN);
    }

    private static List<Tile> withOneCharacterEach(List<Tile> tiles) {
        Set<String> taken = tiles.stream().map(Tile::symbol).collect(Collectors.toCollection(HashSet::new));
        Iterator<String> spares = IntStream.concat(
                        FAMILIAR_SPARES.chars(), IntStream.iterate(FIRST_SPARE_SYMBOL, code -> code + 1))
                .mapToObj(Character::toString)
                .iterator();
        List<Tile> renamed = new ArrayList<>();
        for (Tile tile : tiles) {
            String symbol = tile.symbol();
            if (!Tile.isOneCharacter(symbol)) {
                symbol = tile.isOpen() ? "." : "#";
                while (!taken.add(symbol)) {
                    symbol = spares.next();
                }
            }
            renamed.add(tile.drawnAs(symbol));
        }
        return renamed;
    }

    /** The uses of these symbols, in the order in which they appear. */
    public List<Use> usesOf(Set<String> symbols) {
        int[] counts = new int[palette.size()];
        int[] firsts = new int[palette.size()];
        for (int cell = tiles.length - 1; cell >= 0; cell--) {
            counts[tiles[cell]]++;
            firsts[tiles[cell]] = cell;
        }
        return IntStream.range(0, palette.size())
                .filter(tile ->
                        counts[tile] > 0 && symbols.contains(palette.get(tile).symbol()))
                .mapToObj(tile ->
                        new Use(palette.get(tile).symbol(), firsts[tile] / width, firsts[tile] % width, counts[tile]))
                .toList();
    }
}
