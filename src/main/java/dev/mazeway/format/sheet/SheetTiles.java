package dev.mazeway.format.sheet;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Numerals;
import dev.mazeway.format.Option;
import dev.mazeway.format.PaintedCells;
import dev.mazeway.format.Palette;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.Symbols;
import dev.mazeway.format.tiled.TileData;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives the cells of one spreadsheet their tiles: by the legend, else by the caller's lists, else as a plain layout would. */
final class SheetTiles {
    private final Legend legend;
    private final SheetNumbers numbers;
    private final Symbols symbols;
    private final Set<String> walls;
    private final Set<String> floors;
    private final List<Tile> palette = new ArrayList<>();
    private final Map<String, Integer> indexOfText = new HashMap<>();

    /** Words that only a list of tiles gives a meaning to, and that so far stand in one row only. */
    private final Map<Integer, Word> loneWords = new LinkedHashMap<>();

    private record Word(String text, int row, int column) {
        String describe() {
            return SheetValues.describe(text, row, column);
        }
    }

    SheetTiles(ReadOptions options, SheetNumbers numbers) {
        this.legend = options.legend();
        this.numbers = numbers;
        this.symbols = new Symbols(Dialect.PLAIN, options);
        this.walls = listed(options.list(Option.WALL_TILES));
        this.floors = listed(options.list(Option.FLOOR_TILES));
        if (!Collections.disjoint(walls, floors)) {
            throw Refusal.invalidField("floorTiles", "names a tile that wallTiles names too");
        }
    }

    private static Set<String> listed(List<String> tiles) {
        return tiles.stream()
                .map(text -> SheetNumbers.symbol(text, Numerals.parse(text)))
                .collect(Collectors.toSet());
    }

    double indexOf(String text, int row, int column) {
        Integer index = indexOfText.get(text);
        if (index == null) {
            String symbol = SheetNumbers.symbol(text, numbers.parse(text, row, column));
            index = indexOfText.get(symbol);
            if (index == null) {
                index = Palette.add(palette, define(symbol, row, column));
                indexOfText.put(symbol, index);
            }
        }
        Word word = loneWords.isEmpty() ? null : loneWords.get(index);
        if (word != null && word.row() != row) {
            loneWords.remove(index);
        }
        return index;
    }

    private Tile define(String symbol, int row, int column) {
        Tile usual = Dialect.PLAIN.tile(symbol, legend);
        if (!legend.defines(symbol) && (walls.contains(symbol) || floors.contains(symbol))) {
            return walls.contains(symbol) ? Tile.wall(symbol) : Tile.floor(symbol);
        }
        boolean keepsItsMeaning = legend.defines(symbol) || (usual != null && usual.role() != null);
        if (!keepsItsMeaning && walls.isEmpty() != floors.isEmpty()) {
            if (usual == null) {
                checkUnlisted(new Word(symbol, row, column));
            }
            return walls.isEmpty() ? Tile.wall(symbol) : Tile.floor(symbol);
        }
        return symbols.define(symbol);
    }

    /** A list makes the opposite of all that it leaves out, which must not hide a heading or a misspelt tile. */
    private void checkUnlisted(Word word) {
        Set<String> list = walls.isEmpty() ? floors : walls;
        if (Tile.isGridSymbol(word.text())) {
            int id = Integer.parseInt(word.text());
            String unflipped = Integer.toString(TileData.withoutFlips(id));
            if (list.contains(unflipped)) {
                Option<List<String>> option = walls.isEmpty() ? Option.FLOOR_TILES : Option.WALL_TILES;
                List<String> flips = IntStream.range(0, 1 << TileData.FLIP_BITS)
                        .mapToObj(flip -> TileData.withoutFlips(id) | flip << (Integer.SIZE - TileData.FLIP_BITS))
                        .map(String::valueOf)
                        .toList();
                throw new Ambiguity(
                        word.describe() + " is how Tiled exports the tile " + unflipped
                                + " when it is flipped. Add it to the list of tiles, or send the Tiled map itself.",
                        Candidate.of(
                                "A flipped " + unflipped + " counts as " + unflipped + ".",
                                option,
                                Stream.concat(list.stream().sorted(), flips.stream())
                                        .distinct()
                                        .toList()));
            }
        } else if (list.stream().allMatch(Tile::isGridSymbol)) {
            throw Refusal.invalidMaze(
                    word.describe()
                            + " is not a whole number, as the listed tiles are. Replace it, or name it in the legend or the list of tiles.");
        } else if (!Tile.isOneCharacter(word.text())) {
            loneWords.put(palette.size(), word);
        }
    }

    /** Call once all cells are read. Returns the index of the floor that empty cells stand for. */
    private int finish() {
        numbers.finish();

        if (!loneWords.isEmpty()) {
            Word word = loneWords.values().iterator().next();
            throw Refusal.invalidMaze(
                    word.describe()
                            + " stands in no other row, like a title or a note. Remove it, or name it in the legend or the list of tiles.");
        }
        int known = Math.max(palette.indexOf(Tile.floor("0")), palette.indexOf(Tile.floor(".")));
        return known >= 0 ? known : Palette.add(palette, Tile.floor(""));
    }

    Maze toMaze(SheetValues indices) {
        char[] painted = new char[indices.cellCount()];
        indices.forEachCell(finish(), (cell, index) -> painted[cell] = (char) index);
        PaintedCells cells = new PaintedCells(indices.width(), painted, palette);
        symbols.check(cells);
        if (walls.isEmpty() && floors.isEmpty()) {
            symbols.refuseZerosThatMayBeWall(palette, indices.hasEmptyCells());
        }
        return cells.toMaze();
    }
}
