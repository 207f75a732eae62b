package dev.mazeway.oracle;

/** Column {@code x} of row {@code y}, counted from the top left. */
public record Cell(int x, int y) {
    public Cell after(Move move) {
        return new Cell(x + move.dx, y + move.dy);
    }
}
