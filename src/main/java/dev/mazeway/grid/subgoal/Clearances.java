package dev.mazeway.grid.subgoal;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.OpenBits;

/** How far a straight walk gets before it meets a wall or a subgoal. It reads 64 cells at a time. */
final class Clearances {
    private static final int WORD_SHIFT = 6;
    private static final int NORTH = 0;
    private static final int SOUTH = 1;
    private static final int EAST = 2;

    /** The cells that are open and no subgoals. */
    private final OpenBits rows;

    private final OpenBits columns;

    Clearances(Maze maze, int[] subgoals) {
        this.rows = maze.openBits().patched(maze.width(), subgoals, cell -> false);
        this.columns = rows.transposed();
    }

    /** How many steps a walk from a cell can take in a straight direction before the next cell is a wall or a subgoal. */
    int from(int column, int row, int direction) {
        if (direction <= SOUTH) {
            return direction == NORTH ? back(columns, column, row) : ahead(columns, column, row);
        }
        return direction == EAST ? ahead(rows, row, column) : back(rows, row, column);
    }

    boolean isClear(int column, int row) {
        int bit = bit(rows, row, column);
        return (rows.words()[bit >> WORD_SHIFT] >>> bit & 1) != 0;
    }

    long bytes() {
        return rows.bytes() + columns.bytes();
    }

    /** Shifts take their distance modulo 64. The border of wall ends every walk. */
    private static int ahead(OpenBits lines, int line, int position) {
        int first = bit(lines, line, position) + 1;
        int word = first >> WORD_SHIFT;
        long stops = ~lines.words()[word] & (-1L << first);
        while (stops == 0) {
            stops = ~lines.words()[++word];
        }
        return (word << WORD_SHIFT) + Long.numberOfTrailingZeros(stops) - first;
    }

    private static int back(OpenBits lines, int line, int position) {
        int first = bit(lines, line, position) - 1;
        int word = first >> WORD_SHIFT;
        long stops = ~lines.words()[word] & (-1L >>> ~first);
        while (stops == 0) {
            stops = ~lines.words()[--word];
        }
        return first - ((word << WORD_SHIFT) + Long.SIZE - 1 - Long.numberOfLeadingZeros(stops));
    }

    private static int bit(OpenBits lines, int line, int position) {
        return (line + 1) * lines.wordsPerLine() * Long.SIZE + position + 1;
    }
}
