package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.json.FieldGoal;
import dev.mazeway.api.request.maze.MazeFields;
import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Maze;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.field.FieldQuery;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.PositiveOrZero;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A maze with starts, for a movement range, or with goals, for a flow field. The maze's marks are not used.
 *
 * @param start Where the unit stands, for a movement range.
 * @param starts Several starts, in place of `start`.
 * @param goal The goal of a flow field.
 * @param goals Several goals, in place of `goal`. Each cell leads to the one that is cheapest for it.
 * @param at The only points whose costs and actions are wanted. In a flow field, each is free for the unit on it, even if it
 *     is in `blocked` or `noExit`.
 * @param beside If true, a goal is also reached from any cell that could step onto it, as for an attack or a chest. The goal
 *     may then be a wall or `blocked`. Default: false.
 * @param noExit Points that may be entered but not left, such as zones of control and traps. One under a start is ignored.
 * @param maxCost Cells that cost more than this count as out of reach. Default: no limit.
 * @param timeoutMillis The time limit, after which the request is refused as `too_large`. Default: the server's greatest,
 *     usually 60,000.
 */
public record DistancesRequest(
        @JsonUnwrapped @Valid MazeFields maze,
        @Nullable Location start,
        @Nullable List<Location> starts,
        @Nullable FieldGoal goal,
        @Nullable List<FieldGoal> goals,
        @Nullable List<Location> at,
        @Nullable Boolean beside,
        @JsonUnwrapped @Valid MovementFields movement,
        @Nullable List<Location> noExit,
        @PositiveOrZero @Nullable Double maxCost,
        @Min(1) @Nullable Long timeoutMillis)
        implements MazeQuestion {

    public FieldQuery toQuery(Maze maze) {
        return new FieldQuery(
                locations(),
                movement.toAgent(maze, Turning.FREE),
                requireNonNullElse(maxCost, Double.POSITIVE_INFINITY),
                requireNonNullElse(beside, false),
                givenGoals().stream().mapToDouble(FieldGoal::cost).toArray(),
                requireNonNullElse(at, List.of()));
    }

    public RequestBudget toBudget(Limits limits) {
        return new RequestBudget(StrategyFields.timeout(timeoutMillis, limits.timeout(), limits));
    }

    @Override
    public Query.Locations locations() {
        return movement.toLocations(
                EndFields.oneOrMany("start", start, starts),
                givenGoals().stream().map(FieldGoal::location).toList(),
                noExit);
    }

    private List<FieldGoal> givenGoals() {
        return EndFields.oneOrMany("goal", goal, goals);
    }
}
