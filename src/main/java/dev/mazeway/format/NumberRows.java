package dev.mazeway.format;

import com.carrotsearch.hppc.DoubleArrayList;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.ArrayList;
import java.util.List;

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
        Sheet.requireEven(rows.size(), row.size(), width);
        limits.check(width, rows.size() + 1L);
        rows.add(row.toArray());
        row.elementsCount = 0;
    }

    /** Where the next number will stand, for a message. */
    public String nextPlace() {
        return Symbols.place(rows.size(), row.size());
    }

    /** Reads the numbers as tiles: 0 is floor, 1 is wall, and the legend defines any other. */
    public Level asGrid(Legend legend) {
        legend.requireSymbols(NumberRows::isGridSymbol, "a whole number, as a grid's cells are");
        Palette palette = new Palette();
        char[] tiles = new char[cellCount()];
        for (int cell = 0; cell < tiles.length; cell++) {
            int number = (int) numberAt(cell);
            if (number != numberAt(cell)) {
                throw Refusal.invalidField(
                        "grid", describe(cell) + " is not a whole number of 32 bits; for costs, use the field costs");
            }
            int index = palette.indexOf(number);
            tiles[cell] = (char) (index != Palette.UNKNOWN ? index : palette.add(number, tile(cell, legend)));
        }
        return new Level(Maze.ofTiles(width, tiles, palette.tiles()), null);
    }

    /** Reads the numbers as the costs of entering the cells; 0 or less is wall. */
    public Level asCosts() {
        double[] costs = new double[cellCount()];
        for (int cell = 0; cell < costs.length; cell++) {
            costs[cell] = Math.max(0, numberAt(cell));
            if (costs[cell] != 0 && !Tile.isValidCost(costs[cell])) {
                throw Refusal.invalidField("costs", describe(cell) + " " + Tile.COST_RULE + ", or be 0 for a wall");
            }
        }
        return new Level(Maze.ofCosts(width, costs), null);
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

    private Tile tile(int cell, Legend legend) {
        String symbol = Integer.toString((int) numberAt(cell));
        Tile defined = legend.tile(symbol);
        if (defined != null) {
            return defined;
        }
        return switch (symbol) {
            case "0" -> Tile.floor(symbol);
            case "1" -> Tile.wall(symbol);
            default ->
                throw Symbols.unknown(
                        "In a grid 0 is floor and 1 is wall, so " + describe(cell) + " means nothing.", symbol);
        };
    }

    private String describe(int cell) {
        double number = numberAt(cell);
        String shown = number == (int) number ? Integer.toString((int) number) : Double.toString(number);
        return "the " + shown + " at " + Symbols.place(cell / width, cell % width);
    }

    static boolean isGridSymbol(String symbol) {
        return symbol.matches("0|-?[1-9]\\d{0,9}") && Long.parseLong(symbol) == (int) Long.parseLong(symbol);
    }
}
