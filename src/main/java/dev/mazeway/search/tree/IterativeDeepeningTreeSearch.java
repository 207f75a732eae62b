package dev.mazeway.search.tree;

import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.SearchResult;
import dev.mazeway.search.Status;
import dev.mazeway.search.frontier.Frontiers;

/**
 * Iterative deepening as Korf (1985) meant it: a depth-first {@link TreeSearch} with the limits 0, 1, 2, … up to {@code maxLimit}. It finds a path of the fewest steps, as
 * breadth-first search does, in memory that is only linear in the depth.
 */
public record IterativeDeepeningTreeSearch(boolean skipsAncestors, int maxLimit) implements SearchAlgorithm {
    @Override
    public SearchResult search(SearchProblem problem, SearchContext context) {
        for (int limit = 0; ; limit++) {
            context.countIteration(limit);
            TreeSearch round = new TreeSearch(Frontiers::stack, skipsAncestors, limit);
            SearchResult result = context.scoped(() -> round.search(problem, context));
            if (result.status() != Status.CUTOFF || limit == maxLimit) {
                return result;
            }
        }
    }
}
