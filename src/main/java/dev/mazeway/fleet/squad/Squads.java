package dev.mazeway.fleet.squad;

import dev.mazeway.fleet.model.Distances;
import dev.mazeway.graph.Graph;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Successors;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses a squad's goals, in the node numbers of a roadmap. */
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

    /** A goal for each start, with the least sum of distances, or none if there is no such assignment. */
    public static Optional<int[]> assign(int[] starts, int[] goals, Distances.Factory tables, SearchContext context) {
        if (goals.length < starts.length) {
            return Optional.empty();
        }
        context.reserve((long) starts.length * goals.length, Integer.BYTES);
        int[][] matrix = new int[starts.length][];
        for (int agent = 0; agent < starts.length; agent++) {
            int start = starts[agent];
            matrix[agent] = context.scoped(
                    () -> Arrays.stream(goals).map(tables.from(start)::at).toArray());
        }
        return new HungarianMethod(matrix, context)
                .solve()
                .map(columns ->
                        Arrays.stream(columns).map(column -> goals[column]).toArray());
    }
}
