package dev.mazeway.fleet.squad;

import dev.mazeway.fleet.model.Distances;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.Optional;

/** Chooses a squad's goals, in the node numbers of a roadmap. */
public final class Squads {
    private Squads() {}

    /** The {@code count} nodes with the least distances, or fewer if there are not so many. Ties go to the lower node. */
    public static int[] nearest(Distances distances, int nodes, int count, SearchContext context) {
        context.reserve(nodes, Long.BYTES);
        long[] keys = new long[nodes];
        Arrays.setAll(keys, node -> ((long) distances.at(node) << Integer.SIZE) | node);
        Arrays.sort(keys);
        context.countWork(nodes);
        return Arrays.stream(keys)
                .limit(count)
                .mapToInt(key -> (int) key)
                .filter(node -> distances.at(node) < Distances.UNREACHABLE)
                .toArray();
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
