package dev.mazeway.solve;

/** The heuristics that a caller can name. */
public enum Estimate {
    MANHATTAN,
    EUCLIDEAN,
    OCTILE,
    CHEBYSHEV,
    ZERO
}
