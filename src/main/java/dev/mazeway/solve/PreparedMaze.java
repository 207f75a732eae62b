package dev.mazeway.solve;

import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;

/**
 * A maze with the tables that searches derive from it. Each is built when a search first needs it, before that search runs,
 * so an answer never depends on the searches before it. Thread-safe.
 *
 * @param offset the coordinates of the maze's least corner
 * @param searchedOften whether tables pay that take as long to build as many searches
 */
public record PreparedMaze(Maze maze, Point offset, Shelf shelf, boolean searchedOften) {
    /** The most that a maze and all its tables for one kind of movement take. */
    public static final int BYTES_PER_CELL = 100;

    /** Enough for six kinds of agent. */
    private static final int MOST_TABLES = 30;

    /** A maze for a few searches. */
    public PreparedMaze(Maze maze) {
        this(maze, Point.ORIGIN);
    }

    public PreparedMaze(Maze maze, Point offset) {
        this(maze, offset, new RecentTables(MOST_TABLES), false);
    }

    /** A maze for many searches, which gets jump tables, landmarks and regions. */
    public static PreparedMaze forManySearches(Maze maze) {
        return new PreparedMaze(maze, Point.ORIGIN, new RecentTables(MOST_TABLES), true);
    }

    public Frame frame(YAxis yAxis) {
        return new Frame(maze, yAxis, offset);
    }
}
