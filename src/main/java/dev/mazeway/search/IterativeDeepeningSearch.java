package dev.mazeway.search;

import dev.mazeway.search.memory.SearchTree;

/** Depth-limited search with the limits 0, 1, 2, … up to {@code lastLimit}, so the path found has the fewest steps. */
public record IterativeDeepeningSearch(int lastLimit) implements SearchAlgorithm {
    @Override
    public Outcome search(SearchProblem problem, SearchTree tree, SearchContext context) {
        for (int limit = 0; ; limit++) {
            context.beginIteration();
            tree.clear();
            SearchAlgorithm round = new DepthLimitedSearch(limit);
            Outcome outcome = context.scoped(() -> round.search(problem, tree, context));
            if (outcome.status() != Status.CUTOFF || limit == lastLimit) {
                return outcome;
            }
        }
    }
}
