package dev.mazeway.tour;

import dev.mazeway.maze.Grid;
import dev.mazeway.path.CellSet;
import dev.mazeway.search.Run;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.Successors;

/** A tour as a search problem. A state is a cell plus the cell count times the set of goals left, one bit a goal. */
public final class TourProblem implements SearchProblem {
    public static final int MOST_GOALS = 32;

    /** A search meets few of a tour's states, so arrays for all of them pay only while they are small. */
    private static final long MOST_NUMBERED_STATES = 1 << 20;

    private final Errand errand;
    private final Grid grid;
    private final long cellCount;
    private final CellSet ends;

    public TourProblem(Errand errand, Run run) {
        this.errand = errand;
        this.grid = errand.grid();
        this.cellCount = grid.maze().cellCount();
        this.ends = errand.zones().ends(run);
    }

    @Override
    public long[] initialStates() {
        return new long[] {arrive(errand.start(), (1L << errand.zones().count()) - 1)};
    }

    @Override
    public boolean isGoal(long state) {
        return errand.closed() ? state == errand.start() : state < cellCount;
    }

    @Override
    public void successors(long state, Successors out) {
        int cell = cell(state);
        long left = goalsLeft(state);
        for (int moves = grid.moves(cell); moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            int next = grid.neighbour(cell, direction);
            out.add(arrive(next, left), grid.stepCost(next, direction));
        }
    }

    @Override
    public long stateCount() {
        long count = cellCount << errand.zones().count();
        return count <= MOST_NUMBERED_STATES ? count : SPARSE;
    }

    Errand errand() {
        return errand;
    }

    int cell(long state) {
        return (int) (state % cellCount);
    }

    long goalsLeft(long state) {
        return state / cellCount;
    }

    private long arrive(int cell, long leftBefore) {
        long left = leftBefore;
        for (long rest = ends.contains(cell) ? left : 0; rest != 0; rest &= rest - 1) {
            if (errand.zones().covers(Long.numberOfTrailingZeros(rest), cell)) {
                left ^= Long.lowestOneBit(rest);
            }
        }
        return cell + cellCount * left;
    }
}
