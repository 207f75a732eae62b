package dev.mazeway.search.tree;

import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.SearchResult;
import dev.mazeway.search.Successors;
import dev.mazeway.search.frontier.Frontier;
import java.util.function.Function;

/**
 * Tree search is the loop of best-first search without its table of reached states. Every path to a state is a node of its own, so a state can be expanded many times.
 * The frontier alone decides which algorithm this is: a queue gives breadth-first search, a stack depth-first search, and a priority queue the rest.
 *
 * <p>It may never end, because it does not notice that it is going round a cycle. Skipping a node's ancestors prevents that in a finite state space, though the paths
 * without a cycle can still be exponentially many.
 *
 * <p>In return it can forget every node that has no descendant in the frontier. With a stack, its memory is therefore linear in the depth.
 *
 * @param depthLimit the depth at which nodes are tested for the goal, but not expanded
 */
public record TreeSearch(Function<SearchContext, Frontier> newFrontier, boolean skipsAncestors, int depthLimit)
        implements SearchAlgorithm {
    @Override
    public SearchResult search(SearchProblem problem, SearchContext context) {
        TreeNodes tree = new TreeNodes(context);
        Frontier frontier = newFrontier.apply(context);
        for (long state : problem.initialStates()) {
            frontier.add(tree.addRoot(state), state, 0);
            context.countGenerated(frontier.size());
        }
        SearchResult failure = SearchResult.UNREACHABLE;
        Successors successors = new Successors();
        while (!frontier.isEmpty()) {
            int node = frontier.pop();
            if (problem.isGoal(tree.state(node))) {
                return tree.pathTo(node);
            }
            if (tree.depth(node) == depthLimit) {
                context.countCutoff(tree.state(node));
                failure = SearchResult.CUTOFF;
            } else {
                context.countExpansion(tree.state(node));
                successors.load(problem, tree.state(node));
                for (int i = 0; i < successors.count(); i++) {
                    if (!(skipsAncestors && tree.isOnPath(successors.state(i), node))) {
                        int child =
                                tree.addChild(node, successors.state(i), successors.action(i), successors.stepCost(i));
                        frontier.add(child, tree.state(child), tree.cost(child));
                        context.countGenerated(frontier.size());
                    }
                }
            }
            tree.forgetIfLeaf(node);
        }
        return failure;
    }
}
