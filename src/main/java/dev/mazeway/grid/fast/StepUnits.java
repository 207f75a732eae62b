package dev.mazeway.grid.fast;

import dev.mazeway.maze.Direction;
import java.util.Arrays;

/**
 * Whole-number step lengths for mazes of one cost. Their ratio is a convergent of √2, so two paths compare as they truly
 * do unless their numbers of diagonal steps differ by 33,461 or more, and even then err by less than one part in 10^9.
 */
public final class StepUnits {
    public static final int STRAIGHT = 33_461;
    public static final int DIAGONAL = 47_321;

    /** The offsets of each {@link Direction} by its ordinal, for loops that should not pay for an enum. */
    public static final int[] DX =
            Arrays.stream(Direction.values()).mapToInt(Direction::dx).toArray();

    public static final int[] DY =
            Arrays.stream(Direction.values()).mapToInt(Direction::dy).toArray();

    /** Up to this size, a cell and the length of any path fit into one {@code long} together. */
    private static final int CELL_BITS = 23;

    static final int MAX_CELLS = 1 << CELL_BITS;

    private StepUnits() {}

    /** An entry of an open list. Entries compare as their totals do. */
    static long entry(int cell, long f) {
        return (f << CELL_BITS) | cell;
    }

    static int cell(long entry) {
        return (int) entry & ((1 << CELL_BITS) - 1);
    }

    static long f(long entry) {
        return entry >> CELL_BITS;
    }

    static int ofStep(int direction) {
        return direction < Direction.STRAIGHT_COUNT ? STRAIGHT : DIAGONAL;
    }
}
