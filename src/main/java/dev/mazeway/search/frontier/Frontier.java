package dev.mazeway.search.frontier;

/** The nodes that have been generated but not yet expanded. */
public interface Frontier {
    /** Adds an entry for a node whose path costs {@code g}. */
    void add(int node, long state, double g);

    /** Adds an entry for a node of the frontier to which a cheaper path was found. Its old entry may stay, and then leaves later. */
    default void replace(int node, long state, double g) {
        add(node, state, g);
    }

    /** Removes the entry that goes first, and returns its node. */
    int pop();

    int size();

    default boolean isEmpty() {
        return size() == 0;
    }

    /** Whether a new entry would leave before the same node's entry at {@code oldG}. For {@link BerkeleySearch}. */
    default boolean improves(int node, double g, double oldG) {
        return g < oldG;
    }

    /** Whether the newest goes first among equals. */
    default boolean isNewestFirst() {
        return false;
    }
}
