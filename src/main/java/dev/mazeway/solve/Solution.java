package dev.mazeway.solve;

import dev.mazeway.path.Route;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Statistics;
import dev.mazeway.search.Status;
import dev.mazeway.tour.Errand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a query.
 *
 * @param exhausted the budget that ran out, if one did
 * @param optimal whether the method guarantees that no path costs less
 * @param trace the first cells expanded, as many as the query asked for
 */
public record Solution(
        Scene scene,
        Ran ran,
        Status status,
        Budget.@Nullable Kind exhausted,
        @Nullable Route route,
        boolean optimal,
        Statistics statistics,
        int[] trace,
        @Nullable Tour tour) {
    /** The goals of a tour in the order in which they are reached; none without a tour. */
    public List<Errand.Visit> visits() {
        return tour == null ? List.of() : tour.visits();
    }

    /** What ran, by name. */
    public record Ran(
            Problem problem, String algorithm, @Nullable String heuristic) {}

    /**
     * What only a tour has.
     *
     * @param lowerBound a cost that no tour beats, from a method that may not prove its tour least
     */
    public record Tour(
            List<Errand.Visit> visits,
            int[] unreachableGoals,
            @Nullable Double lowerBound) {}
}
