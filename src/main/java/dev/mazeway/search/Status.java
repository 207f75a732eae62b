package dev.mazeway.search;

/** How a search ended. */
public enum Status {
    FOUND,
    UNREACHABLE,
    /** No goal lies within the limit on depth or cost, but one may lie beyond it. */
    CUTOFF,
    OVER_BUDGET
}
