package dev.mazeway.search;

import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.search.memory.SearchTree;

/**
 * Depth-first search that does not expand nodes at the limit. It returns to a state that it reaches in fewer steps than
 * before; a plain closed set would miss paths that pass through a state first met by a detour.
 */
public record DepthLimitedSearch(int limit) implements SearchAlgorithm {
    @Override
    public Outcome search(SearchProblem problem, SearchTree tree, SearchContext context) {
        LongDeque frontier = context.newDeque();
        Successors successors = Successors.initial(problem);
        int node = SearchTree.NO_PARENT;
        double depth = 0;
        // Touching the limit proves nothing, as a shorter way may turn up. Only the states that stay there count.
        int statesAtLimit = 0;
        while (true) {
            for (int i = 0; i < successors.count(); i++) {
                long state = successors.state(i);
                int child = tree.nodeOf(state);
                if (tree.isReached(child)) {
                    if (tree.cost(child) <= depth) {
                        continue;
                    }
                    statesAtLimit -= tree.cost(child) == limit ? 1 : 0;
                }
                statesAtLimit += depth == limit ? 1 : 0;
                tree.reach(child, node, depth);
                if (problem.isGoal(state)) {
                    context.generate(frontier.size());
                    return Outcome.found(tree.pathTo(child));
                }
                frontier.addLast(child);
                context.generate(frontier.size());
            }
            do {
                if (frontier.isEmpty()) {
                    return statesAtLimit > 0 ? Outcome.CUTOFF : Outcome.UNREACHABLE;
                }
                node = (int) frontier.removeLast();
            } while (tree.cost(node) == limit);
            context.expand(tree.state(node));
            successors.load(problem, tree.state(node));
            depth = tree.cost(node) + 1;
        }
    }
}
