package dev.mazeway.api.reply;

import dev.mazeway.api.json.Actions;
import dev.mazeway.api.json.Points;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.format.Dialect;
import dev.mazeway.format.Level;
import dev.mazeway.maze.Frame;
import dev.mazeway.path.Route;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Statistics;
import dev.mazeway.search.Status;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Solution;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "What a search found, and the work that it took. Having no path is an answer too.")
public record SearchReply(
        @Schema(description = "cutoff: no goal within depthLimit, but one may lie beyond. over_budget: see budget.")
        Status status,

        @Schema(description = "If the request had one: the id under which the maze is kept.") @Nullable
        String mazeId,

        @Schema(description = "What ran out: with over_budget, or with a tour that is the best so far.")
        Budget.@Nullable Kind budget,

        @Schema(description = "The dialect in which the layout was read.") @Nullable
        Dialect format,

        @Schema(description = "The problem that was solved.")
        Problem problem,

        @Schema(description = "The algorithm that ran; for auto, the one that it chose.")
        String algorithm,

        @Schema(description = "The heuristic that guided it, if any.") @Nullable
        String heuristic,

        @Schema(description = "True if a path was found and the method guarantees that none costs less.")
        boolean optimal,

        @Schema(description = "True if no goal was reached and the path only leads toward one.") @Nullable
        Boolean partial,

        @Schema(description = "The cost of the path. A step costs what the cell entered costs.") @Nullable
        Double cost,

        @Schema(description = "One for each step. Empty without a path, or if the start is a goal.")
        Actions actions,

        @Schema(description = "Every cell from start to end. Empty without a path.") @Nullable
        Points path,

        @Schema(description = "With simplify: fewer cells that describe the path.") @Nullable
        Points waypoints,

        @Schema(description = "For a tour: the goals in the order in which they are first reached.") @Nullable
        List<Visit> visits,

        @Schema(description = "For an unreachable tour: the goals that no walk from the start reaches.") @Nullable
        Points unreachableGoals,

        @Schema(description = "For a tour by auto: a cost that no tour beats.") @Nullable
        Double lowerBound,

        @Schema(description = "The work done.") Stats stats,

        @Schema(description = "With includeTrace: the cells expanded, in order.") @Nullable
        Points trace,

        @Schema(description = "With includeTrace: whether the trace stops short of the last expansion.") @Nullable
        Boolean traceTruncated) {

    @Schema(description = "A goal of a tour, and when it is reached.")
    public record Visit(
            @Schema(description = "The goal's column.") int x,
            @Schema(description = "The goal's row.") int y,

            @Schema(description = "The index into path at which it is first reached.")
            int step) {
        public static List<Visit> of(Solution solution, Frame frame) {
            return solution.visits().stream()
                    .map(visit -> new Visit(frame.x(visit.goal()), frame.y(visit.goal()), visit.step()))
                    .toList();
        }
    }

    @Schema(description = "The work that a search did.")
    public record Stats(
            @Schema(description = "Nodes whose successors were made; for ids, over all rounds.")
            long expanded,

            @Schema(description = "Nodes accepted, the starts and the goal included.")
            long generated,

            @Schema(description = "The most entries waiting at once.")
            int maxFrontier,

            @Schema(description = "For ids: the rounds that ran.") @Nullable
            Integer iterations,

            @Schema(description = "The search alone, without reading, preparing or writing.")
            double elapsedMicros) {

        public static Stats of(Statistics work) {
            return new Stats(
                    work.expanded(),
                    work.generated(),
                    work.maxFrontier(),
                    work.iterations() == 0 ? null : work.iterations(),
                    work.elapsedNanos() / 1000.0);
        }
    }

    public static SearchReply of(Solution solution, SearchRequest request, Level level, @Nullable String mazeId) {
        Frame frame = solution.setting().frame();
        Route route = solution.route();
        int[] waypoints = solution.way().waypoints();
        Solution.TourDetails tour = solution.tour();
        return new SearchReply(
                solution.status(),
                mazeId,
                solution.exhausted(),
                level.dialect(),
                solution.ran().problem(),
                solution.ran().algorithm(),
                solution.ran().heuristic(),
                solution.optimal(),
                solution.isPartial() ? true : null,
                route == null ? null : route.cost(),
                route == null ? Actions.NONE : new Actions(route.steps()),
                request.wantsPath() ? new Points(route == null ? new int[0] : route.cells(), frame) : null,
                waypoints == null ? null : new Points(waypoints, frame),
                solution.ran().problem() == Problem.PATH ? null : Visit.of(solution, frame),
                tour != null && solution.status() == Status.UNREACHABLE
                        ? new Points(tour.unreachableGoals(), frame)
                        : null,
                tour == null ? null : tour.lowerBound(),
                Stats.of(solution.statistics()),
                request.wantsTrace() ? new Points(solution.trace(), frame) : null,
                request.wantsTrace()
                        ? solution.trace().length < solution.statistics().expanded()
                        : null);
    }
}
