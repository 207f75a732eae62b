package dev.mazeway.jump;

/** A consistent heuristic in {@link Units}. The caller passes the cell's column and row, which it has at hand. */
interface Remaining {
    long from(int cell, int column, int row);
}
