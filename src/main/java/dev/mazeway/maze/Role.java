package dev.mazeway.maze;

/** What a tile marks. */
public enum Role {
    START,
    GOAL
}
