package dev.mazeway.solve.path;

import dev.mazeway.search.GraphSearch;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.SearchResult;
import dev.mazeway.search.Status;
import dev.mazeway.search.Successors;
import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.search.memory.SearchTree;

/**
 * Runs a best-first search without the steps that would take a path over a cost. If it finds no goal, it reports a cutoff
 * exactly if some state was left out that no cheaper path reached.
 */
record CostLimitedSearch(GraphSearch search, double maxCost) implements GraphSearch {
    @Override
    public SearchResult search(SearchProblem problem, SearchTree tree, SearchContext context) {
        Limited limited = new Limited(problem, tree, maxCost, new Successors(), context.newDeque());
        SearchResult result = search.search(limited, tree, context);
        while (result.status() == Status.UNREACHABLE && !limited.leftOut().isEmpty()) {
            if (Double.isInfinite(tree.costOf(limited.leftOut().removeLast()))) {
                return SearchResult.CUTOFF;
            }
        }
        return result;
    }

    private record Limited(SearchProblem problem, SearchTree tree, double maxCost, Successors all, LongDeque leftOut)
            implements SearchProblem {
        @Override
        public void successors(long state, Successors out) {
            all.load(problem, state);
            double g = tree.costOf(state);
            for (int i = 0; i < all.count(); i++) {
                if (g + all.stepCost(i) <= maxCost) {
                    out.add(all.state(i), all.action(i), all.stepCost(i));
                } else {
                    leftOut.addLast(all.state(i));
                }
            }
        }

        @Override
        public long[] initialStates() {
            return problem.initialStates();
        }

        @Override
        public boolean isGoal(long state) {
            return problem.isGoal(state);
        }
    }
}
