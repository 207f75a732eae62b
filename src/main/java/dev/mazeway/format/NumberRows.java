package dev.mazeway.format;

import com.carrotsearch.hppc.DoubleArrayList;
import dev.mazeway.maze.CellCosts;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Rows of numbers, which must be even and within the size limits. A reader adds them as it meets them. */
public final class NumberRows {
    private final SizeLimits limits;
    private final List<double[]> rows = new ArrayList<>();
    private final DoubleArrayList row = new DoubleArrayList();
    private int width;

    public NumberRows(SizeLimits limits) {
        this.limits = limits;
    }

    public void add(double number) {
        limits.checkSide(row.size() + 1L);
        row.add(number);
    }

    public void endRow() {
        if (rows.isEmpty()) {
            width = row.size();
        }
        if (row.size() != width) {
            throw Refusal.invalidMaze(
                    "Row %d (counting from 0) has %d numbers, but row 0 has %d. Give every row the same number.",
                    rows.size(), row.size(), width);
        }
        limits.check(width, rows.size() + 1L);
        rows.add(row.toArray());
        row.elementsCount = 0;
    }

    /** Where the next number will stand, for a message. */
    public String nextPlace() {
        return Symbols.place(rows.size(), row.size());
    }

    /** Reads the numbers as tiles, of which 0 is floor, 1 is wall and the legend defines any other; or as costs, if told so. */
    public Maze asGrid(ReadOptions options) {
        if (options.is(Option.CELLS, Option.Cells.COSTS)) {
            return asCosts(options);
        }
        options.allowOnly("a grid", Option.LEGEND, Option.CELLS);
        Legend legend = options.legend();
        legend.requireSymbols(Tile::isGridSymbol, "a whole number, as a grid's cells are");
        PaintedCells cells = PaintedCells.of(
                width, cellCount(), this::wholeNumberAt, number -> tile(Integer.toString(number), legend));
        Set<String> unknown = cells.palette().stream()
                .map(Tile::symbol)
                .filter(symbol -> !legend.defines(symbol) && !symbol.matches("[01]"))
                .collect(Collectors.toSet());
        if (!unknown.isEmpty()) {
            throw new UnknownSymbols(cells.usesOf(unknown), cells.palette(), legend).inGrid();
        }
        return Maze.ofTiles(width, cells.tiles(), cells.palette(), null);
    }

    private int wholeNumberAt(int cell) {
        double number = numberAt(cell);
        if (number != (int) number) {
            throw Refusal.invalidField(
                    "grid", describe(cell) + " is not a whole number of 32 bits; for costs, use the field costs");
        }
        return (int) number;
    }

    /** Reads the numbers as the costs of entering the cells; 0 or less is wall. */
    public Maze asCosts(ReadOptions options) {
        options.allowOnly("costs", Option.CELLS);
        return Maze.ofCosts(width, new CellCosts(cellCount(), this::costAt));
    }

    private double costAt(int cell) {
        double cost = Math.max(0, numberAt(cell));
        if (cost != 0 && !Tile.isValidCost(cost)) {
            throw Refusal.invalidField("costs", describe(cell) + " " + Tile.COST_RULE + ", or be 0 for a wall");
        }
        return cost;
    }

    private int cellCount() {
        if (width == 0) {
            throw Refusal.invalidMaze("The rows of the maze are empty. Give each at least one number.");
        }
        return width * rows.size();
    }

    private double numberAt(int cell) {
        return rows.get(cell / width)[cell % width];
    }

    private static Tile tile(String symbol, Legend legend) {
        return Objects.requireNonNullElseGet(
                legend.tile(symbol), () -> symbol.equals("1") ? Tile.wall(symbol) : Tile.floor(symbol));
    }

    private String describe(int cell) {
        double number = numberAt(cell);
        String shown = number == (int) number ? Integer.toString((int) number) : Double.toString(number);
        return "the " + shown + " at " + Symbols.place(cell / width, cell % width);
    }

    /** Lets go of the numbers once they have become a maze, since the request that holds them lasts until its reply. */
    public void clear() {
        rows.clear();
    }
}
