package dev.mazeway.search;

/** How a search ended. */
public enum Status {
    FOUND,
    UNREACHABLE,
    /** No goal lies within the depth limit, but one may lie beyond it. */
    CUTOFF,
    OVER_BUDGET
}
