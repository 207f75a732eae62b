package dev.mazeway.grid;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.Path;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Topology;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Fewer cells that still describe a path. */
public final class Waypoints {
    private final Grid grid;
    private final int[] cells;
    private final int[] steps;

    public Waypoints(Path path, Grid grid) {
        this.grid = grid;
        this.cells = path.nodes();
        this.steps = path.actions();
    }

    /** The ends, the cells at which the direction changes, and both ends of each link and of each step across a seam. */
    public int[] turns() {
        return Arrays.stream(bends(0, steps.length)).map(index -> cells[index]).toArray();
    }

    /** Cells between which one can walk in straight lines. Those at the indices {@code kept}, in rising order, remain. */
    public int[] smooth(IntStream kept) {
        IntArrayList waypoints = IntArrayList.from(cells[0]);
        int from = 0;
        for (int to : IntStream.concat(
                        kept,
                        IntStream.rangeClosed(0, steps.length)
                                .filter(index -> index == steps.length || isAtJump(index)))
                .sorted()
                .toArray()) {
            int[] bends = bends(from, to);
            for (int at = 0; at < bends.length - 1; ) {
                at = at == 0 && isClear(from, to) ? bends.length - 1 : farthestInSight(bends, at);
                waypoints.add(cells[bends[at]]);
            }
            from = to;
        }
        return waypoints.toArray();
    }

    private int[] bends(int from, int to) {
        return IntStream.rangeClosed(from, to)
                .filter(index -> index == from || index == to || steps[index - 1] != steps[index] || isAtJump(index))
                .toArray();
    }

    private boolean isAtJump(int index) {
        return (index > 0 && isLinkOrSeam(index - 1)) || (index < steps.length && isLinkOrSeam(index));
    }

    private boolean isLinkOrSeam(int step) {
        return isLinkOrSeam(grid.maze(), cells[step], steps[step], cells[step + 1]);
    }

    /** Whether a step is no line to a cell nearby: it takes a link, or crosses a seam. */
    public static boolean isLinkOrSeam(Maze maze, int from, int action, int to) {
        return Topology.isLink(action)
                || Math.abs(maze.column(from) - maze.column(to)) > 1
                || Math.abs(maze.row(from) - maze.row(to)) > 1;
    }

    /** The next bend is always in sight. Doubling the stride and then halving it looks at few others. */
    private int farthestInSight(int[] bends, int from) {
        int seen = from + 1;
        int stride = 1;
        while (seen + stride < bends.length && isClear(bends[from], bends[seen + stride])) {
            seen += stride;
            stride *= 2;
        }
        for (stride /= 2; stride > 0; stride /= 2) {
            if (seen + stride < bends.length && isClear(bends[from], bends[seen + stride])) {
                seen += stride;
            }
        }
        return seen;
    }

    /** Whether the line touches only plain open cells, none costlier than the cheapest of the stretch that it replaces. */
    private boolean isClear(int from, int to) {
        Maze maze = grid.maze();
        double cheapest =
                Arrays.stream(cells, from, to + 1).mapToDouble(maze::cost).min().orElseThrow();
        int dx = maze.column(cells[to]) - maze.column(cells[from]);
        int dy = maze.row(cells[to]) - maze.row(cells[from]);
        int columns = Math.abs(dx);
        int rows = Math.abs(dy);
        for (int x = 0, top = 0; x <= columns; x++) {
            // A cell's square meets the line where this measure of its centre is within the sum of the two sides.
            while (2 * ((long) x * rows - (long) top * columns) > columns + rows) {
                top++;
            }
            for (int y = top; y <= rows && 2 * ((long) y * columns - (long) x * rows) <= columns + rows; y++) {
                int cell = cells[from] + maze.cell(x * Integer.signum(dx), y * Integer.signum(dy));
                if (!grid.isOpen(cell)
                        || maze.cost(cell) > cheapest
                        || maze.tile(cell).limitsExits()
                        || (grid.hasNoExit(cell) && cell != cells[to])) {
                    return false;
                }
            }
        }
        return true;
    }
}
