package dev.mazeway.path;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Distinct cells, quick to list and to ask about however many they are. */
public final class CellSet {
    /** Up to here, looking at each cell beats a lookup table the size of the maze. */
    public static final int FEW = 8;

    private final int[] cells;
    private final @Nullable BitSet members;

    /** Takes over an array without repeats. */
    public CellSet(int... cells) {
        this.cells = cells;
        this.members = cells.length <= FEW ? null : bits(cells);
    }

    private static BitSet bits(int[] cells) {
        BitSet bits = new BitSet();
        for (int cell : cells) {
            bits.set(cell);
        }
        return bits;
    }

    public boolean contains(int cell) {
        if (members != null) {
            return members.get(cell);
        }
        for (int member : cells) {
            if (member == cell) {
                return true;
            }
        }
        return false;
    }

    /** The cells in their given order. Not to be changed. */
    public int[] cells() {
        return cells;
    }
}
