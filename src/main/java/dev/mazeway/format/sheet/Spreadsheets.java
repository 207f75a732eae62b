package dev.mazeway.format.sheet;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Numerals;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.CellCosts;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a table in which a field is a cell of the maze. */
public final class Spreadsheets {
    private Spreadsheets() {}

    /** Whether the caller gave an option that only a spreadsheet takes. */
    public static boolean isAskedFor(ReadOptions options) {
        return Stream.of(
                        Option.CELLS,
                        Option.WALL_TILES,
                        Option.FLOOR_TILES,
                        Option.SKIP_COLUMNS,
                        Option.SKIP_EMPTY_LINES)
                .anyMatch(options::has);
    }

    /** The rows of a text, if it is a spreadsheet. */
    public static Optional<SheetRows> rowsOf(String text, ReadOptions options, SizeLimits limits) {
        Optional<SheetRows> csv = CsvRows.ifSeparated(text, options.legend(), limits);
        if (csv.isPresent()) {
            return csv;
        }
        if (!isAskedFor(options)) {
            return !options.has(Option.SPACED) && BlankSeparatedRows.fit(text, options.legend())
                    ? Optional.of(new BlankSeparatedRows(text, false, limits))
                    : Optional.empty();
        }
        boolean hasBlanks = text.lines().anyMatch(line -> line.strip().contains(" "));
        boolean digitPerCell = BlankSeparatedRows.areDigits(text)
                && (options.is(Option.CELLS, Option.Cells.COSTS) || listsOnlyDigits(options));
        return Optional.of(
                hasBlanks || digitPerCell
                        ? new BlankSeparatedRows(text, digitPerCell, limits)
                        : new CsvRows(text, ',', limits));
    }

    private static boolean listsOnlyDigits(ReadOptions options) {
        return Stream.concat(options.list(Option.WALL_TILES).stream(), options.list(Option.FLOOR_TILES).stream())
                .allMatch(Tile::isOneCharacter);
    }

    public static Maze read(SheetRows rows, ReadOptions options, SizeLimits limits) {
        SheetLabels labels = new SheetLabels(rows.firstRows(SheetLabels.SAMPLE), options);
        labels.refuseLikely();
        return Ambiguity.withMoreCandidates(
                () -> readCells(rows, options, limits), others -> Ambiguity.concat(labels.candidates(), others));
    }

    private static Maze readCells(SheetRows rows, ReadOptions options, SizeLimits limits) {
        SheetNumbers numbers = new SheetNumbers(rows.hasDecimalCommas());
        if (options.is(Option.CELLS, Option.Cells.COSTS)) {
            options.allowOnly(
                    "a spreadsheet of costs",
                    Option.CELLS,
                    Option.SKIP_ROWS,
                    Option.SKIP_FOOTER,
                    Option.SKIP_COLUMNS,
                    Option.SKIP_EMPTY_LINES);
            SheetValues costs =
                    new SheetValues(rows, (text, row, column) -> cost(numbers, text, row, column), options, limits);
            numbers.finish();
            CellCosts cells = new CellCosts(costs.cellCount(), cell -> 0);
            costs.forEachCell(1, cells::set);
            return Maze.ofCosts(costs.width(), cells);
        }
        options.allowOnly(
                "a spreadsheet",
                Option.CELLS,
                Option.LEGEND,
                Option.WALL_TILES,
                Option.FLOOR_TILES,
                Option.SKIP_ROWS,
                Option.SKIP_FOOTER,
                Option.SKIP_COLUMNS,
                Option.SKIP_EMPTY_LINES);
        SheetTiles tiles = new SheetTiles(options, numbers);
        return Ambiguity.withMoreCandidates(
                () -> tiles.toMaze(new SheetValues(rows, tiles::indexOf, options, limits)),
                candidates -> candidates.isEmpty()
                        ? List.of(Candidate.of(
                                        "Each number is the cost of entering its cell.",
                                        Option.CELLS,
                                        Option.Cells.COSTS)
                                .asUnlikely())
                        : candidates);
    }

    private static double cost(SheetNumbers numbers, String text, int row, int column) {
        double cost = Math.max(0, numbers.parse(text, row, column));
        if (Double.isNaN(cost) && Numerals.isInfinity(text)) {
            return 0;
        }
        if (Double.isNaN(cost)) {
            throw Refusal.invalidMaze(
                    SheetValues.describe(text, row, column)
                            + " is not a number, as every cell of costs must be: write 1234.5, without units or thousands marks, and 0 or inf for a wall.");
        }
        if (cost != 0 && !Tile.isValidCost(cost)) {
            throw Refusal.invalidMaze(
                    SheetValues.describe(text, row, column) + " " + Tile.COST_RULE + ", or be 0 for a wall.");
        }
        return cost;
    }
}
