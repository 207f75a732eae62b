package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.graph.Reach;
import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.PositiveOrZero;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields that say what counts as done, and what it costs besides the steps.
 *
 * @param problem A `path` reaches any one goal, a `tour` visits every goal, and `corners` visits the four corners of the open
 *     area. Default: `tour` with `stages`, `end` or several Pac-Man dots, and otherwise `path`.
 * @param returnToStart If true, a tour ends back at its start. Default: false.
 * @param beside If true, a goal is also reached from any cell that could step onto it, as for an attack or a chest. The goal
 *     may then be a wall or `blocked`. Default: false.
 * @param goalRadius A goal is reached from this many steps away, counted through walls from the agent's nearest cell. The goal
 *     may then be a wall. Default: 0.
 * @param maxCost The most that a path may cost. Without such a path the status is `cutoff`, and the search does not look
 *     beyond this cost. Default: no limit.
 * @param noExit Points that may be entered but not left, such as zones of control and traps. One under a start is ignored.
 * @param partial If true and no goal is reached, the reply has the path to the cell nearest a goal. A tour leaves out the
 *     goals that it cannot reach. Default: false.
 * @param turnCost The cost of turning by 90° between two steps. A turn of 45° costs half, and reversing costs double. Default:
 *     0.
 * @param heading The direction that the agent faces at the start. Without it, the first step is no turn.
 * @param goalHeading The direction that the agent must face at the end. The last turn is in `cost`, but not in `actions`.
 * @param stages A tour's goals in groups, in place of `goals`. A goal counts only once all goals of the earlier stages have
 *     been visited.
 * @param end The cell or the shelf at which a tour ends, after its last goal.
 */
public record ObjectiveFields(
        @Nullable Problem problem,
        @Nullable Boolean returnToStart,
        @Nullable Boolean beside,
        @Min(0) @Nullable Integer goalRadius,
        @PositiveOrZero @Nullable Double maxCost,
        @Nullable List<Location> noExit,
        @Nullable Boolean partial,
        @DecimalMin("0") @DecimalMax("1e12") @Nullable Double turnCost,
        @Nullable Direction heading,
        @Nullable Direction goalHeading,
        @Nullable List<Stage> stages,
        @Nullable Location end) {
    /** The goals of all stages, or else the plain ones. */
    public List<Location> goalsOr(EndFields ends) {
        if (stages == null) {
            return EndFields.oneOrMany("goal", ends.goal(), ends.goals());
        }
        if (ends.hasGoals()) {
            throw Refusal.invalidField("stages", "give stages or goals, not both");
        }
        return stages.stream().flatMap(stage -> stage.given().stream()).toList();
    }

    public Query.Objective toObjective(Problem usual) {
        return new Query.Objective(
                requireNonNullElse(problem, stages != null || end != null ? Problem.TOUR : usual),
                new Reach(requireNonNullElse(goalRadius, 0), requireNonNullElse(beside, false)),
                requireNonNullElse(returnToStart, false),
                requireNonNullElse(partial, false),
                stages == null && end == null
                        ? Query.Schedule.FREE
                        : new Query.Schedule(
                                stages == null
                                        ? List.of()
                                        : stages.stream()
                                                .map(stage -> stage.given().size())
                                                .toList(),
                                end),
                requireNonNullElse(maxCost, Double.POSITIVE_INFINITY));
    }

    Turning toTurning() {
        return new Turning(requireNonNullElse(turnCost, 0.0), heading, goalHeading);
    }
}
