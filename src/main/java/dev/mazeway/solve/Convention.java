package dev.mazeway.solve;

/** Whose rules the search loops follow, where textbooks and courses differ. */
public enum Convention {
    TEXTBOOK,
    /** Gives the paths and counts of the reference solution to the CS188 Pac-Man search project. */
    BERKELEY
}
