package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives the cells of one spreadsheet their tiles: by the legend, else by the caller's lists, else as a plain layout would. */
final class CsvTiles {
    private final Legend legend;
    private final CsvNumbers numbers;
    private final Symbols symbols;
    private final Set<String> walls;
    private final Set<String> floors;
    private final Palette palette = new Palette();
    private final Map<String, Integer> indexOfText = new HashMap<>();

    /** Words that only a list of tiles gives a meaning to, and that so far stand in one row only. */
    private final Map<Integer, Word> loneWords = new LinkedHashMap<>();

    private record Word(String text, int row, int column) {
        String describe() {
            return CsvRows.describe(text, row, column);
        }
    }

    CsvTiles(ReadOptions options, CsvNumbers numbers) {
        this.legend = options.legend();
        this.numbers = numbers;
        this.symbols = new Symbols(Dialect.PLAIN, legend);
        this.walls = listed(options.walls().wallTiles());
        this.floors = listed(options.walls().floorTiles());
        if (!Collections.disjoint(walls, floors)) {
            throw Refusal.invalidField("floorTiles", "names a tile that wallTiles names too");
        }
    }

    private static Set<String> listed(List<String> tiles) {
        return tiles.stream()
                .map(text -> CsvNumbers.symbol(text, CsvNumbers.parse(text)))
                .collect(Collectors.toSet());
    }

    double indexOf(String text, int row, int column) {
        Integer index = indexOfText.get(text);
        if (index == null) {
            String symbol = CsvNumbers.symbol(text, numbers.parse(text, row, column));
            index = indexOfText.get(symbol);
            if (index == null) {
                index = palette.add(palette.tiles().size(), define(symbol, row, column));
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
        boolean isSingle = Sheet.length(symbol) == 1;
        Tile usual = isSingle ? Dialect.PLAIN.tile(symbol, legend) : legend.tile(symbol);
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
        if (usual == null) {
            boolean isNumber = !Double.isNaN(numbers.parse(symbol, row, column));
            String hint = isNumber
                    ? " If the numbers are costs, say cells=costs; if they are tile ids, give wallTiles or floorTiles."
                    : "";
            throw Symbols.unknown(
                    CsvRows.describe(symbol, row, column) + " is no known tile." + hint + CsvRows.titleHint(row),
                    symbol);
        }
        return isSingle ? symbols.define(symbol, row, column) : usual;
    }

    /** A list makes the opposite of all that it leaves out, which must not hide a heading or a misspelt tile. */
    private void checkUnlisted(Word word) {
        Set<String> list = walls.isEmpty() ? floors : walls;
        if (NumberRows.isGridSymbol(word.text())) {
            int id = Integer.parseInt(word.text());
            String unflipped = Integer.toString(TileData.withoutFlips(id));
            if (list.contains(unflipped)) {
                throw Refusal.invalidMaze(word.describe() + " is how Tiled exports the tile " + unflipped
                        + " when it is flipped. Add it to the list of tiles, or send the Tiled map itself.");
            }
        } else if (list.stream().allMatch(NumberRows::isGridSymbol)) {
            throw Refusal.invalidMaze(word.describe()
                    + " is not a whole number, as the listed tiles are. Replace it, or name it in the legend or the list of tiles."
                    + CsvRows.titleHint(word.row()));
        } else if (Sheet.length(word.text()) > 1) {
            loneWords.put(palette.tiles().size(), word);
        }
    }

    /** Call once all cells are read. Returns the index of the floor that empty cells stand for. */
    int finish() {
        numbers.finish();
        symbols.finish();
        if (!loneWords.isEmpty()) {
            Word word = loneWords.values().iterator().next();
            throw Refusal.invalidMaze(
                    word.describe()
                            + " stands in no other row, like a title or a note. Remove it, or name it in the legend or the list of tiles.");
        }
        int known = Math.max(
                palette.tiles().indexOf(Tile.floor("0")), palette.tiles().indexOf(Tile.floor(".")));
        return known >= 0 ? known : palette.add(palette.tiles().size(), Tile.floor(""));
    }

    List<Tile> palette() {
        return palette.tiles();
    }
}
