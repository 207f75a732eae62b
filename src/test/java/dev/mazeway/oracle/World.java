package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * A maze and its rules of movement.
 *
 * @param rows one character a cell; {@code #} is wall
 * @param tileCosts the cost of entering a symbol, where it is not 1
 */
public record World(List<String> rows, Map<Character, Double> tileCosts, Corners corners, double diagonalCost) {
    public static final char WALL = '#';

    /** Four moves, each of cost 1. */
    public static World of(String... rows) {
        return new World(List.of(rows), Map.of(), Corners.NEVER, Math.sqrt(2));
    }

    public World withTileCosts(Map<Character, Double> costs) {
        return new World(rows, costs, corners, diagonalCost);
    }

    public World withDiagonals(Corners rule, double cost) {
        return new World(rows, tileCosts, rule, cost);
    }

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }

    public boolean isOpen(Cell cell) {
        return cell.x() >= 0 && cell.x() < width() && cell.y() >= 0 && cell.y() < height() && symbol(cell) != WALL;
    }

    /** In reading order. */
    public List<Cell> openCells() {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                cells.add(new Cell(x, y));
            }
        }
        return cells.stream().filter(this::isOpen).toList();
    }

    public List<Cell> marked(char mark) {
        return openCells().stream().filter(cell -> symbol(cell) == mark).toList();
    }

    public double tileCost(Cell cell) {
        return tileCosts.getOrDefault(symbol(cell), 1.0);
    }

    public List<Move> moves(Cell from) {
        return Arrays.stream(Move.values()).filter(move -> allows(from, move)).toList();
    }

    public double cost(Cell from, Move move) {
        return tileCost(from.after(move)) * (move.isDiagonal() ? diagonalCost : 1);
    }

    private boolean allows(Cell from, Move move) {
        Cell to = from.after(move);
        boolean passesCorner = corners.allows(isOpen(new Cell(from.x(), to.y())), isOpen(new Cell(to.x(), from.y())));
        return isOpen(to) && (!move.isDiagonal() || passesCorner);
    }

    private char symbol(Cell cell) {
        return rows.get(cell.y()).charAt(cell.x());
    }
}
