package dev.mazeway.solve.world.maze;

import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Turning;
import dev.mazeway.grid.shape.Lattice;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Topology;
import dev.mazeway.solve.HeuristicType;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Simplify;
import java.util.List;
import java.util.Objects;

/** Refuses the options that do not fit the shape of a maze. */
final class MazeOptions {
    private MazeOptions() {}

    static void check(Query.Agent agent, Query.Locations locations, Maze maze) {
        Topology topology = maze.topology();
        if (topology.hex() != null && agent.movement().hasDiagonals()) {
            throw Refusal.unsupported(
                    "Hexagons do not support diagonal, since all six of their steps are allowed. Leave it out.");
        }
        if (agent.size() > 1) {
            requireSquares(maze, "agentSize above 1");
            if (!locations.noExit().isEmpty()) {
                throw Refusal.unsupported("An agentSize above 1 does not support noExit. Leave one of them out.");
            }
        }
        Turning turning = agent.turning();
        topology.requireDirections(
                turning.heading() == null ? 0 : turning.heading().bit(), "heading");
        topology.requireDirections(
                turning.goalHeading() == null ? 0 : turning.goalHeading().bit(), "goalHeading");
    }

    static void check(Query query, Maze maze, Lattice lattice) {
        if (query.output().simplify() == Simplify.SMOOTH) {
            requireSquares(maze, "simplify: smooth");
        }
        List<Direction> order = query.strategy().ties().directions();
        int all = lattice.directions();
        if (!order.isEmpty() && !(order.size() == Integer.bitCount(all) && Direction.bitsOf(order) == all)) {
            throw Refusal.invalidField(
                    "successorOrder", "must list each of " + Names.list(Direction.in(all)) + " once");
        }
        HeuristicType named = query.strategy().namedHeuristic();
        boolean isHex = maze.topology().hex() != null;
        if (named == HeuristicType.HEX && !isHex) {
            throw Refusal.invalidField("heuristic", "hex is for a maze of hexagons; leave it out");
        }
        if (isHex
                && named != null
                && named != HeuristicType.HEX
                && named.metric(query.agent().movement()).isPresent()) {
            throw Refusal.unsupported("On hexagons the heuristic for a path is hex or zero. Leave it out.");
        }
    }

    /** The heuristic for a path: the one that was named, or else the tightest. */
    static HeuristicType heuristic(Query.Strategy strategy, Grid grid) {
        return Objects.requireNonNullElse(
                strategy.namedHeuristic(),
                grid.maze().topology().hex() != null ? HeuristicType.HEX : HeuristicType.tightest(grid.movement()));
    }

    private static void requireSquares(Maze maze, String option) {
        Topology topology = maze.topology();
        if (topology.hex() != null || topology.wrap() != null || maze.hasThinWalls()) {
            throw Refusal.unsupported("A maze with %s does not support %s. Leave one of them out."
                    .formatted(
                            topology.hex() != null ? "hex" : topology.wrap() != null ? "wrap" : "thin walls", option));
        }
    }
}
