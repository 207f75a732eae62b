package dev.mazeway.api.request.graph;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.EndFields;
import dev.mazeway.api.request.MazeSearchFields;
import dev.mazeway.api.request.ObjectiveFields;
import dev.mazeway.api.request.OutputFields;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.api.request.Stage;
import dev.mazeway.api.request.StrategyFields;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.YAxis;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.solve.NodeOrder;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A graph with named nodes, and a question about it.
 *
 * @param start The name of the node at which the path begins.
 * @param starts Several starts, in place of `start`.
 * @param goal The name of the node at which the path ends.
 * @param goals Several goals, in place of `goal`. A path ends at any one of them, and a tour visits them all.
 * @param blocked Nodes that cannot be entered in this request. A start is never blocked.
 * @param problem A `path` reaches any one goal, and a `tour` visits every goal. Default: `tour` with `stages` or `end`, and
 *     otherwise `path`.
 * @param returnToStart If true, a tour ends back at its start. Default: false.
 * @param end The node at which a tour ends, after its last goal.
 * @param stages A tour's goals in groups, in place of `goals`. A goal counts only once all goals of the earlier stages have
 *     been visited.
 * @param partial If true, a tour leaves out the goals that it cannot reach. Default: false.
 * @param effort Multiplies the work that `auto` spends on improving a large tour, from 0 to 100. Default: 1.
 * @param prepare With a `graphId`, true waits for the table that speeds up `auto` and matrices, so that the reply is the same
 *     each time. Default: false.
 * @param successorOrder The order in which a node's successors are generated. `name` is alphabetical. When it is given,
 *     `tieBreak` is `oldest` by default, so the first successor is explored first. Default: as in `edges`.
 */
public record GraphSearchRequest(
        @JsonUnwrapped @Valid GraphFields graph,
        Location.@Nullable Named start,
        @Nullable List<Location.Named> starts,
        Location.@Nullable Named goal,
        @Nullable List<Location.Named> goals,
        @Nullable List<Location.Named> blocked,
        @Nullable Problem problem,
        @Nullable Boolean returnToStart,
        Location.@Nullable Named end,
        @Nullable List<GraphStage> stages,
        @Nullable Boolean partial,
        @DecimalMin("0") @DecimalMax("100") @Nullable Double effort,
        @Nullable Boolean prepare,
        @Nullable NodeOrder successorOrder,
        @JsonUnwrapped @Valid StrategyFields strategy,
        @JsonUnwrapped @Valid OutputFields output) {

    /** The question is that of a maze, without the fields that need cells. */
    public Query toQuery(Limits limits) {
        if (problem == Problem.CORNERS) {
            throw Refusal.invalidField("problem", "must be one of path, tour; a graph has no corners");
        }
        List<Stage> asStages = stages == null
                ? null
                : stages.stream()
                        .map(stage -> new Stage(widened(stage.goals())))
                        .toList();
        ObjectiveFields objective = new ObjectiveFields(
                problem, returnToStart, null, null, null, null, partial, null, null, null, asStages, end);
        EndFields ends = new EndFields(start, widened(starts), goal, widened(goals));
        MazeSearchFields more = new MazeSearchFields(null, null, effort, prepare, null, null);
        Query query = new Query(
                new Query.Locations(
                        ends.allStarts(), objective.goalsOr(ends), requireNonNullElse(blocked, List.of()), YAxis.DOWN),
                Query.Agent.PLAIN,
                objective.toObjective(Problem.PATH),
                strategy.toStrategy(more, successorOrder),
                output.toOutput(more, limits));
        require(!query.locations().starts().isEmpty(), "start", Refusal.Code.NO_START);
        require(!query.locations().goals().isEmpty() || query.objective().isTour(), "goal", Refusal.Code.NO_GOAL);
        return SearchRequest.withinTourLimit(query, 0, limits);
    }

    public RequestBudget toBudget(Limits limits) {
        return strategy.toBudget(requireNonNullElse(prepare, false), limits);
    }

    private static @Nullable List<Location> widened(@Nullable List<Location.Named> names) {
        return names == null ? null : Collections.unmodifiableList(names);
    }

    private static void require(boolean isGiven, String field, Refusal.Code ifNone) {
        if (!isGiven) {
            throw ifNone.because("There is no %s. Give a node's name in the field %1$s.".formatted(field));
        }
    }
}
