package dev.mazeway.path;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Goals, each reached from any cell within {@code radius} steps of it, counted as if there were no walls. A goal is known
 * by its index.
 */
public record GoalZones(Grid grid, int[] goals, int radius) {
    public int count() {
        return goals.length;
    }

    /** The fewest steps that could lead from a cell into a goal's zone; 0 or less inside it. */
    public int stepsOutside(int goal, int cell) {
        Maze maze = grid.maze();
        int columns = Math.abs(maze.column(cell) - maze.column(goals[goal]));
        int rows = Math.abs(maze.row(cell) - maze.row(goals[goal]));
        return (grid.movement().hasDiagonals() ? Math.max(columns, rows) : columns + rows) - radius;
    }

    public boolean covers(int goal, int cell) {
        return radius == 0 ? goals[goal] == cell : stepsOutside(goal, cell) <= 0;
    }

    /** The open cells on the edge of a goal's zone. A walk from outside enters it at one of them. */
    public int[] rim(int goal) {
        Maze maze = grid.maze();
        int column = maze.column(goals[goal]);
        IntArrayList rim = new IntArrayList();
        forEachRow(goal, (row, reach) -> {
            boolean isWholeRow = Math.abs(row - maze.row(goals[goal])) == radius;
            long first = isWholeRow ? Math.max(0, column - reach) : column - reach;
            for (long x = first; x <= Math.min(column + reach, maze.width() - 1); x += isWholeRow ? 1 : 2 * reach) {
                if (x >= 0 && grid.isOpen(maze.cell((int) x, row))) {
                    rim.add(maze.cell((int) x, row));
                }
            }
        });
        return rim.toArray();
    }

    /** The open cells that reach some goal. */
    public CellSet ends(SearchContext context) {
        Maze maze = grid.maze();
        if (radius == 0) {
            return new CellSet(Arrays.stream(goals).filter(grid::isOpen).toArray());
        }
        BitSet zones = new BitSet();
        for (int goal = 0; goal < goals.length; goal++) {
            int column = maze.column(goals[goal]);
            forEachRow(goal, (row, reach) -> {
                context.work(1);
                zones.set(
                        maze.cell((int) Math.max(0, column - reach), row),
                        maze.cell((int) Math.min(maze.width(), column + reach + 1), row));
            });
        }
        context.reserve(3L * Integer.BYTES * zones.cardinality());
        return new CellSet(zones.stream().filter(grid::isOpen).toArray());
    }

    private interface RowOfZone {
        /** The zone extends {@code reach} columns to each side of its goal in this row. */
        void accept(int row, long reach);
    }

    private void forEachRow(int goal, RowOfZone action) {
        int centre = grid.maze().row(goals[goal]);
        long last = Math.min(grid.maze().height() - 1, (long) centre + radius);
        for (int row = Math.max(0, centre - radius); row <= last; row++) {
            action.accept(row, grid.movement().hasDiagonals() ? radius : radius - Math.abs(row - centre));
        }
    }
}
