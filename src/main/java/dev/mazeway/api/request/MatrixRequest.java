package dev.mazeway.api.request;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.maze.MazeFields;
import dev.mazeway.graph.Reach;
import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.world.World;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A maze, and the points between which the least costs are wanted.
 *
 * @param points The points that are both origins and targets, in place of `from` and `to`.
 * @param from The origins. The matrix has a row for each, in this order.
 * @param to The targets. The matrix has a column for each, in this order.
 * @param beside If true, a target is also reached from next to it. An origin that is a wall is left from next to it. Default:
 *     false.
 * @param goalRadius A target is reached from this many steps away. An origin that is a wall is left from as far. Default: 0.
 * @param prepare With a `mazeId`, true waits for the table that speeds up large matrices. Default: false.
 * @param timeoutMillis The time limit, after which the request is refused as `too_large`. Default: the server's greatest,
 *     usually 60,000.
 */
public record MatrixRequest(
        @JsonUnwrapped @Valid MazeFields maze,
        @Nullable List<Location> points,
        @Nullable List<Location> from,
        @Nullable List<Location> to,
        @JsonUnwrapped @Valid MovementFields movement,
        @Nullable Boolean beside,
        @Min(0) @Nullable Integer goalRadius,
        @Nullable Boolean prepare,
        @Min(1) @Nullable Long timeoutMillis)
        implements MazeQuestion {

    public MatrixJob toJob(World.Factory world, Maze maze, Limits limits) {
        return new MatrixJob(world, withinLimit(locations(), limits), movement.toAgent(maze, Turning.FREE), reach());
    }

    public static Query.Locations withinLimit(Query.Locations locations, Limits limits) {
        long entries = (long) locations.starts().size() * locations.goals().size();
        if (entries > limits.matrixEntries()) {
            throw Refusal.tooLarge("A matrix of " + entries + " entries", limits.matrixEntries(), "matrix-entries");
        }
        return locations;
    }

    public RequestBudget toBudget(Limits limits) {
        return budget(timeoutMillis, prepare, limits);
    }

    public static RequestBudget budget(@Nullable Long timeoutMillis, @Nullable Boolean prepare, Limits limits) {
        return new RequestBudget(
                Long.MAX_VALUE,
                StrategyFields.timeout(timeoutMillis, limits.timeout(), limits),
                Objects.requireNonNullElse(prepare, false));
    }

    @Override
    public Query.Locations locations() {
        if (points != null && from == null && to == null) {
            return movement.toLocations(points, points, null);
        }
        if (points == null && from != null && to != null) {
            return movement.toLocations(from, to, null);
        }
        throw Refusal.invalidField("points", "give either points, or both from and to");
    }

    @Override
    public boolean suits(Maze maze) {
        return !reach().isExact() || MazeQuestion.super.suits(maze);
    }

    private Reach reach() {
        return new Reach(Objects.requireNonNullElse(goalRadius, 0), Objects.requireNonNullElse(beside, false));
    }
}
