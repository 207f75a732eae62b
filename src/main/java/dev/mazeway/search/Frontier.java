package dev.mazeway.search;

/** The nodes that wait to be expanded. Its order is all that tells one best-first search from another. */
public interface Frontier {
    void add(int node, long state, double cost);

    int pop();

    int size();

    /** Whether a new entry for a waiting state would leave before the entry that waits at {@code waitingCost}. */
    boolean overtakes(double cost, double waitingCost);

    void clear();
}
