package dev.mazeway.format;

import dev.mazeway.maze.Diagonal;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import org.jspecify.annotations.Nullable;

/**
 * A maze as it was read.
 *
 * @param dialect of the layout; none for a maze that was not drawn as text
 * @param offset the coordinates of its least corner
 */
public record Level(Maze maze, @Nullable Dialect dialect, Point offset) {
    /** Far enough from the ends of {@code int} that no point overflows. */
    private static final int GREATEST_OFFSET = 1_000_000_000;

    public Level {
        checkedOffset(offset);
    }

    public static Point checkedOffset(Point offset) {
        if (Math.max(Math.abs((long) offset.x()), Math.abs((long) offset.y())) > GREATEST_OFFSET) {
            throw Refusal.invalidField("offset", "x and y must lie within " + GREATEST_OFFSET + " of 0");
        }
        return offset;
    }

    public Level(Maze maze, @Nullable Dialect dialect) {
        this(maze, dialect, Point.ORIGIN);
    }

    public Level at(Point corner) {
        return new Level(maze, dialect, corner);
    }
    /** Moving AI maps say in their header that they have diagonals. */
    public Diagonal defaultDiagonal() {
        return dialect == Dialect.MOVINGAI ? Diagonal.BOTH_SIDES_OPEN : Diagonal.NEVER;
    }

    /** In Pac-Man, several dots are all to be eaten. */
    public boolean marksATour() {
        return dialect == Dialect.PACMAN && maze.marks(Role.GOAL).length > 1;
    }
}
