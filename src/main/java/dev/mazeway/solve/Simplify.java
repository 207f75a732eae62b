package dev.mazeway.solve;

/** How a path is reduced to waypoints. */
public enum Simplify {
    TURNS,
    SMOOTH
}
