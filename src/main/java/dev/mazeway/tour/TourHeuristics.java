package dev.mazeway.tour;

import com.carrotsearch.hppc.LongDoubleHashMap;
import dev.mazeway.graph.Dijkstra;
import dev.mazeway.graph.Graph;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.order.SpanningTree;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;

/** Consistent heuristics for a {@link TourProblem}, from the distance from every node to every goal. */
public final class TourHeuristics {
    /** An entry of the cache of spanning trees, with the room that its map needs to grow. */
    private static final int BYTES_PER_CACHED_SET = 64;

    private final TourProblem problem;
    private final SearchContext context;
    private final double[][] toGoal;
    private final double[][] between;

    /** What is left to pay after the last goal, from any node and at least from each goal: nothing on an open tour. */
    private final IntToDoubleFunction nodeToEnd;

    private final double[] goalToEnd;
    private final LongDoubleHashMap afterNearest = new LongDoubleHashMap();

    public TourHeuristics(TourProblem problem, SearchContext context) {
        this.problem = problem;
        this.context = context;
        TourSpec spec = problem.spec();
        int count = spec.goals().count();
        Graph graph = spec.graph().withExactSums();
        // With stages, a tour may be deep inside a goal's zone when that goal begins to count.
        int[][] entrances = new int[count][];
        for (int goal = 0; goal < count; goal++) {
            entrances[goal] = spec.stageCount() > 1
                    ? spec.goals().zone(goal, context)
                    : spec.goals().entrances(goal, context);
            context.reserve(entrances[goal].length, Integer.BYTES);
        }
        Function<int[], double[]> costsTo = nodes -> costsTo(nodes, graph, context);
        toGoal = Arrays.stream(entrances).map(costsTo).toArray(double[][]::new);
        if (!spec.finish().isAnywhere()) {
            double[] toEnd = costsTo.apply(spec.finish().nodes());
            nodeToEnd = node -> toEnd[node];
        } else {
            nodeToEnd = node -> 0;
        }
        goalToEnd = Arrays.stream(entrances)
                .mapToDouble(nodes -> least(nodes, nodeToEnd))
                .toArray();
        between = new double[count][count];
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                double[] toA = toGoal[a];
                double[] toB = toGoal[b];
                between[a][b] =
                        Math.min(least(entrances[a], node -> toB[node]), least(entrances[b], node -> toA[node]));
                between[b][a] = between[a][b];
            }
        }
    }

    /** The way to the goal that is farthest, and from there to the end. */
    public double farthest(long state) {
        int node = problem.nodeOf(state);
        double farthest = nodeToEnd.applyAsDouble(node);
        for (long left = problem.goalsLeft(state); left != 0; left &= left - 1) {
            int goal = Long.numberOfTrailingZeros(left);
            farthest = Math.max(farthest, toGoal[goal][node] + goalToEnd[goal]);
        }
        return farthest;
    }

    /** The way to the nearest goal, a spanning tree of the goals left, and the shortest way to the end from any of them. */
    public double spanningTree(long state) {
        int node = problem.nodeOf(state);
        long goalsLeft = problem.goalsLeft(state);
        if (goalsLeft == 0) {
            return nodeToEnd.applyAsDouble(node);
        }
        double nearest = Double.POSITIVE_INFINITY;
        for (long left = goalsLeft; left != 0; left &= left - 1) {
            nearest = Math.min(nearest, toGoal[Long.numberOfTrailingZeros(left)][node]);
        }
        double rest = afterNearest.getOrDefault(goalsLeft, -1);
        if (rest < 0) {
            context.reserve(1, BYTES_PER_CACHED_SET);
            int[] goals = BitSet.valueOf(new long[] {goalsLeft}).stream().toArray();
            rest = SpanningTree.of(goals.length, (a, b) -> between[goals[a]][goals[b]])
                            .weight()
                    + least(goals, goal -> goalToEnd[goal]);
            afterNearest.put(goalsLeft, rest);
        }
        return nearest + rest;
    }

    private static double[] costsTo(int[] nodes, Graph graph, SearchContext context) {
        double[] costs = context.newDoubles(graph.nodeCount());
        context.runScoped(() -> {
            Dijkstra dijkstra = new Dijkstra(graph, context.uncounted(Long.MAX_VALUE));
            dijkstra.settleAll(Dijkstra.Way.TO_SOURCES, nodes);
            Arrays.setAll(costs, dijkstra::cost);
        });
        return costs;
    }

    private static double least(int[] among, IntToDoubleFunction cost) {
        return Arrays.stream(among).mapToDouble(cost).min().orElse(Double.POSITIVE_INFINITY);
    }
}
