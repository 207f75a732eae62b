package dev.mazeway.path;

import dev.mazeway.maze.Grid;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.Successors;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Walk from any start to any end. A state is a cell. */
public final class PathProblem implements SearchProblem {
    private final Grid grid;
    private final int[] starts;
    private final IntPredicate isEnd;

    public PathProblem(Grid grid, int[] starts, IntPredicate isEnd) {
        this.grid = grid;
        this.starts = starts;
        this.isEnd = isEnd;
    }

    @Override
    public long[] initialStates() {
        return Arrays.stream(starts).asLongStream().toArray();
    }

    @Override
    public boolean isGoal(long state) {
        return isEnd.test((int) state);
    }

    @Override
    public void successors(long state, Successors out) {
        int cell = (int) state;
        for (int moves = grid.moves(cell); moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            int next = grid.neighbour(cell, direction);
            out.add(next, grid.stepCost(next, direction));
        }
    }

    @Override
    public long stateCount() {
        return grid.maze().cellCount();
    }
}
