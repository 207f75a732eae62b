package dev.mazeway.jump;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Movement;

/**
 * Whole-number step lengths for mazes of one cost. Their ratio is a convergent of √2, so two paths compare as they truly
 * do unless their numbers of diagonal steps differ by 33,461 or more, and even then err by less than one part in 10^9.
 */
final class Units {
    static final int STRAIGHT = 33_461;
    static final int DIAGONAL = 47_321;

    /** Up to this size, a cell and the length of any path fit into one {@code long} together. */
    static final int CELL_BITS = 23;

    private Units() {}

    /** Whether the grid's steps can be measured in these units. */
    static boolean measure(Grid grid) {
        Movement movement = grid.movement();
        return grid.maze().hasOneCost()
                && grid.maze().cellCount() <= 1 << CELL_BITS
                && (!movement.hasDiagonals() || movement.diagonalCost() == Movement.SQRT_2);
    }

    static int ofStep(int direction) {
        return direction < Direction.STRAIGHT_COUNT ? STRAIGHT : DIAGONAL;
    }
}
