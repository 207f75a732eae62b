package dev.mazeway.solve;

/** The order in which the successors of a named graph's node are generated. */
public enum NodeOrder {
    EDGES,
    NAME,
    REVERSE_NAME,
    /** Equal estimates go by name. */
    LOWEST_H
}
