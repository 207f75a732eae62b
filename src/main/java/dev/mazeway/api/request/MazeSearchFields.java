package dev.mazeway.api.request;

import dev.mazeway.maze.Direction;
import dev.mazeway.solve.HeuristicType;
import dev.mazeway.solve.Simplify;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a search that only a maze has.
 *
 * @param heuristic For greedy, astar, ida_star and rbfs: the distance to the nearest goal, times the cheapest cell's cost.
 *     Default: the tightest consistent one, manhattan without diagonals, octile with them, and hex on hexagons. Tours take mst (the default),
 *     farthest or zero.
 * @param successorOrder All the directions, in the order in which successors are made. Up, Down, Left and Right work too.
 *     Default: North, South, East, West, then NorthEast, NorthWest, SouthEast, SouthWest.
 * @param effort For a tour by auto: multiplies the work of its local search, from 0 to 100. Default: 1.
 * @param prepare With a mazeId: true waits, outside timeoutMillis, for the tables that speed up auto, and so gets the
 *     same reply each time. Otherwise they are built in the background, and the path may change to another of the same
 *     cost. Default: false.
 * @param simplify Adds waypoints. turns: the ends and turning points. smooth: fewer cells, with clear straight lines
 *     between them.
 */
public record MazeSearchFields(
        @Nullable HeuristicType heuristic,
        @Nullable List<Direction> successorOrder,
        @DecimalMin("0") @DecimalMax("100") @Nullable Double effort,
        @Nullable Boolean prepare,
        @Nullable Simplify simplify) {
    static final MazeSearchFields NONE = new MazeSearchFields(null, null, null, null, null);
}
