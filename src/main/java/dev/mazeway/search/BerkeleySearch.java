package dev.mazeway.search;

import dev.mazeway.search.frontier.Frontier;
import dev.mazeway.search.memory.SearchTree;
import java.util.function.Function;

/**
 * The one graph search of the Berkeley CS188 Pac-Man project, in which only the frontier varies. Unlike the textbook's, it
 * always tests for the goal when a node leaves the frontier, and it adds a successor even if its state is in the frontier.
 * The entry that leaves first counts, and the others are dropped when their turn comes.
 */
public record BerkeleySearch(Function<SearchContext, Frontier> newFrontier) implements GraphSearch {
    @Override
    public SearchResult search(SearchProblem problem, SearchTree tree, SearchContext context) {
        Frontier frontier = newFrontier.apply(context);
        for (long state : problem.initialStates()) {
            frontier.add(tree.addRoot(state), state, 0);
            context.countGenerated(frontier.size());
        }

        Successors successors = new Successors();
        while (!frontier.isEmpty()) {
            int node = frontier.pop();
            if (tree.isExpanded(node)) {
                continue;
            }
            if (problem.isGoal(tree.state(node))) {
                return SearchResult.found(node, tree, problem, frontier.isNewestFirst());
            }
            context.countExpansion(tree.state(node));
            tree.markExpanded(node);
            successors.load(problem, tree.state(node));
            for (int i = 0; i < successors.count(); i++) {
                int child = tree.nodeOf(successors.state(i));
                if (!tree.isExpanded(child)) {
                    double g = tree.cost(node) + successors.stepCost(i);
                    // The tree holds one path for a state: that of the entry which will leave first.
                    if (!tree.isReached(child) || frontier.improves(child, g, tree.cost(child))) {
                        tree.reach(child, node, g);
                    }
                    frontier.add(child, successors.state(i), g);
                    context.countGenerated(frontier.size());
                }
            }
        }
        return SearchResult.UNREACHABLE;
    }
}
