package dev.mazeway.search.frontier;

import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import java.util.Objects;

/**
 * Makes the frontier that an algorithm asks for. With its usual ties that is a plain queue, stack or heap. With another rule
 * for ties, or to record steps, it is a {@link SortedFrontier} with the same priorities.
 */
public final class Frontiers {
    private Frontiers() {}

    /** The shallowest node goes first, and among equals usually the oldest. */
    public static Frontier queue(SearchContext context) {
        return isPlain(TieBreak.OLDEST, context.frontierOptions())
                ? new DequeFrontier(context.newDeque(), /* isNewestFirst= */ false)
                : sorted((depth, g, h) -> depth, Heuristic.ZERO, TieBreak.OLDEST, context);
    }

    /** The deepest node goes first, and among equals usually the newest. */
    public static Frontier stack(SearchContext context) {
        return isPlain(TieBreak.NEWEST, context.frontierOptions())
                ? new DequeFrontier(context.newDeque(), /* isNewestFirst= */ true)
                : sorted((depth, g, h) -> -depth, Heuristic.ZERO, TieBreak.NEWEST, context);
    }

    /** The least f goes first, and among equals usually the oldest. */
    public static Frontier priorityQueue(Evaluation f, Heuristic heuristic, SearchContext context) {
        return isPlain(TieBreak.OLDEST, context.frontierOptions())
                ? new PriorityFrontier(f, heuristic, context)
                : sorted((depth, g, h) -> f.f(g, h), heuristic, TieBreak.OLDEST, context);
    }

    /** The least f goes first, and among equals usually one near the goal. */
    public static Frontier aStarQueue(Evaluation f, Heuristic heuristic, SearchContext context) {
        return context.frontierOptions().tieBreak() == null
                ? new AStarFrontier(f, heuristic, context)
                : priorityQueue(f, heuristic, context);
    }

    private static boolean isPlain(TieBreak usual, FrontierOptions options) {
        return options.steps() == null && (options.tieBreak() == null || options.tieBreak() == usual);
    }

    private static Frontier sorted(
            SortedFrontier.Priority priority, Heuristic own, TieBreak usual, SearchContext context) {
        FrontierOptions options = context.frontierOptions();
        TieBreak tieBreak = Objects.requireNonNullElse(options.tieBreak(), usual);
        Heuristic heuristic = tieBreak == TieBreak.LOWEST_H && own.equals(Heuristic.ZERO)
                ? options.heuristic().get()
                : own;
        return new SortedFrontier(priority, heuristic, tieBreak, context);
    }
}
