package dev.mazeway.tour;

import com.carrotsearch.hppc.LongDoubleHashMap;
import dev.mazeway.maze.Grid;
import dev.mazeway.path.StepCosts;
import dev.mazeway.path.Sweep;
import dev.mazeway.search.Run;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Consistent heuristics for a {@link TourProblem}, from the maze distance of every cell to every goal. */
public final class TourHeuristics {
    /** An entry of the cache of spanning trees, with the room that its map needs to grow. */
    private static final int BYTES_PER_CACHED_SET = 64;

    private final TourProblem problem;
    private final Run run;
    private final double[][] toGoal;
    private final double[][] between;

    /** What is left to pay after the last goal, from any cell and at least from each goal: nothing on an open tour. */
    private final IntToDoubleFunction home;

    private final double[] homeFromGoal;
    private final LongDoubleHashMap afterNearest = new LongDoubleHashMap();

    public TourHeuristics(TourProblem problem, Run run) {
        this.problem = problem;
        this.run = run;
        Errand errand = problem.errand();
        int count = errand.zones().count();
        run.reserve((long) Double.BYTES * errand.grid().maze().cellCount() * (count + (errand.closed() ? 1 : 0)));
        Grid grid = errand.grid();
        StepCosts asSearched = new StepCosts(
                grid::stepCost, grid.maze().leastCost(), 2 * grid.maze().greatestCost());
        Sweep sweep = new Sweep(grid, asSearched, run.aside());
        int[][] rims = IntStream.range(0, count).mapToObj(errand.zones()::rim).toArray(int[][]::new);
        toGoal = Arrays.stream(rims).map(rim -> costsTo(rim, sweep, grid)).toArray(double[][]::new);
        if (errand.closed()) {
            double[] toStart = costsTo(new int[] {errand.start()}, sweep, grid);
            home = cell -> toStart[cell];
        } else {
            home = cell -> 0;
        }
        homeFromGoal = Arrays.stream(rims).mapToDouble(rim -> least(rim, home)).toArray();
        between = new double[count][count];
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                double[] toA = toGoal[a];
                double[] toB = toGoal[b];
                between[a][b] = Math.min(least(rims[a], cell -> toB[cell]), least(rims[b], cell -> toA[cell]));
                between[b][a] = between[a][b];
            }
        }
    }

    /** The way to the goal that is farthest, and home from there. */
    public double farthest(long state) {
        int cell = problem.cell(state);
        double farthest = home.applyAsDouble(cell);
        for (long left = problem.goalsLeft(state); left != 0; left &= left - 1) {
            int goal = Long.numberOfTrailingZeros(left);
            farthest = Math.max(farthest, toGoal[goal][cell] + homeFromGoal[goal]);
        }
        return farthest;
    }

    /** The way to the nearest goal, a spanning tree of the goals left, and the shortest way home from any of them. */
    public double spanningTree(long state) {
        int cell = problem.cell(state);
        long goalsLeft = problem.goalsLeft(state);
        if (goalsLeft == 0) {
            return home.applyAsDouble(cell);
        }
        double nearest = Double.POSITIVE_INFINITY;
        for (long left = goalsLeft; left != 0; left &= left - 1) {
            nearest = Math.min(nearest, toGoal[Long.numberOfTrailingZeros(left)][cell]);
        }
        double rest = afterNearest.getOrDefault(goalsLeft, -1);
        if (rest < 0) {
            run.reserve(BYTES_PER_CACHED_SET);
            int[] goals = BitSet.valueOf(new long[] {goalsLeft}).stream().toArray();
            rest = SpanningTree.of(goals.length, (a, b) -> between[goals[a]][goals[b]])
                            .weight()
                    + least(goals, goal -> homeFromGoal[goal]);
            afterNearest.put(goalsLeft, rest);
        }
        return nearest + rest;
    }

    private static double[] costsTo(int[] cells, Sweep sweep, Grid grid) {
        sweep.restart(Sweep.Way.TO_SOURCES, cells);
        sweep.finish();
        return IntStream.range(0, grid.maze().cellCount())
                .mapToDouble(sweep::cost)
                .toArray();
    }

    private static double least(int[] among, IntToDoubleFunction cost) {
        return Arrays.stream(among).mapToDouble(cost).min().orElse(Double.POSITIVE_INFINITY);
    }
}
