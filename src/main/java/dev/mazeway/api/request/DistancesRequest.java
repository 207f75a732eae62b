package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.maze.MazeFields;
import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Maze;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.field.FieldJob;
import dev.mazeway.solve.world.World;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.PositiveOrZero;
import org.jspecify.annotations.Nullable;

/**
 * A maze with starts, for a movement range, or with goals, for a flow field. The maze's marks are not used.
 *
 * @param maxCost Cells that cost more than this count as out of reach. Default: no limit.
 * @param timeoutMillis The time limit, after which the request is refused as `too_large`. Default: the server's greatest,
 *     usually 60,000.
 */
public record DistancesRequest(
        @JsonUnwrapped @Valid MazeFields maze,
        @JsonUnwrapped EndFields ends,
        @JsonUnwrapped @Valid MovementFields movement,
        @PositiveOrZero @Nullable Double maxCost,
        @Min(1) @Nullable Long timeoutMillis)
        implements MazeQuestion {

    public FieldJob toJob(World.Factory world, Maze maze) {
        return new FieldJob(
                world,
                locations(),
                movement.toAgent(maze, Turning.FREE),
                requireNonNullElse(maxCost, Double.POSITIVE_INFINITY));
    }

    public RequestBudget toBudget(Limits limits) {
        return new RequestBudget(StrategyFields.timeout(timeoutMillis, limits.timeout(), limits));
    }

    @Override
    public Query.Locations locations() {
        return ends.toLocations(movement);
    }
}
