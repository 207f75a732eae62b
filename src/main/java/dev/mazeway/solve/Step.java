package dev.mazeway.solve;

import dev.mazeway.search.trace.Expansion;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One expansion of a search.
 *
 * @param node The node that is expanded.
 * @param parent The node from which it was reached. A start has none.
 * @param g The cost of the path to the node.
 * @param h The heuristic's estimate, without any weight, if the algorithm uses one.
 * @param f The priority of the node, if the algorithm ranks nodes by g + h. For `rbfs` it is the backed-up value.
 * @param frontier The first 50 nodes of the frontier after the expansion, in the order in which they would leave.
 *     `bidirectional`, `ida_star` and `rbfs` give none.
 * @param limit The limit on the depth for `ids`, or on f for `ida_star` and `rbfs`. It is absent if it is infinite.
 * @param goalsLeft On a tour, the number of goals that are still to be visited.
 * @param side For `bidirectional`, the end from which this half of the search began.
 */
public record Step<N>(
        N node,
        @Nullable N parent,
        double g,
        @Nullable Double h,
        @Nullable Double f,
        @Nullable List<FrontierNode<N>> frontier,
        @Nullable Double limit,
        @Nullable Integer goalsLeft,
        Expansion.@Nullable Side side) {
    /**
     * A node in the frontier.
     *
     * @param node The node.
     * @param g The cost of the path to it.
     * @param h The heuristic's estimate, if the algorithm uses one.
     * @param goalsLeft On a tour, the number of goals that are still to be visited.
     */
    public record FrontierNode<N>(
            N node, double g, @Nullable Double h, @Nullable Integer goalsLeft) {}

    /** The same step with its nodes in the caller's terms. */
    public <M> Step<M> map(Function<N, M> rename) {
        List<FrontierNode<M>> renamed = frontier == null
                ? null
                : frontier.stream()
                        .map(next ->
                                new FrontierNode<>(rename.apply(next.node()), next.g(), next.h(), next.goalsLeft()))
                        .toList();
        return new Step<>(
                rename.apply(node),
                parent == null ? null : rename.apply(parent),
                g,
                h,
                f,
                renamed,
                limit,
                goalsLeft,
                side);
    }
}
