package dev.mazeway.solve;

import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Names;
import dev.mazeway.path.Route;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Statistics;
import dev.mazeway.search.Status;
import dev.mazeway.tour.TourSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer to a query. */
public record Solution(
        Setting setting,
        Ran ran,
        Verdict verdict,
        Way way,
        @Nullable TourDetails tour,
        Effort effort) {
    private static final int BYTES_PER_VISIT = 24;

    /** The maze, and the cells of the starts and goals. */
    public record Setting(Frame frame, int[] starts, int[] goals) {}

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
    public record TourDetails(
            List<TourSpec.Visit> visits,
            int[] unreachableGoals,
            @Nullable Double lowerBound) {}

    /** The work done, and the first cells expanded, as many as the query asked for. */
    public record Effort(Statistics statistics, int[] trace) {}

    /** The answer to a query whose time was over before it could be looked at. */
    public static Solution outOfTime(PreparedMaze maze, Query query) {
        int[] none = new int[0];
        return new Solution(
                new Setting(maze.frame(query.places().yAxis()), none, none),
                new Ran(query.objective().problem(), Names.of(query.method().algorithm()), null),
                new Verdict(Status.OVER_BUDGET, Budget.Kind.TIME, false),
                new Way(null, null),
                null,
                new Effort(new Statistics(0, 0, 0, 0, 0), none));
    }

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
    public List<TourSpec.Visit> visits() {
        return tour == null ? List.of() : tour.visits();
    }

    public Statistics statistics() {
        return effort.statistics();
    }

    public int[] trace() {
        return effort.trace();
    }

    /** The cells that a reply lists: those of the path, the trace and a tour's goals. */
    public long cellCount() {
        Route route = route();
        return (route == null ? 0L : route.cells().length)
                + trace().length
                + (tour == null ? 0 : tour.visits().size() + tour.unreachableGoals().length);
    }

    /** About the memory that those cells take, with their steps and waypoints. */
    public long bytes() {
        return (2L * Integer.BYTES + 1) * cellCount() + (long) BYTES_PER_VISIT * visits().size();
    }
}
