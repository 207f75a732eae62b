package dev.mazeway.api.request;

import dev.mazeway.maze.Direction;
import dev.mazeway.solve.HeuristicType;
import dev.mazeway.solve.Simplify;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.PositiveOrZero;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a search that only a maze has.
 *
 * @param heuristic The estimate h for `greedy`, `astar`, `ida_star` and `rbfs`. Default: `manhattan` with four moves, `octile`
 *     with eight, `hex` on hexagons and `mst` on a tour.
 * @param successorOrder All the directions, in the order in which successors are generated. Default: North, South, East, West,
 *     NorthEast, NorthWest, SouthEast, SouthWest.
 * @param effort Multiplies the work that `auto` spends on improving a large tour, from 0 to 100. Default: 1.
 * @param prepare With a `mazeId`, true waits for the tables that speed up `auto`, so that the reply is the same each time.
 *     Default: false.
 * @param simplify Adds `waypoints` to the reply. `turns` keeps the ends and the turning points, and `smooth` also drops each
 *     turn that a clear straight line can replace.
 * @param firstCost Cuts `actions` and `path` to the longest beginning that costs no more than this, such as a unit's movement
 *     points.
 */
public record MazeSearchFields(
        @Nullable HeuristicType heuristic,
        @Nullable List<Direction> successorOrder,
        @DecimalMin("0") @DecimalMax("100") @Nullable Double effort,
        @Nullable Boolean prepare,
        @Nullable Simplify simplify,
        @PositiveOrZero @Nullable Double firstCost) {}
