package dev.mazeway.solve;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The working of a search, as one would write it down by hand.
 *
 * @param visited for each round, the nodes in the order in which they left the frontier; none for a search without such an order
 */
public record Working(
        List<Step<Integer>> steps,
        boolean hasMoreSteps,
        @Nullable List<List<Integer>> visited,
        boolean hasMoreVisits) {
    /** The nodes that it lists. */
    long countNodes() {
        return steps.stream()
                        .mapToLong(step -> 2L
                                + (step.frontier() == null ? 0 : step.frontier().size()))
                        .sum()
                + (visited == null ? 0 : visited.stream().mapToLong(List::size).sum());
    }
}
