package dev.mazeway.search;

import dev.mazeway.search.frontier.Frontier;
import dev.mazeway.search.frontier.Frontiers;
import dev.mazeway.search.memory.Labels;
import dev.mazeway.search.memory.SearchTree;

/**
 * Depth-first search that does not expand nodes at the limit. It finds a path whenever one of at most {@code limit} steps
 * exists. For that it must visit a state again when it reaches it in fewer steps: the first visit may have been cut off
 * too soon.
 */
public record DepthLimitedSearch(int limit) implements GraphSearch {
    @Override
    public SearchResult search(SearchProblem problem, SearchTree tree, SearchContext context) {
        Frontier frontier = Frontiers.stack(context);
        Labels depths = context.newLabels(tree.capacity());
        for (long state : problem.initialStates()) {
            int root = tree.addRoot(state);
            depths.set(root, 0);
            if (problem.isGoal(state)) {
                context.countGenerated(frontier.size());
                return SearchResult.found(root, tree, problem);
            }
            frontier.add(root, state, 0);
            context.countGenerated(frontier.size());
        }

        // This counts the states that are known only at the limit. A goal may lie beyond any of them.
        // If there is none in the end, the search has seen everything, and a higher limit would not help.
        int statesCutOff = 0;
        Successors successors = new Successors();
        while (!frontier.isEmpty()) {
            int node = frontier.pop();
            long depth = depths.get(node);
            if (depth == limit) {
                context.countCutoff(tree.state(node));
                statesCutOff++;
                continue;
            }
            context.countExpansion(tree.state(node));
            successors.load(problem, tree.state(node));
            for (int i = 0; i < successors.count(); i++) {
                long state = successors.state(i);
                int child = tree.nodeOf(state);
                // A node that was not reached has no label, which reads as greater than any depth.
                if (depth + 1 < depths.get(child)) {
                    if (depths.get(child) == limit) {
                        // This state was cut off, but the shorter way lets the search go on from it.
                        statesCutOff--;
                    }
                    double g = tree.cost(node) + successors.stepCost(i);
                    tree.reach(child, node, g);
                    depths.set(child, depth + 1);
                    if (problem.isGoal(state)) {
                        context.countGenerated(frontier.size());
                        return SearchResult.found(child, tree, problem);
                    }
                    frontier.add(child, state, g);
                    context.countGenerated(frontier.size());
                }
            }
        }
        return statesCutOff > 0 ? SearchResult.CUTOFF : SearchResult.UNREACHABLE;
    }
}
