package dev.mazeway.graph;

import dev.mazeway.search.SearchContext;
import java.util.Arrays;

/** Measures the least costs from one place to many, again and again in the same memory. */
public interface OneToMany {

    /** For each target, the least cost from any of the distinct sources; infinity if there is no path. It stops once all are known. */
    double[] costs(int[] sources, int[] targets);

    /** Makes a search that will be asked only for costs to some of the given distinct targets. */
    @FunctionalInterface
    interface Factory {
        OneToMany to(int[] targets, SearchContext context);
    }

    static OneToMany byDijkstra(Graph graph, SearchContext context) {
        Dijkstra dijkstra = new Dijkstra(graph, context);
        return (sources, targets) -> {
            dijkstra.restart(Dijkstra.Way.FROM_SOURCES, sources);
            int known = 0;
            do {
                while (known < targets.length && Double.isFinite(dijkstra.cost(targets[known]))) {
                    known++;
                }
            } while (known < targets.length && dijkstra.next() != Dijkstra.DONE);
            return Arrays.stream(targets).mapToDouble(dijkstra::cost).toArray();
        };
    }
}
