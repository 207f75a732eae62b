package dev.mazeway.api.request;

import dev.mazeway.format.Level;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Turning;
import dev.mazeway.service.Limits;
import dev.mazeway.service.Task;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Convention;
import dev.mazeway.solve.Estimate;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Simplify;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Schema(description = "A maze and a question about it. Only the maze is required; null, \"\" and [] mean absent.")
public class SearchRequest extends MovementRequest {
    private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);

    @Schema(description = """
    path reaches any one goal. tour (or food) visits every goal. corners visits the four corners of the \
    open area. Default: tour if the goals are several Pac-Man dots, else path.""")
    public @Nullable Problem problem;

    @Schema(description = "True makes a tour end back at its start. Default: false.")
    public @Nullable Boolean returnToStart;

    @Schema(
            description =
                    "A goal is reached from within this many steps, counted through walls; it may itself be a wall. Default: 0.")
    @Min(0)
    public @Nullable Integer goalRadius;

    @Schema(
            description =
                    "True returns the path to the cell nearest a goal when none is reached; a goal may be a wall. Default: false.")
    public @Nullable Boolean partial;

    @Schema(
            description =
                    "Added for each 90° between two steps: half for 45°, double for reversing. Not for tours. Default: 0.")
    @DecimalMin("0")
    @DecimalMax("1e12")
    public @Nullable Double turnCost;

    @Schema(description = "The direction faced at the start. Without it, the first step costs no turn.")
    public @Nullable Direction heading;

    @Schema(description = """
                    See GET /api/algorithms. Names ignore case, blanks, - and _, and long names \
                    such as breadth-first, Dijkstra and A* work too. Default: auto.""")
    public @Nullable Algorithm algorithm;

    @Schema(description = """
                    For astar and greedy: the distance to the nearest goal, times the cheapest cell's cost. \
                    Default: the tightest consistent one, manhattan without diagonals and octile with them. \
                    Tours take mst (the default), farthest or zero.""")
    public @Nullable Estimate heuristic;

    @Schema(description = "astar orders by g + weight × h. Above 1 it is quicker but not least cost. Default: 1.")
    @DecimalMin("1")
    @DecimalMax("1000")
    public @Nullable Double heuristicWeight;

    @Schema(description = """
    berkeley gives the paths and counts of the CS188 Pac-Man project for bfs, dfs, ucs, greedy, astar and closest_goal. \
    Default: textbook.""")
    public @Nullable Convention convention;

    @Schema(description = "The most steps that a path may have. Required by dls, allowed for ids.")
    @Min(0)
    public @Nullable Integer depthLimit;

    @Schema(description = "Ends the search as over_budget after this many expansions. Default: no limit.")
    @Min(1)
    public @Nullable Long maxExpansions;

    @Schema(
            description =
                    "Ends the search as over_budget after this long. Default: 10,000. Servers allow 60,000 by default.")
    @Min(1)
    public @Nullable Long timeoutMillis;

    @Schema(description = "For a tour by auto: multiplies the work of its local search, from 0 to 100. Default: 1.")
    @DecimalMin("0")
    @DecimalMax("100")
    public @Nullable Double effort;

    @Schema(description = """
            With a mazeId: true waits, outside timeoutMillis, for the tables that speed up auto, and so gets the same reply \
            each time. Otherwise they are built in the background, and the path may change to another of the same cost. Default: false.""")
    public @Nullable Boolean prepare;

    @Schema(description = "False leaves path out of the reply; the actions stay. Default: true.")
    public @Nullable Boolean includePath;

    @Schema(description = "True adds trace, the cells in the order of their expansion. Default: false.")
    public @Nullable Boolean includeTrace;

    @Schema(
            description =
                    "Adds waypoints. turns: the ends and turning points. smooth: fewer cells, with clear straight lines between them.")
    public @Nullable Simplify simplify;

    public Task toTask(Level level, Limits limits) {
        Query.Method method = new Query.Method(
                Objects.requireNonNullElse(algorithm, Algorithm.AUTO),
                heuristic,
                Objects.requireNonNullElse(heuristicWeight, 1.0),
                depthLimit,
                Objects.requireNonNullElse(convention, Convention.TEXTBOOK),
                Objects.requireNonNullElse(effort, 1.0));
        Turning turning = new Turning(Objects.requireNonNullElse(turnCost, 0.0), heading);
        Query.Output output = new Query.Output(wantsTrace() ? limits.traceCells() : 0, simplify);
        Query query = new Query(places(), agent(level, turning), objective(level), method, output);
        return new Task(
                query,
                Objects.requireNonNullElse(maxExpansions, Long.MAX_VALUE),
                Objects.requireNonNullElse(prepare, false));
    }

    @Override
    boolean suits(Level level) {
        Query.Objective objective = objective(level);
        Query.Places places = places();

        return super.suits(level)
                && allOn(
                        places.goals(),
                        level,
                        cell -> objective.goalMayBeWall() || level.maze().isOpen(cell))
                && (!places.starts().isEmpty() || level.maze().marks(Role.START).length > 0)
                && (!places.goals().isEmpty()
                        || objective.isTour()
                        || level.maze().marks(Role.GOAL).length > 0);
    }

    public boolean wantsPath() {
        return Objects.requireNonNullElse(includePath, true);
    }

    public boolean wantsTrace() {
        return Objects.requireNonNullElse(includeTrace, false);
    }

    private Query.Objective objective(Level level) {
        boolean eatsDots = goal == null && goals == null && level.marksATour();
        return new Query.Objective(
                Objects.requireNonNullElse(problem, eatsDots ? Problem.TOUR : Problem.PATH),
                Objects.requireNonNullElse(goalRadius, 0),
                Objects.requireNonNullElse(returnToStart, false),
                Objects.requireNonNullElse(partial, false));
    }

    public Duration timeout(Limits limits) {
        if (timeoutMillis == null) {
            return Collections.min(List.of(DEFAULT_TIMEOUT, limits.timeout()));
        }
        if (timeoutMillis > limits.timeout().toMillis()) {
            throw Refusal.invalidField(
                    "timeoutMillis", "must be at most " + limits.timeout().toMillis() + " (mazeway.limits.timeout)");
        }
        return Duration.ofMillis(timeoutMillis);
    }
}
