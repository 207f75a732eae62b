package dev.mazeway.solve;

import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Grid;
import dev.mazeway.path.GoalZones;
import dev.mazeway.path.TurningProblem;

/**
 * A query's places as cells of the grid that is searched.
 *
 * @param hasHeadings whether states are those of a {@link TurningProblem}
 */
record Scene(Frame frame, int[] starts, GoalZones goals, boolean hasHeadings) {
    Grid grid() {
        return goals.grid();
    }

    int[] goalCells() {
        return goals.goals();
    }

    /** Without headings, a state is a cell plus a multiple of the cell count. */
    int cellOf(long state) {
        if (hasHeadings) {
            return TurningProblem.cellOf(state, grid());
        }
        int cellCount = frame.maze().cellCount();
        return (int) (state < cellCount ? state : state % cellCount);
    }

    int[] cellsOf(long[] states) {
        int[] cells = new int[states.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = cellOf(states[i]);
        }
        return cells;
    }
}
