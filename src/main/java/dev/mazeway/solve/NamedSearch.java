package dev.mazeway.solve;

import dev.mazeway.search.BestFirstSearch;
import dev.mazeway.search.BlindSearch;
import dev.mazeway.search.DepthLimitedSearch;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.IterativeDeepeningSearch;
import dev.mazeway.search.Order;
import dev.mazeway.search.SearchAlgorithm;
import java.util.Objects;
import java.util.function.Supplier;

/** The search loops by name. They run on any problem. */
final class NamedSearch {
    private NamedSearch() {}

    /** The loop for a method; only the informed ones ask for the heuristic. */
    static SearchAlgorithm of(Query.Method method, Supplier<Heuristic> heuristic) {
        int depthLimit = Objects.requireNonNullElse(method.depthLimit(), Integer.MAX_VALUE);
        return switch (method.algorithm()) {
            case BFS -> BlindSearch.BREADTH_FIRST;
            case DFS -> BlindSearch.DEPTH_FIRST;
            case DLS -> new DepthLimitedSearch(depthLimit);
            case IDS -> new IterativeDeepeningSearch(depthLimit);
            case UCS -> new BestFirstSearch(Order.leastTotalThenOldest(Heuristic.ZERO));
            case GREEDY -> new BestFirstSearch(Order.leastEstimate(heuristic.get()));
            case ASTAR -> new BestFirstSearch(Order.leastTotal(heuristic.get().times(method.weight())));
            default -> throw new IllegalArgumentException(method.algorithm() + " is not a search loop");
        };
    }

    static boolean findsLeastCost(Query.Method method, boolean stepsCostTheSame, boolean heuristicIsConsistent) {
        return switch (method.algorithm()) {
            case BFS, IDS -> stepsCostTheSame;
            case UCS -> true;
            case ASTAR -> heuristicIsConsistent && method.weight() == 1;
            default -> false;
        };
    }
}
