package dev.mazeway.search;

/** Depth-limited search with the limits 0, 1, 2, … up to {@code lastLimit}, so the path found has the fewest steps. */
public record IterativeDeepeningSearch(int lastLimit) implements SearchAlgorithm {
    @Override
    public Outcome search(SearchProblem problem, SearchTree tree, Run run) {
        for (int limit = 0; ; limit++) {
            run.beginIteration();
            tree.clear();
            Outcome outcome = new DepthLimitedSearch(limit).search(problem, tree, run);
            if (outcome.status() != Status.CUTOFF || limit == lastLimit) {
                return outcome;
            }
        }
    }
}
