package dev.mazeway.api.reply;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.json.write.Points;
import dev.mazeway.api.json.write.Steps;
import dev.mazeway.api.request.OutputFields;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.graph.Costs;
import dev.mazeway.graph.Path;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Point;
import dev.mazeway.render.SolvedMaze;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.trace.Statistics;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Solution;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search found, and the work that it took. Having no path is an answer too.
 *
 * @param status `cutoff` means that no goal lies within the limit, though one may lie beyond it. With `over_budget`, see
 *     `budget`.
 * @param mazeId The id of the kept maze, if the request had one.
 * @param budget What ran out. With `found`, the tour is the best so far.
 * @param format The dialect in which the layout was read.
 * @param problem The problem that was solved.
 * @param algorithm The algorithm that ran. For `auto`, it is the one that was chosen.
 * @param heuristic The heuristic that guided it, if any.
 * @param optimal Whether a path was found and the algorithm guarantees that none costs less.
 * @param partial True if the path only leads toward a goal, or if the tour leaves some goals out.
 * @param cost The cost of the path. A step costs what the cell that it enters costs.
 * @param spent With `firstSteps` or `firstCost`, the cost of the steps that the reply lists.
 * @param goalIndex If `goals` was given, the index of the first one that the path reaches.
 * @param actions One action for each step, such as `North` or `SouthEast`. The list is empty without a path, or if the start
 *     is a goal.
 * @param path Every cell from the start to the end. The list is empty without a path.
 * @param waypoints With `simplify`, fewer cells that describe the path.
 * @param visits The goals of a tour, in the order in which they are first reached.
 * @param unreachableGoals The goals of a tour that cannot be reached from any start.
 * @param lowerBound For a tour by `auto`, a cost that no tour beats.
 * @param stats The work done.
 * @param trace With `includeTrace`, the nodes in the order in which they were expanded. The goal is not expanded, so it is not
 *     listed.
 * @param traceTruncated Whether `trace` stops before the last expansion.
 */
public record SearchReply(
        Status status,
        @Nullable String mazeId,
        Budget.@Nullable Kind budget,
        @Nullable Dialect format,
        Problem problem,
        String algorithm,
        @Nullable String heuristic,
        boolean optimal,
        @Nullable Boolean partial,
        @Nullable Double cost,
        @Nullable Double spent,
        @Nullable Integer goalIndex,
        @Nullable Steps actions,
        @Nullable Points path,
        @Nullable Points waypoints,
        @Nullable List<Visit> visits,
        @Nullable List<Goal> unreachableGoals,
        @Nullable Double lowerBound,
        Stats stats,
        @Nullable Points trace,
        @Nullable Boolean traceTruncated,
        @JsonUnwrapped WorkingReply<Point> working,
        @JsonIgnore @Nullable SolvedMaze drawable) {

    /**
     * A goal of a tour.
     *
     * @param x The goal's column.
     * @param y The goal's row.
     * @param name The place's name, if the goal was given by it.
     */
    public record Goal(int x, int y, @Nullable String name) {
        static List<Goal> of(List<Solution.Goal> goals, Frame frame) {
            return goals.stream()
                    .map(goal -> new Goal(frame.x(goal.node()), frame.y(goal.node()), goal.name()))
                    .toList();
        }
    }

    /**
     * A goal of a tour, and when it is reached.
     *
     * @param x The goal's column.
     * @param y The goal's row.
     * @param name The place's name, if the goal was given by it.
     * @param step The index in `path` at which the goal is first reached.
     */
    public record Visit(int x, int y, @Nullable String name, int step) {
        public static List<Visit> of(Solution solution, Frame frame) {
            return solution.visits().stream()
                    .map(visit -> new Visit(frame.x(visit.goal()), frame.y(visit.goal()), visit.name(), visit.step()))
                    .toList();
        }
    }

    /**
     * The work that a search did.
     *
     * @param expanded The nodes whose successors were generated. For `ids` and `ida_star` it is the sum over all rounds.
     * @param generated The nodes that were generated and kept, including the starts, the goal and those that replace a more
     *     expensive node.
     * @param maxFrontier The greatest size of the frontier.
     * @param iterations The rounds of `ids` or `ida_star`.
     * @param elapsedMicros The time of the search alone, without reading, preparing or writing.
     */
    public record Stats(
            long expanded,
            long generated,
            int maxFrontier,
            @Nullable Integer iterations,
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

    public static SearchReply of(SolvedMaze solved, SearchRequest request, @Nullable String mazeId) {
        return of(solved.solution(), solved.frame(), request, mazeId, solved);
    }

    /** The result of a batch's query is never drawn, and so has nothing {@code drawable}. */
    public static SearchReply of(
            Solution solution,
            Frame frame,
            SearchRequest request,
            @Nullable String mazeId,
            @Nullable SolvedMaze drawable) {
        Path path = solution.path();
        int[] actions = path == null ? new int[0] : path.actions();
        OutputFields output = request.output();
        int steps = solution.stepsShown();
        boolean isTour = solution.problem() != Problem.PATH;
        return new SearchReply(
                solution.status(),
                mazeId,
                solution.exhausted(),
                frame.maze().dialect(),
                solution.problem(),
                solution.algorithm(),
                solution.heuristic(),
                solution.optimal(),
                solution.isPartial() ? true : null,
                path == null ? null : shown(path.cost()),
                solution.beginning() == null ? null : shown(solution.beginning().cost()),
                request.ends().goals() == null || solution.goalIndex() < 0 ? null : solution.goalIndex(),
                output.wantsActions()
                        ? new Steps(steps, step -> actions[step], frame.maze().topology())
                        : null,
                output.wantsPath()
                        ? new Points(
                                path == null
                                        ? new int[0]
                                        : steps == actions.length
                                                ? path.nodes()
                                                : Arrays.copyOf(path.nodes(), steps + 1),
                                frame)
                        : null,
                solution.waypoints() == null ? null : new Points(solution.waypoints(), frame),
                isTour ? Visit.of(solution, frame) : null,
                isTour && solution.status() == Status.UNREACHABLE ? Goal.of(solution.unreachableGoals(), frame) : null,
                shown(solution.lowerBound()),
                Stats.of(solution.statistics()),
                output.wantsTrace() ? new Points(solution.trace(), frame) : null,
                output.wantsTrace()
                        ? solution.trace().length < solution.statistics().expanded()
                        : null,
                WorkingReply.of(solution.working(), frame::point),
                drawable);
    }

    static @Nullable Double shown(@Nullable Double cost) {
        return cost == null ? null : Costs.withoutNoise(cost);
    }
}
