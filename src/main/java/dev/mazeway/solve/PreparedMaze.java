package dev.mazeway.solve;

import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Movement;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A maze with the tables that searches derive from it, so that each is built once. Thread-safe. */
public final class PreparedMaze {
    private final Maze maze;
    private final Map<Movement, Grid> grids = new ConcurrentHashMap<>();

    public PreparedMaze(Maze maze) {
        this.maze = maze;
    }

    public Maze maze() {
        return maze;
    }

    Grid grid(Movement movement) {
        return grids.computeIfAbsent(movement, rules -> new Grid(maze, rules));
    }
}
