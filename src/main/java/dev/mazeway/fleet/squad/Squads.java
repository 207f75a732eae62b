package dev.mazeway.fleet.squad;

import dev.mazeway.graph.Graph;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Successors;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses a squad's goals. */
public final class Squads {
    private Squads() {}

    /** The {@code count} nodes with the fewest steps to a node, or fewer if there are not so many. Ties go to the lower node. */
    public static int[] nearest(Graph graph, int node, int count, SearchContext context) {
        Set<Integer> nodes = new LinkedHashSet<>();
        Successors edges = new Successors();
        for (Set<Integer> ring = Set.of(node); !ring.isEmpty() && nodes.size() < count; ) {
            nodes.addAll(ring);
            edges.clear();
            ring.forEach(inner -> graph.incoming(inner, edges));
            context.countWork(edges.count());
            ring = IntStream.range(0, edges.count())
                    .mapToObj(edge -> (int) edges.state(edge))
                    .filter(outer -> !nodes.contains(outer))
                    .collect(Collectors.toCollection(TreeSet::new));
        }
        return nodes.stream().limit(count).mapToInt(Integer::intValue).toArray();
    }

    /**
     * For each agent the index of a goal, with the least sum of distances. There is none if they cannot all have one.
     *
     * @param distancesOf gives an agent's distance to each goal
     */
    public static Optional<int[]> assign(int agents, int goals, IntFunction<int[]> distancesOf, SearchContext context) {
        if (goals < agents) {
            return Optional.empty();
        }
        context.reserve((long) agents * goals, Integer.BYTES);
        int[][] matrix = new int[agents][];
        Arrays.setAll(matrix, agent -> context.scoped(() -> distancesOf.apply(agent)));
        return new HungarianMethod(matrix, context).solve();
    }
}
