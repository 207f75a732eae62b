package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.mazeway.grid.Diagonal;
import dev.mazeway.grid.Movement;
import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.YAxis;
import dev.mazeway.solve.Query;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields that say who moves, and by which steps.
 *
 * @param yAxis Whether y counts rows `down` from the top, or `up` from the bottom as Pac-Man and Unity do. North is always up
 *     the page. Default: `down`.
 * @param diagonal When a diagonal step is allowed, judged by the two cells beside it. Default: `never`, or `both_sides_open`
 *     on a Moving AI map.
 * @param diagonalCost A diagonal step costs this times the cell that it enters, from 1 to 2. Default: √2.
 * @param blocked Points that are walls for this request, such as other units and shut doors. Those under a start are ignored.
 * @param agentSize The side of the square that the agent covers. Its position is the corner with the least x and y. Default:
 *     1.
 */
public record MovementFields(
        @JsonProperty("yAxis") @Nullable YAxis yAxis,
        @Nullable Diagonal diagonal,
        @DecimalMin("1") @DecimalMax("2") @Nullable Double diagonalCost,
        @Nullable List<Location> blocked,
        @Min(1) @Nullable Integer agentSize) {
    Query.Locations toLocations(List<Location> starts, List<Location> goals, @Nullable List<Location> noExit) {
        return new Query.Locations(
                starts,
                goals,
                requireNonNullElse(blocked, List.of()),
                requireNonNullElse(noExit, List.of()),
                requireNonNullElse(yAxis, YAxis.DOWN));
    }

    Query.Agent toAgent(Maze maze, Turning turning) {
        // Moving AI maps say in their header that they have diagonals.
        Diagonal usual = maze.dialect() == Dialect.MOVINGAI && maze.topology().hex() == null
                ? Diagonal.BOTH_SIDES_OPEN
                : Diagonal.NEVER;
        Movement movement =
                new Movement(requireNonNullElse(diagonal, usual), requireNonNullElse(diagonalCost, Movement.SQRT_2));
        return new Query.Agent(movement, requireNonNullElse(agentSize, 1), turning);
    }
}
