package dev.mazeway.search;

import dev.mazeway.search.memory.SearchTree;

/**
 * Expands the first node in some order, and tests for the goal as a node leaves the frontier. Uniform-cost, greedy and
 * A* search are this loop under different orders. No state is expanded twice.
 *
 * <p>A replaced entry stays in the frontier and is dropped when it surfaces, which is cheaper than finding it.
 */
public record BestFirstSearch(Order order, Duplicates duplicates) implements SearchAlgorithm {
    public static final BestFirstSearch UNIFORM_COST = new BestFirstSearch(Order.leastTotalThenOldest(Heuristic.ZERO));

    public BestFirstSearch(Order order) {
        this(order, Duplicates.REPLACE);
    }

    @Override
    public Outcome search(SearchProblem problem, SearchTree tree, SearchContext context) {
        Frontier frontier = order.newFrontier(context);
        Successors successors = new Successors();
        int statesWaiting = 0;
        for (long state : problem.initialStates()) {
            int root = tree.nodeOf(state);
            tree.reach(root, SearchTree.NO_PARENT, 0);
            frontier.add(root, state, 0);
            context.generate(++statesWaiting);
        }
        while (statesWaiting > 0) {
            int node = frontier.pop();
            if (tree.isExpanded(node)) {
                continue;
            }
            statesWaiting--;
            long state = tree.state(node);
            if (problem.isGoal(state)) {
                return Outcome.found(tree.pathTo(node));
            }
            context.expand(state);
            tree.markExpanded(node);
            successors.load(problem, state);
            for (int i = 0; i < successors.count(); i++) {
                int child = tree.nodeOf(successors.state(i));
                if (tree.isExpanded(child)) {
                    continue;
                }
                double cost = tree.cost(node) + successors.stepCost(i);
                if (!tree.isReached(child)) {
                    statesWaiting++;
                    tree.reach(child, node, cost);
                } else if (frontier.overtakes(cost, tree.cost(child))) {
                    tree.reach(child, node, cost);
                } else if (duplicates == Duplicates.REPLACE) {
                    continue;
                }
                frontier.add(child, successors.state(i), cost);
                context.generate(duplicates.entriesWaiting(statesWaiting, frontier));
            }
        }
        return Outcome.UNREACHABLE;
    }
}
