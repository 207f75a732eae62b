package dev.mazeway.maze;

/**
 * A cell.
 *
 * @param x The column, from 0 at the left.
 * @param y The row, from 0 at the top unless `yAxis` is `up`.
 */
public record Point(int x, int y) implements Location {
    public static final Point ORIGIN = new Point(0, 0);

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
