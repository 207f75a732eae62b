package dev.mazeway.solve.world;

import dev.mazeway.graph.Path;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Simplify;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What can be done only where nodes have positions. */
public interface Geometry {
    Geometry NONE = new Geometry() {};

    /** Nodes in rows. The first of each row is {@code rowStep} after that of the row before. */
    record Window(int first, int width, int height, int rowStep) {}

    /** The corners of the smallest rectangle around the open nodes. */
    default int[] corners() {
        throw Refusal.unsupported("A graph has no corners.");
    }

    /** The straight-line distance from a node to the nearest of some goals. */
    default IntToDoubleFunction distanceTo(int[] goals, SearchContext context) {
        throw Refusal.unsupported("A graph has no distances in a straight line.");
    }

    /** Fewer nodes that still describe a path. Those at the indices {@code kept} remain. */
    default int[] waypoints(Path path, Simplify simplify, IntStream kept) {
        return path.nodes();
    }

    /** Whether the nodes are square cells, on which an agent has one of four headings. */
    default boolean isSquares() {
        return false;
    }

    /** Whether diagonal steps cost no more than straight ones, so that a zigzag ties with a straight line. */
    default boolean hasFreeDiagonals() {
        return false;
    }

    /** A path of the same cost without needless diagonal steps. It may end at any node that passes {@code isEnd}. */
    default Path straightened(Path path, IntPredicate staysAtIndex, IntPredicate isEnd) {
        return path;
    }

    /** Whether an action is a straight step. Those have the lowest numbers. */
    default boolean isStraight(int action) {
        return true;
    }

    /** Whether a least-cost path from a node may later cut that node's own corner, as a way around a one-way cell does. */
    default boolean mayPassCornerOf(int node) {
        return false;
    }

    /** The smallest window that holds some nodes, with its rows by rising y. */
    default Window around(BitSet nodes) {
        return new Window(0, nodes.length(), 1, 0);
    }
}
