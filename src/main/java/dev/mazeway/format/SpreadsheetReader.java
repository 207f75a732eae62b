package dev.mazeway.format;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.Set;

/** CSV and TSV: a cell of the sheet is a cell of the maze. */
final class SpreadsheetReader implements MapReader {
    @Override
    public boolean recognises(Reading reading) {
        ReadOptions options = reading.options();
        if (options.dialect() != null) {
            return false;
        }
        boolean asksForSheet = options.cells() != null
                || !options.walls().wallTiles().isEmpty()
                || !options.walls().floorTiles().isEmpty();
        return asksForSheet
                || CsvRows.separatorOf(reading.file().text(), options.legend()).isPresent();
    }

    @Override
    public Level read(Reading reading) {
        ReadOptions options = reading.options();
        CsvRows rows = new CsvRows(reading.file().text(), options.legend(), reading.limits());
        CsvNumbers numbers = new CsvNumbers(rows.hasDecimalCommas());
        if (options.cells() == ReadOptions.Cells.COSTS) {
            options.allowOnly(Set.of("cells"), "a spreadsheet of costs");
            CsvRows.Values costs = rows.read((text, row, column) -> cost(numbers, text, row, column));
            numbers.finish();
            double[] cells = new double[costs.cellCount()];
            costs.forEachCell(1, (cell, cost) -> cells[cell] = cost);
            return new Level(Maze.ofCosts(costs.width(), cells), null);
        }
        options.allowOnly(Set.of("cells", "legend", "wallTiles", "floorTiles"), "a spreadsheet");
        CsvTiles tiles = new CsvTiles(options, numbers);
        CsvRows.Values indices = rows.read(tiles::indexOf);
        char[] painted = new char[indices.cellCount()];
        indices.forEachCell(tiles.finish(), (cell, index) -> painted[cell] = (char) index);
        return Levels.of(indices.width(), painted, tiles.palette());
    }

    private static double cost(CsvNumbers numbers, String text, int row, int column) {
        double cost = Math.max(0, numbers.parse(text, row, column));
        if (Double.isNaN(cost)) {
            throw Refusal.invalidMaze(CsvRows.describe(text, row, column)
                    + " is not a number, as every cell of costs must be: write 1234.5, without units or thousands marks."
                    + CsvRows.titleHint(row));
        }
        if (cost != 0 && !Tile.isValidCost(cost)) {
            throw Refusal.invalidMaze(
                    CsvRows.describe(text, row, column) + " " + Tile.COST_RULE + ", or be 0 for a wall.");
        }
        return cost;
    }
}
