package dev.mazeway.search;

import dev.mazeway.search.frontier.Frontier;
import dev.mazeway.search.frontier.Frontiers;
import dev.mazeway.search.frontier.TieBreak;
import dev.mazeway.search.memory.SearchTree;

/**
 * A* expands the node whose whole path looks cheapest. It ranks nodes by f = g + h, where g is the cost of the path so far and
 * h estimates the cost that is left (Hart, Nilsson and Raphael 1968). With h = 0 it is {@link UniformCostSearch}, and the
 * better h is, the fewer nodes it expands.
 *
 * <p>Its path costs the least if h is admissible, that is, never too high. For that it must expand a node again when it finds
 * a cheaper path to it, which happens only if h is not consistent.
 *
 * <p>Among nodes of equal f, the caller's {@link TieBreak} decides. On a named graph that is the oldest node by default. On a
 * maze the default is the rule of {@link AStarFrontier}, which prefers nodes near the goal. There, a search for one goal with
 * the default heuristic runs faster code in the package {@code grid} instead of this class. If all cells cost the same, that code leaves out the comparison of h, as docs/algorithms.md describes.
 */
public final class AStarSearch extends BestFirstSearch {
    /** Whether a node that was expanded goes back into the frontier when a cheaper path to it is found. */
    public enum Reopening {
        ALLOWED,
        NEVER
    }

    private final Heuristic heuristic;
    private final double weight;
    private final Reopening reopening;

    public AStarSearch(Heuristic heuristic) {
        this(heuristic, 1, Reopening.ALLOWED);
    }

    /** Weighted A*, with f = g + weight × h. With a consistent h, its path costs at most {@code weight} times the least. */
    public AStarSearch(Heuristic heuristic, double weight, Reopening reopening) {
        this.heuristic = heuristic;
        this.weight = weight;
        this.reopening = reopening;
    }

    /** For an h that is known to be consistent, so that rounding errors alone could reopen a node. */
    public static AStarSearch withConsistent(Heuristic heuristic) {
        return new AStarSearch(heuristic, 1, Reopening.NEVER);
    }

    @Override
    Frontier newFrontier(SearchContext context) {
        return Frontiers.aStarQueue((g, h) -> g + weight * h, heuristic, context);
    }

    @Override
    boolean acceptsCheaperPath(int node, SearchTree tree) {
        return reopening == Reopening.ALLOWED || !tree.isExpanded(node);
    }
}
