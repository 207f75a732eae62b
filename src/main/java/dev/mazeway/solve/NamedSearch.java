package dev.mazeway.solve;

import dev.mazeway.search.BestFirstSearch;
import dev.mazeway.search.BlindSearch;
import dev.mazeway.search.DepthLimitedSearch;
import dev.mazeway.search.Duplicates;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.IterativeDeepeningSearch;
import dev.mazeway.search.Order;
import dev.mazeway.search.SearchAlgorithm;
import java.util.Objects;
import java.util.function.Supplier;

/** The search loops by name. They run on any problem. */
final class NamedSearch {
    private NamedSearch() {}

    /** Searches by a method; only the informed ones ask for the heuristic. */
    static SearchAlgorithm of(Query.Method method, Supplier<Heuristic> heuristic) {
        if (method.convention() == Convention.BERKELEY) {
            return new BestFirstSearch(berkeleyOrder(method, heuristic), Duplicates.KEEP);
        }
        int depthLimit = Objects.requireNonNullElse(method.depthLimit(), Integer.MAX_VALUE);
        return switch (method.algorithm()) {
            case BFS -> BlindSearch.BREADTH_FIRST;
            case DFS -> BlindSearch.DEPTH_FIRST;
            case DLS -> new DepthLimitedSearch(depthLimit);
            case IDS -> new IterativeDeepeningSearch(depthLimit);
            case UCS, CLOSEST_GOAL -> BestFirstSearch.UNIFORM_COST;
            case GREEDY -> new BestFirstSearch(Order.leastEstimate(heuristic.get()));
            case ASTAR -> new BestFirstSearch(Order.leastTotal(heuristic.get().times(method.weight())));
            default -> throw new IllegalArgumentException(method.algorithm() + " is not a search loop");
        };
    }

    /** The course has one loop, which tests for the goal late, and varies only its frontier. */
    private static Order berkeleyOrder(Query.Method method, Supplier<Heuristic> heuristic) {
        return switch (method.algorithm()) {
            case BFS -> Order.OLDEST_FIRST;
            case DFS -> Order.NEWEST_FIRST;
            case UCS, CLOSEST_GOAL -> Order.leastTotalThenOldest(Heuristic.ZERO);
            case GREEDY -> Order.leastEstimate(heuristic.get());
            case ASTAR -> Order.leastTotalThenOldest(heuristic.get().times(method.weight()));
            default -> throw new IllegalArgumentException(method.algorithm() + " is not in the course");
        };
    }
}
