package dev.mazeway.format.graph;

import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Refusal;

/**
 * How large a graph file may be.
 *
 * @param size limits the rows of a text, and has the listener that reserves memory
 */
public record GraphLimits(int edges, SizeLimits size) {
    private static final int MAX_COLUMNS = 256;
    private static final int NUMBERS_PER_EDGE = 16;

    /** What a node and an edge take while they are read, in the cells that the listener counts. */
    private static final int CELLS_PER_NODE = 8;

    private static final int CELLS_PER_EDGE = 4;

    /** Refuses a table that is too large, and reserves the memory for one that is not. */
    void check(int nodeCount, long edgeCount, long numberCount) {
        if (edgeCount > edges) {
            throw Refusal.tooLarge("The number of edges", edges, "edges");
        }
        if (nodeCount > 2L * edges) {
            throw Refusal.tooLarge("The number of nodes, which may be twice that of edges,", 2L * edges, "edges");
        }
        long maxNumbers = (long) NUMBERS_PER_EDGE * edges;
        if (numberCount > maxNumbers) {
            throw Refusal.tooLarge("The number of cells in the numeric columns", maxNumbers, "edges");
        }
        size.aboutToRead().accept((long) CELLS_PER_NODE * nodeCount + CELLS_PER_EDGE * edgeCount + numberCount / 2);
    }

    void checkColumns(int count) {
        if (count > MAX_COLUMNS) {
            throw Refusal.Code.TOO_LARGE.because(
                    "The number of the edges' columns is over the limit of " + MAX_COLUMNS + ".");
        }
    }
}
