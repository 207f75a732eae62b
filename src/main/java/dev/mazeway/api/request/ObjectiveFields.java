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
 * @param problem path reaches any one goal. tour (or food) visits every goal. corners visits the four corners of the
 *     open area. Default: tour with stages or an end, or if the goals are several Pac-Man dots, else path.
 * @param returnToStart True makes a tour end back at its start. Default: false.
 * @param goalRadius A goal is reached from within this many steps, counted through walls; it may itself be a wall.
 *     Default: 0.
 * @param partial True returns the path to the cell nearest a goal when none is reached; a goal may be a wall. Default:
 *     false.
 * @param turnCost Added for each 90° between two steps: half for 45°, double for reversing.  Default: 0.
 * @param heading The direction faced at the start. Without it, the first step costs no turn.
 * @param goalHeading The direction to face at the end. The turn on the spot is in cost, but not in actions.
 * @param stages In place of goals: a tour in which a goal counts only once those of all earlier stages have. One goal in each gives ordered stops.
 * @param end A tour ends on this very cell, after its last goal.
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
