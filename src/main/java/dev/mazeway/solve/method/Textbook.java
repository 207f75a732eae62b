package dev.mazeway.solve.method;

import static dev.mazeway.solve.method.Feature.BERKELEY;
import static dev.mazeway.solve.method.Feature.MAX_COST;
import static dev.mazeway.solve.method.Feature.PARTIAL;
import static dev.mazeway.solve.method.Feature.STEPS;
import static dev.mazeway.solve.method.Feature.SUCCESSOR_ORDER;
import static dev.mazeway.solve.method.Feature.TIE_BREAK;
import static dev.mazeway.solve.method.Feature.TREE_SEARCH;
import static dev.mazeway.solve.method.Feature.TURN_COST;

import dev.mazeway.search.AStarSearch;
import dev.mazeway.search.BerkeleySearch;
import dev.mazeway.search.BidirectionalSearch;
import dev.mazeway.search.BreadthFirstSearch;
import dev.mazeway.search.DepthFirstSearch;
import dev.mazeway.search.DepthLimitedSearch;
import dev.mazeway.search.GreedyBestFirstSearch;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.IterativeDeepeningAStarSearch;
import dev.mazeway.search.IterativeDeepeningSearch;
import dev.mazeway.search.RecursiveBestFirstSearch;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.UniformCostSearch;
import dev.mazeway.search.frontier.Frontier;
import dev.mazeway.search.frontier.Frontiers;
import dev.mazeway.search.tree.IterativeDeepeningTreeSearch;
import dev.mazeway.search.tree.TreeSearch;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Convention;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.RepeatedStates;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** The algorithms of the package {@code search}, by the names that callers use. */
public final class Textbook {
    private Textbook() {}

    /** What an algorithm can do that others cannot. */
    public static Set<Feature> features(Algorithm algorithm) {
        return switch (algorithm) {
            case UCS, ASTAR ->
                EnumSet.of(TURN_COST, STEPS, SUCCESSOR_ORDER, PARTIAL, TREE_SEARCH, TIE_BREAK, BERKELEY, MAX_COST);
            case BFS, DFS, GREEDY ->
                EnumSet.of(TURN_COST, STEPS, SUCCESSOR_ORDER, PARTIAL, TREE_SEARCH, TIE_BREAK, BERKELEY);
            case DLS, IDS -> EnumSet.of(TURN_COST, STEPS, SUCCESSOR_ORDER, PARTIAL, TREE_SEARCH, TIE_BREAK);
            case IDA_STAR, RBFS -> EnumSet.of(TURN_COST, STEPS, SUCCESSOR_ORDER);
            case BIDIRECTIONAL -> EnumSet.of(STEPS, SUCCESSOR_ORDER);
            case AUTO -> EnumSet.of(TURN_COST, PARTIAL, MAX_COST);
            case JPS, CLOSEST_GOAL -> EnumSet.noneOf(Feature.class);
        };
    }

    /** Only the informed algorithms ask for the heuristic, which may take long to prepare. */
    public static SearchAlgorithm algorithm(Algorithm algorithm, ResolvedQuery query, Supplier<Heuristic> heuristic) {
        Query.Strategy strategy = query.strategy();
        double weight = strategy.weightInUse();
        int depthLimit = Objects.requireNonNullElse(strategy.depthLimit(), Integer.MAX_VALUE);
        if (strategy.convention() == Convention.BERKELEY) {
            return new BerkeleySearch(frontier(algorithm, weight, heuristic));
        }
        if (strategy.isTreeSearch()) {
            boolean skipsAncestors = strategy.repeatedStates() == RepeatedStates.SKIP_ANCESTORS;
            return algorithm == Algorithm.IDS
                    ? new IterativeDeepeningTreeSearch(skipsAncestors, depthLimit)
                    : new TreeSearch(frontier(algorithm, weight, heuristic), skipsAncestors, depthLimit);
        }
        return switch (algorithm) {
            case BFS -> new BreadthFirstSearch();
            case DFS -> new DepthFirstSearch();
            case DLS -> new DepthLimitedSearch(depthLimit);
            case IDS -> new IterativeDeepeningSearch(depthLimit);
            case UCS, CLOSEST_GOAL -> new UniformCostSearch();
            case GREEDY -> new GreedyBestFirstSearch(heuristic.get());
            case ASTAR ->
                new AStarSearch(
                        heuristic.get(), weight, query.world().textbookRules().reopening());
            case BIDIRECTIONAL -> new BidirectionalSearch();
            case IDA_STAR -> new IterativeDeepeningAStarSearch(heuristic.get(), weight);
            case RBFS -> new RecursiveBestFirstSearch(heuristic.get(), weight);
            case AUTO, JPS -> throw new IllegalArgumentException(algorithm + " is no textbook algorithm");
        };
    }

    /** For the searches in which only the frontier varies. */
    private static Function<SearchContext, Frontier> frontier(
            Algorithm algorithm, double weight, Supplier<Heuristic> informed) {
        Heuristic heuristic = algorithm.usesHeuristic() ? informed.get() : Heuristic.ZERO;
        return switch (algorithm) {
            case BFS -> Frontiers::queue;
            case DFS, DLS -> Frontiers::stack;
            case GREEDY -> context -> Frontiers.priorityQueue((g, h) -> h, heuristic, context);
            case ASTAR -> context -> Frontiers.priorityQueue((g, h) -> g + weight * h, heuristic, context);
            default -> context -> Frontiers.priorityQueue((g, h) -> g, heuristic, context);
        };
    }
}
