package dev.mazeway.solve;

import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Grid;
import dev.mazeway.path.GoalZones;

/** A query's places as cells of the grid that is searched. */
record Scene(Frame frame, int[] starts, GoalZones goals) {
    Grid grid() {
        return goals.grid();
    }

    int[] goalCells() {
        return goals.goals();
    }

    /** The cell of a state. Every problem packs its state as a cell plus a multiple of the cell count. */
    int cellOf(long state) {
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
