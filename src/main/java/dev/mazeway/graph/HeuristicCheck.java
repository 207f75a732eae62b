package dev.mazeway.graph;

import dev.mazeway.search.SearchContext;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Where a heuristic is not admissible, and where it is not consistent.
 *
 * @param overestimated the nodes whose h exceeds their least cost to a goal
 * @param inconsistent the edges along which h falls by more than they cost, each pair of nodes once
 */
public record HeuristicCheck(int[] overestimated, List<Edge> inconsistent) {
    public record Edge(int from, int to) {}

    /** Takes one run of Dijkstra's algorithm from the goals. */
    public static HeuristicCheck of(Graph graph, double[] h, int[] goals, SearchContext context) {
        Dijkstra toGoals = new Dijkstra(graph, context).settleAll(Dijkstra.Way.TO_SOURCES, goals);
        Set<Edge> inconsistent = new LinkedHashSet<>();
        IntStream.range(0, graph.nodeCount())
                .forEach(from -> graph.outgoing(from, (to, action, cost) -> {
                    if (Costs.exceeds(h[from], cost + h[(int) to])) {
                        inconsistent.add(new Edge(from, (int) to));
                    }
                }));
        return new HeuristicCheck(
                IntStream.range(0, graph.nodeCount())
                        .filter(node -> Costs.exceeds(h[node], toGoals.cost(node)))
                        .toArray(),
                List.copyOf(inconsistent));
    }

    public boolean isAdmissible() {
        return overestimated.length == 0;
    }

    /** Consistency implies admissibility only if h is 0 at the goals, so both are asked for. */
    public boolean isConsistent() {
        return isAdmissible() && inconsistent.isEmpty();
    }
}
