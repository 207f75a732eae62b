package dev.mazeway.solve;

import dev.mazeway.path.Route;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Statistics;
import dev.mazeway.search.Status;
import dev.mazeway.tour.Errand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer to a query. */
public record Solution(
        Scene scene,
        Ran ran,
        Verdict verdict,
        Way way,
        @Nullable Tour tour,
        Effort effort) {
    /** What ran, by name. */
    public record Ran(
            Problem problem, String algorithm, @Nullable String heuristic) {}

    /**
     * How it ended.
     *
     * @param exhausted the budget that ran out, if one did
     * @param optimal whether a path was found, and the method guarantees that none costs less
     */
    public record Verdict(Status status, Budget.@Nullable Kind exhausted, boolean optimal) {}

    /** The route if there is one, and its waypoints if they were asked for. */
    public record Way(@Nullable Route route, int @Nullable [] waypoints) {}

    /**
     * What only a tour has.
     *
     * @param lowerBound a cost that no tour beats, from a method that may not prove its tour least
     */
    public record Tour(
            List<Errand.Visit> visits,
            int[] unreachableGoals,
            @Nullable Double lowerBound) {}

    /** The work done, and the first cells expanded, as many as the query asked for. */
    public record Effort(Statistics statistics, int[] trace) {}

    public Status status() {
        return verdict.status();
    }

    public boolean optimal() {
        return verdict.optimal();
    }

    public Budget.@Nullable Kind exhausted() {
        return verdict.exhausted();
    }

    public @Nullable Route route() {
        return way.route();
    }

    /** Whether the route only leads toward a goal. */
    public boolean isPartial() {
        return route() != null && status() != Status.FOUND;
    }

    /** The goals of a tour in the order in which they are reached; none without a tour. */
    public List<Errand.Visit> visits() {
        return tour == null ? List.of() : tour.visits();
    }

    public Statistics statistics() {
        return effort.statistics();
    }

    public int[] trace() {
        return effort.trace();
    }
}
