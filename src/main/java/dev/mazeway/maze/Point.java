package dev.mazeway.maze;

/** A position in the caller's coordinates; {@link Frame} relates it to a cell. */
public record Point(int x, int y) {
    public static final Point ORIGIN = new Point(0, 0);

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
