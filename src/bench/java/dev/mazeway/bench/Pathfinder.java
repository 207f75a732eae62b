package dev.mazeway.bench;

/** Something that finds whole paths on one map. */
interface Pathfinder {
    /** Finds the path and returns its cost; infinity if there is none. */
    double cost(Course.Trip trip);
}
