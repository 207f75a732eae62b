package dev.mazeway.search;

import dev.mazeway.search.memory.SearchTree;

/**
 * Breadth-first and depth-first graph search, which differ only in the end of the frontier that they take from. Each
 * state is added once, and is tested for the goal as it is made. Time and memory are linear in the states reached.
 */
public final class BlindSearch implements SearchAlgorithm {
    public static final BlindSearch BREADTH_FIRST = new BlindSearch(Order.OLDEST_FIRST);
    public static final BlindSearch DEPTH_FIRST = new BlindSearch(Order.NEWEST_FIRST);

    private final Order order;

    private BlindSearch(Order order) {
        this.order = order;
    }

    @Override
    public Outcome search(SearchProblem problem, SearchTree tree, SearchContext context) {
        Frontier frontier = order.newFrontier(context);
        Successors successors = Successors.initial(problem);
        int node = SearchTree.NO_PARENT;
        while (true) {
            for (int i = 0; i < successors.count(); i++) {
                long state = successors.state(i);
                int child = tree.nodeOf(state);
                if (tree.isReached(child)) {
                    continue;
                }
                tree.reach(child, node);
                if (problem.isGoal(state)) {
                    context.generate(frontier.size());
                    return Outcome.found(tree.pathTo(child));
                }
                frontier.add(child, state, 0);
                context.generate(frontier.size());
            }
            if (frontier.size() == 0) {
                return Outcome.UNREACHABLE;
            }
            node = frontier.pop();
            context.expand(tree.state(node));
            successors.load(problem, tree.state(node));
        }
    }
}
