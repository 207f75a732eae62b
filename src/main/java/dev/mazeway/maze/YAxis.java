package dev.mazeway.maze;

/** Whether the caller's y counts rows from the top or from the bottom. */
public enum YAxis {
    DOWN,
    UP
}
