package dev.mazeway.solve;

import dev.mazeway.maze.Footprint;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Movement;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A maze with the tables that searches derive from it, so that each is built once. Thread-safe. */
public final class PreparedMaze {
    private record GridKey(Movement movement, Footprint footprint) {}

    private final Maze maze;
    private final Point offset;
    private final Map<GridKey, Grid> grids = new ConcurrentHashMap<>();

    public PreparedMaze(Maze maze) {
        this(maze, Point.ORIGIN);
    }

    /** A maze whose least corner is at {@code offset}. */
    public PreparedMaze(Maze maze, Point offset) {
        this.maze = maze;
        this.offset = offset;
    }

    public Maze maze() {
        return maze;
    }

    public Frame frame(YAxis yAxis) {
        return new Frame(maze, yAxis, offset);
    }

    Grid grid(Movement movement, Footprint footprint) {
        return grids.computeIfAbsent(
                new GridKey(movement, footprint), key -> new Grid(footprint.positionsIn(maze), movement));
    }
}
