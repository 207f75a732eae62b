package dev.mazeway.grid;

import dev.mazeway.grid.shape.Lattice;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * Cells that are walls for one request, and cells that cannot be left. They lie over a grid's table of moves, which is shared and so not copied.
 *
 * @param affected the cells whose moves may differ from the table's
 * @param spared a cell that counts as neither, or {@link Lattice#OUTSIDE}
 */
record Obstacles(StepRules rules, BitSet blocked, BitSet noExit, BitSet affected, int spared) {
    static Obstacles of(Lattice lattice, Diagonal diagonal, BitSet blocked, BitSet noExit) {
        StepRules rules =
                new StepRules(lattice, diagonal, cell -> lattice.maze().isOpen(cell) && !blocked.get(cell));
        BitSet affected = (BitSet) noExit.clone();
        IntConsumer affect = affected::set;
        // Beginning with the last sizes the set once.
        for (int cell = blocked.length() - 1; cell >= 0; cell = blocked.previousSetBit(cell - 1)) {
            rules.forEachAround(cell, affect);
        }
        return new Obstacles(rules, blocked, noExit, affected, Lattice.OUTSIDE);
    }

    /** The same, except for one open cell. It takes constant time. */
    Obstacles sparing(int cell) {
        StepRules others =
                new StepRules(rules.lattice(), rules.diagonal(), rules.isOpen().or(other -> other == cell));
        return new Obstacles(others, blocked, noExit, affected, cell);
    }

    boolean blocks(int cell) {
        return blocked.get(cell) && cell != spared;
    }

    boolean hasNoExit(int cell) {
        return noExit.get(cell) && cell != spared;
    }

    /** Those of a cell's usual moves that are still legal. */
    int restrict(int cell, int moves) {
        return !affected.get(cell) ? moves : hasNoExit(cell) ? 0 : rules.legal(cell, moves);
    }
}
