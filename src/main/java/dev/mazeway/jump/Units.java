package dev.mazeway.jump;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Movement;
import dev.mazeway.path.StepCosts;

/**
 * Whole-number step lengths for mazes of one cost. Their ratio is a convergent of √2, so two paths compare as they truly
 * do unless their numbers of diagonal steps differ by 33,461 or more, and even then err by less than one part in 10^9.
 */
final class Units {
    static final int STRAIGHT = 33_461;
    static final int DIAGONAL = 47_321;

    /** Up to this size, a cell and the length of any path fit into one {@code long} together. */
    private static final int CELL_BITS = 23;

    private Units() {}

    /** Whether the grid's steps can be measured in these units. */
    static boolean measure(Grid grid) {
        Movement movement = grid.movement();
        return grid.maze().hasOneCost()
                && grid.maze().cellCount() <= 1 << CELL_BITS
                && (!movement.hasDiagonals() || movement.diagonalCost() == Movement.SQRT_2);
    }

    static StepCosts stepCosts() {
        return new StepCosts((entered, direction) -> ofStep(direction), STRAIGHT, DIAGONAL);
    }

    /** An entry of an open list. Entries compare as their totals do. */
    static long entry(int cell, long total) {
        return (total << CELL_BITS) | cell;
    }

    static int cell(long entry) {
        return (int) entry & ((1 << CELL_BITS) - 1);
    }

    static long total(long entry) {
        return entry >> CELL_BITS;
    }

    static int ofStep(int direction) {
        return direction < Direction.STRAIGHT_COUNT ? STRAIGHT : DIAGONAL;
    }
}
