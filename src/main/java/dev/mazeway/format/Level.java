package dev.mazeway.format;

import dev.mazeway.maze.Diagonal;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Role;
import org.jspecify.annotations.Nullable;

/**
 * A maze as it was read.
 *
 * @param dialect of the layout; none for a maze that was not drawn as text
 */
public record Level(Maze maze, @Nullable Dialect dialect) {
    /** Moving AI maps say in their header that they have diagonals. */
    public Diagonal defaultDiagonal() {
        return dialect == Dialect.MOVINGAI ? Diagonal.BOTH_SIDES_OPEN : Diagonal.NEVER;
    }

    /** In Pac-Man, several dots are all to be eaten. */
    public boolean marksATour() {
        return dialect == Dialect.PACMAN && maze.marks(Role.GOAL).length > 1;
    }
}
