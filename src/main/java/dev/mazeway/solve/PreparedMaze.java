package dev.mazeway.solve;

import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;

/**
 * A maze with the tables that searches derive from it. Thread-safe.
 *
 * @param offset the coordinates of the maze's least corner
 */
public record PreparedMaze(Maze maze, Point offset, TableCache tables, TablePolicy policy) {
    /** Enough for all the tables of six kinds of agent. */
    private static final long CACHE_BYTES_PER_CELL = 600;

    private static final long MIN_CACHE_BYTES = 1 << 20;

    /** A maze for a few searches. */
    public PreparedMaze(Maze maze) {
        this(maze, Point.ORIGIN, TablePolicy.NONE);
    }

    public PreparedMaze(Maze maze, Point offset, TablePolicy policy) {
        this(maze, offset, new RecentTables(MIN_CACHE_BYTES + CACHE_BYTES_PER_CELL * maze.cellCount()), policy);
    }

    /** A maze for many searches. The first that can use a jump table, landmarks or regions builds them. */
    public static PreparedMaze forManySearches(Maze maze) {
        return new PreparedMaze(maze, Point.ORIGIN, TablePolicy.BUILD);
    }

    public Frame frame(YAxis yAxis) {
        return new Frame(maze, yAxis, offset);
    }
}
