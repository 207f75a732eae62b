package dev.mazeway.solve;

/** Which successors a search leaves out because it has met their states before. */
public enum RepeatedStates {
    /** Graph search. It skips a state that it has reached by any path. */
    SKIP_REACHED,
    /** Tree search. It skips nothing. */
    ALLOW,
    /** Tree search that skips the states on the path to the node being expanded. */
    SKIP_ANCESTORS
}
