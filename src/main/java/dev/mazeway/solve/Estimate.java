package dev.mazeway.solve;

import dev.mazeway.maze.Movement;

/** The heuristics that a caller can name. */
public enum Estimate {
    MANHATTAN,
    EUCLIDEAN,
    OCTILE,
    CHEBYSHEV,
    ZERO,
    /** For tours: the nearest goal plus a spanning tree of the goals left. */
    MST,
    /** For tours: the goal that is farthest through the maze. */
    FARTHEST;

    /** The best consistent heuristic for a path. */
    static Estimate tightest(Movement movement) {
        return movement.hasDiagonals() ? OCTILE : MANHATTAN;
    }
}
