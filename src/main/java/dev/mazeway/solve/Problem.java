package dev.mazeway.solve;

/** What is asked for. */
public enum Problem {
    /** Reach any one goal. */
    PATH
}
