package dev.mazeway.maze;

/** Relates the caller's points to the cells of a maze. */
public record Frame(Maze maze, YAxis yAxis) {
    public int x(int cell) {
        return maze.column(cell);
    }

    public int y(int cell) {
        return (int) flip(maze.row(cell));
    }

    public Point point(int cell) {
        return new Point(x(cell), y(cell));
    }

    /** The cell at a point, which {@code what} names in the refusal if it lies outside the maze. */
    public int cell(Point point, String what) {
        if (!contains(point.x(), point.y())) {
            String hint = contains(point.y(), point.x())
                    ? " It would fit with x and y swapped: x counts columns and y counts rows."
                    : "";
            throw new Refusal(
                    Refusal.Code.OUT_OF_BOUNDS,
                    "The %s %s is outside the maze, where x runs from %d to %d and y from %d to %d.%s"
                            .formatted(what, point, 0, maze.width() - 1, 0, maze.height() - 1, hint));
        }
        return maze.cell(point.x(), (int) flip(point.y()));
    }

    private boolean contains(long x, long y) {
        return maze.contains(x, y);
    }

    private long flip(long row) {
        return yAxis == YAxis.UP ? maze.height() - 1 - row : row;
    }
}
