package dev.mazeway.api.reply;

import dev.mazeway.solve.Step;
import dev.mazeway.solve.Working;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The working of a search.
 *
 * @param visited With `includeSteps`, the nodes in the order in which they left the frontier, with the goal last. There is a list for each round of `ids` or `ida_star`, and otherwise one. `rbfs` and `bidirectional` have none.
 * @param visitedTruncated Whether `visited` was cut after 500 nodes.
 * @param steps With `includeSteps`, the first 500 expansions in detail.
 * @param stepsTruncated Whether there were more expansions than `steps` shows.
 */
public record WorkingReply<N>(
        @Nullable List<List<N>> visited,
        @Nullable Boolean visitedTruncated,
        @Nullable List<Step<N>> steps,
        @Nullable Boolean stepsTruncated) {
    static <N> WorkingReply<N> of(@Nullable Working working, Function<Integer, N> name) {
        if (working == null) {
            return new WorkingReply<>(null, null, null, null);
        }
        List<List<Integer>> visited = working.visited();
        return new WorkingReply<>(
                visited == null
                        ? null
                        : visited.stream()
                                .map(round -> round.stream().map(name).toList())
                                .toList(),
                visited == null ? null : working.hasMoreVisits(),
                working.steps().stream().map(step -> step.map(name)).toList(),
                working.hasMoreSteps());
    }
}
