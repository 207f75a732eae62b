package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Location;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields that say what counts as done, and what it costs besides the steps.
 *
 * @param problem A `path` reaches any one goal, a `tour` visits every goal, and `corners` visits the four corners of the open
 *     area. Default: `tour` with `stages`, `end` or several Pac-Man dots, and otherwise `path`.
 * @param returnToStart If true, a tour ends back at its start. Default: false.
 * @param goalRadius A goal is reached from this many steps away, counted through walls. The goal may then be a wall. Default:
 *     0.
 * @param partial If true and no goal is reached, the reply has the path to the cell nearest a goal. The goal may then be a
 *     wall. Default: false.
 * @param turnCost The cost of turning by 90° between two steps. A turn of 45° costs half, and reversing costs double. Default:
 *     0.
 * @param heading The direction that the agent faces at the start. Without it, the first step is no turn.
 * @param goalHeading The direction that the agent must face at the end. The last turn is in `cost`, but not in `actions`.
 * @param stages A tour's goals in groups, in place of `goals`. A goal counts only once all goals of the earlier stages have
 *     been visited.
 * @param end The cell on which a tour ends, after its last goal.
 */
public record ObjectiveFields(
        @Nullable Problem problem,
        @Nullable Boolean returnToStart,
        @Min(0) @Nullable Integer goalRadius,
        @Nullable Boolean partial,
        @DecimalMin("0") @DecimalMax("1e12") @Nullable Double turnCost,
        @Nullable Direction heading,
        @Nullable Direction goalHeading,
        @Nullable List<Stage> stages,
        @Nullable Location end) {
    Query.Objective toObjective(Problem usual) {
        return new Query.Objective(
                requireNonNullElse(problem, stages != null || end != null ? Problem.TOUR : usual),
                requireNonNullElse(goalRadius, 0),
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
                                end));
    }

    Turning toTurning() {
        return new Turning(requireNonNullElse(turnCost, 0.0), heading, goalHeading);
    }
}
