package dev.mazeway.tour.order;

import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Stops;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A cost that no tour beats, after Held and Karp (1970). A tour is a spanning tree of the goals, plus a leg from the start
 * and one to the end, in which every goal has two legs. The bound drops that last rule, and adds a penalty for breaking it (a Lagrangian relaxation).
 */
public final class LowerBound {
    /** Edges that all rounds together may look at. */
    private static final long WORK = 60_000_000;

    private static final int EDGES_PER_STEP = 16;
    private static final int MAX_ROUNDS = 400;
    private static final double LAST_STEP_SHARE = 0.002;

    private final double[][] between;
    private final double[] fromStart;
    private final double[] toEnd;

    /** Every entrance must be a stop. */
    public LowerBound(DistanceMatrix legs, SearchContext context) {
        int[][] ofGoal = legs.stops().ofGoal();
        int[] start = {Stops.START};
        fromStart = Arrays.stream(ofGoal)
                .mapToDouble(goal -> least(start, goal, legs))
                .toArray();
        toEnd = Arrays.stream(ofGoal)
                .mapToDouble(goal -> Arrays.stream(goal)
                        .mapToDouble(legs::toEndAtLeast)
                        .min()
                        .orElseThrow())
                .toArray();
        between = context.newDoubles(ofGoal.length, ofGoal.length);
        for (int a = 0; a < ofGoal.length; a++) {
            for (int b = 0; b < a; b++) {
                between[a][b] = Math.min(least(ofGoal[a], ofGoal[b], legs), least(ofGoal[b], ofGoal[a], legs));
                between[b][a] = between[a][b];
            }
        }
    }

    /** Raises the bound by subgradient steps, which aim at the cost of a known tour. It is exact but for rounding. */
    public double below(double tourCost, SearchContext context) {
        int goals = between.length;
        int rounds = (int) Math.max(1, Math.min(MAX_ROUNDS, 2 * WORK / ((long) goals * goals)));
        double[] penalties = new double[goals];
        // Where zones overlap the tree weighs nothing, but the farthest goal is still to be reached.
        double best = IntStream.range(0, goals)
                .mapToDouble(goal -> fromStart[goal] + toEnd[goal])
                .max()
                .orElseThrow();
        for (int round = 0; round < rounds; round++) {
            context.countWork((long) goals * goals / EDGES_PER_STEP);
            SpanningTree tree = SpanningTree.of(goals, (a, b) -> between[a][b] + penalties[a] + penalties[b]);
            int first = cheapest(fromStart, penalties);
            int last = cheapest(toEnd, penalties);
            int[] degrees = tree.degrees();
            degrees[first]++;
            degrees[last]++;
            double bound = tree.weight()
                    + fromStart[first]
                    + penalties[first]
                    + toEnd[last]
                    + penalties[last]
                    - 2 * Arrays.stream(penalties).sum();
            best = Math.max(best, bound);
            int squaredNorm = Arrays.stream(degrees)
                    .map(degree -> (degree - 2) * (degree - 2))
                    .sum();
            if (squaredNorm == 0) {
                break;
            }
            double step = Math.pow(LAST_STEP_SHARE, (double) round / rounds) * (tourCost - bound) / squaredNorm;
            Arrays.setAll(penalties, goal -> penalties[goal] + step * (degrees[goal] - 2));
        }
        return best;
    }

    private static int cheapest(double[] legs, double[] penalties) {
        int cheapest = 0;
        for (int goal = 1; goal < legs.length; goal++) {
            cheapest = legs[goal] + penalties[goal] < legs[cheapest] + penalties[cheapest] ? goal : cheapest;
        }
        return cheapest;
    }

    private static double least(int[] from, int[] to, DistanceMatrix legs) {
        double least = Double.POSITIVE_INFINITY;
        for (int a : from) {
            for (int b : to) {
                least = Math.min(least, legs.atLeast(a, b));
            }
        }
        return least;
    }
}
