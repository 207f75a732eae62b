package dev.mazeway.tour;

import dev.mazeway.maze.Grid;
import dev.mazeway.path.CellSet;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.Successors;

/** A tour as a search problem. A state is a cell plus the cell count times the set of goals left, one bit a goal. */
public final class TourProblem implements SearchProblem {
    public static final int MOST_GOALS = 32;

    /** A search meets few of a tour's states, so arrays for all of them pay only while they are small. */
    private static final long MOST_NUMBERED_STATES = 1 << 20;

    private final TourSpec spec;
    private final Grid grid;
    private final long cellCount;
    private final CellSet ends;

    public TourProblem(TourSpec spec, SearchContext context) {
        this.spec = spec;
        this.grid = spec.grid();
        this.cellCount = grid.maze().cellCount();
        this.ends = spec.zones().ends(context);
    }

    @Override
    public long[] initialStates() {
        return new long[] {arrive(spec.start(), (1L << spec.zones().count()) - 1)};
    }

    @Override
    public boolean isGoal(long state) {
        return spec.closed() ? state == spec.start() : state < cellCount;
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
        long count = cellCount << spec.zones().count();
        return count <= MOST_NUMBERED_STATES ? count : SPARSE;
    }

    TourSpec spec() {
        return spec;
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
            if (spec.zones().covers(Long.numberOfTrailingZeros(rest), cell)) {
                left ^= Long.lowestOneBit(rest);
            }
        }
        return cell + cellCount * left;
    }
}
