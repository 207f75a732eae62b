package dev.mazeway.path;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Turning;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.Successors;
import java.util.Arrays;

/**
 * A path problem in which turns cost. The cheapest way to a cell may then face the wrong way, so the heading is part of
 * the state: a state is a cell and a heading. The headings of one cell have adjacent numbers, so that they lie together
 * in the search tree.
 */
public final class TurningProblem implements SearchProblem {
    private final Grid grid;
    private final int[] starts;
    private final CellSet ends;
    private final int cellCount;

    /** The headings are the directions that can be walked, and one more for a start that faces none of them. */
    private final int otherHeading;

    private final int firstHeading;
    private final double[][] turnCosts;

    public TurningProblem(Grid grid, int[] starts, CellSet ends, Turning turning) {
        this.grid = grid;
        this.starts = starts;
        this.ends = ends;
        this.cellCount = grid.maze().cellCount();
        this.otherHeading = grid.movement().directionCount();
        Direction faced = turning.heading();
        this.firstHeading = faced == null ? otherHeading : Math.min(faced.ordinal(), otherHeading);
        this.turnCosts = new double[otherHeading + 1][otherHeading];
        for (int heading = 0; heading <= otherHeading; heading++) {
            Direction before = heading == otherHeading ? faced : Direction.of(heading);
            Arrays.setAll(turnCosts[heading], step -> turning.cost(before, Direction.of(step)));
        }
    }

    /** A heuristic over cells, as one over this problem's states. Turns only add cost, so it stays consistent. */
    public Heuristic ignoringHeading(Heuristic overCells) {
        return state -> overCells.estimate(cellOf(state, grid));
    }

    @Override
    public long[] initialStates() {
        return Arrays.stream(starts)
                .mapToLong(start -> state(start, firstHeading))
                .toArray();
    }

    @Override
    public boolean isGoal(long state) {
        return ends.contains(cellOf(state, grid));
    }

    @Override
    public void successors(long state, Successors out) {
        int cell = cellOf(state, grid);
        double[] turns = turnCosts[state < state(0, otherHeading) ? (int) state & (otherHeading - 1) : otherHeading];
        for (int moves = grid.moves(cell); moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            int next = grid.neighbour(cell, direction);
            out.add(state(next, direction), grid.stepCost(next, direction) + turns[direction]);
        }
    }

    @Override
    public long stateCount() {
        return state(cellCount, otherHeading);
    }

    /** Only starts have the other heading, so its states come after all the rest. */
    private long state(int cell, int heading) {
        return heading == otherHeading ? (long) cellCount * otherHeading + cell : (long) cell * otherHeading + heading;
    }

    public static int cellOf(long state, Grid grid) {
        int headingBits = Integer.numberOfTrailingZeros(grid.movement().directionCount());
        long firstOfOtherHeading = (long) grid.maze().cellCount() << headingBits;
        return (int) (state < firstOfOtherHeading ? state >> headingBits : state - firstOfOtherHeading);
    }
}
