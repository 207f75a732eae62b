package dev.mazeway.format;

import com.carrotsearch.hppc.DoubleArrayList;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;

/** Rows of numbers, which must be even and within the size limits. A reader adds them as it meets them. */
public final class NumberRows {
    private final SizeLimits limits;
    private final DoubleArrayList numbers = new DoubleArrayList();
    private int width;
    private int height;
    private int rowLength;

    public NumberRows(SizeLimits limits) {
        this.limits = limits;
    }

    public void add(double number) {
        limits.checkSide(++rowLength);
        numbers.add(number);
    }

    public void endRow() {
        if (height == 0) {
            width = rowLength;
        }
        Sheet.requireEven(height++, rowLength, width);
        limits.check(width, height);
        rowLength = 0;
    }

    /** Where the next number will stand, for a message. */
    public String nextPlace() {
        return Symbols.place(height, rowLength);
    }

    /** Reads the numbers as tiles: 0 is floor, 1 is wall, and the legend defines any other. */
    public Level asGrid(Legend legend) {
        legend.requireSymbols(NumberRows::isGridSymbol, "a whole number, as a grid's cells are");
        Palette palette = new Palette();
        char[] tiles = new char[cellCount()];
        for (int cell = 0; cell < tiles.length; cell++) {
            int number = (int) numbers.get(cell);
            if (number != numbers.get(cell)) {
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
            costs[cell] = Math.max(0, numbers.get(cell));
            if (costs[cell] != 0 && !Tile.isValidCost(costs[cell])) {
                throw Refusal.invalidField(
                        "costs", describe(cell) + " must lie between 1e-12 and 1e12, or be 0 for a wall");
            }
        }
        return new Level(Maze.ofCosts(width, costs), null);
    }

    private int cellCount() {
        if (numbers.isEmpty()) {
            throw Refusal.invalidMaze("The rows of the maze are empty. Give each at least one number.");
        }
        return numbers.size();
    }

    private Tile tile(int cell, Legend legend) {
        String symbol = Integer.toString((int) numbers.get(cell));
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
        double number = numbers.get(cell);
        String shown = number == (int) number ? Integer.toString((int) number) : Double.toString(number);
        return "the " + shown + " at " + Symbols.place(cell / width, cell % width);
    }

    static boolean isGridSymbol(String symbol) {
        return symbol.matches("0|-?[1-9]\\d{0,9}") && Long.parseLong(symbol) == (int) Long.parseLong(symbol);
    }
}
