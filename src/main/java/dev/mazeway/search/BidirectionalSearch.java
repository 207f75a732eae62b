package dev.mazeway.search;

import dev.mazeway.search.frontier.OpenList;
import dev.mazeway.search.frontier.PriorityFrontier;
import dev.mazeway.search.memory.SearchTree;
import dev.mazeway.search.trace.Expansion;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * Bidirectional search (Pohl 1971) runs {@link UniformCostSearch} from the start and from the goal, and always expands the
 * side whose next node is cheaper. The first meeting need not be the best. It stops once the two next nodes together cost as
 * much as the best meeting so far, since any other path would have to pass through both frontiers. Its path costs the least.
 */
public record BidirectionalSearch() implements SearchAlgorithm {
    @Override
    public SearchResult search(SearchProblem problem, SearchContext context) {
        Half forward = new Half(problem, Expansion.Side.START, context);
        Half backward = new Half(problem.reversed(), Expansion.Side.GOAL, context);
        Meeting best = new Meeting();
        forward.begin(backward, best);
        backward.begin(forward, best);
        while (forward.nextCost() + backward.nextCost() < best.cost) {
            if (forward.nextCost() <= backward.nextCost()) {
                forward.expandNext(backward, best);
            } else {
                backward.expandNext(forward, best);
            }
        }
        return best.cost == Double.POSITIVE_INFINITY
                ? SearchResult.UNREACHABLE
                : join(forward.pathTo(best.state), backward.pathTo(best.state));
    }

    /** The cheapest state so far that both sides have reached. */
    private static final class Meeting {
        long state;
        double cost = Double.POSITIVE_INFINITY;
    }

    /** One of the two uniform-cost searches. */
    private static final class Half {
        private static final int NONE = -1;

        private final SearchProblem problem;
        private final Expansion.Side side;
        private final SearchContext context;
        private final SearchTree tree;
        private final OpenList frontier;
        private final Successors successors = new Successors();

        /** The cheapest node, which is removed from the frontier ahead of its turn so that its cost is known. */
        private int next = NONE;

        Half(SearchProblem problem, Expansion.Side side, SearchContext context) {
            this.problem = problem;
            this.side = side;
            this.context = context;
            this.tree = context.newTree(problem.stateCount());
            this.frontier = new OpenList(new PriorityFrontier((g, h) -> g, Heuristic.ZERO, context), tree);
        }

        void begin(Half other, Meeting best) {
            for (long state : problem.initialStates()) {
                relax(state, SearchTree.NO_PARENT, 0, other, best);
            }
            next = frontier.isEmpty() ? NONE : frontier.pop();
        }

        double nextCost() {
            return next == NONE ? Double.POSITIVE_INFINITY : tree.cost(next);
        }

        void expandNext(Half other, Meeting best) {
            int node = next;
            context.countExpansion(tree.state(node), () -> describe(node));
            tree.markExpanded(node);
            successors.load(problem, tree.state(node));
            for (int i = 0; i < successors.count(); i++) {
                relax(successors.state(i), node, tree.cost(node) + successors.stepCost(i), other, best);
            }
            next = frontier.isEmpty() ? NONE : frontier.pop();
        }

        private void relax(long state, int parent, double g, Half other, Meeting best) {
            int node = tree.nodeOf(state);
            if (!tree.isReached(node)) {
                frontier.add(node, state, g);
            } else if (g < tree.cost(node)) {
                frontier.replace(node, state, g);
            } else {
                return;
            }
            tree.reach(node, parent, g);
            context.countGenerated(frontier.size() + other.frontier.size() + (other.next == NONE ? 0 : 1));
            if (g + other.tree.costOf(state) < best.cost) {
                best.cost = g + other.tree.costOf(state);
                best.state = state;
            }
        }

        SearchResult pathTo(long state) {
            return SearchResult.found(tree.nodeOf(state), tree, problem);
        }

        private Expansion describe(int node) {
            int parent = tree.parent(node);
            return new Expansion(
                    tree.state(node),
                    parent == SearchTree.NO_PARENT ? OptionalLong.empty() : OptionalLong.of(tree.state(parent)),
                    /* g= */ tree.cost(node),
                    /* h= */ 0,
                    /* f= */ tree.cost(node),
                    /* limit= */ Double.POSITIVE_INFINITY,
                    side);
        }
    }

    /** Both paths end at the meeting, so the second is walked backwards. */
    private static SearchResult join(SearchResult first, SearchResult second) {
        int steps = first.actions().length + second.actions().length;
        long[] states = Arrays.copyOf(first.states(), steps + 1);
        int[] actions = Arrays.copyOf(first.actions(), steps);
        for (int i = 0; i < second.actions().length; i++) {
            states[steps - i] = second.states()[i];
            actions[steps - 1 - i] = second.actions()[i];
        }
        return new SearchResult(Status.FOUND, states, actions, first.cost() + second.cost());
    }
}
