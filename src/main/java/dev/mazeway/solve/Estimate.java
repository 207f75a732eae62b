package dev.mazeway.solve;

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
    FARTHEST
}
