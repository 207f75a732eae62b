package dev.mazeway.search;

/**
 * The states that a search has reached, each with its parent and its cost. A node is an {@code int}: the state itself
 * where states are numbered densely, and otherwise a number that a hash map hands out.
 */
public abstract sealed class SearchTree permits DenseTree, SparseTree {
    public static final int NO_PARENT = -1;

    static final int BYTES_PER_NODE = Long.BYTES + Double.BYTES;

    /** Past this, clearing fresh arrays would take longer than most searches that visit a small part of them. */
    private static final int MOST_DENSE_STATES = 1 << 24;

    /** A label is twice (parent + 1), with this bit set once the node is expanded. */
    private static final long EXPANDED = 1;

    Labels labels;
    double[] costs;

    SearchTree(Labels labels, double[] costs) {
        this.labels = labels;
        this.costs = costs;
    }

    /** An empty tree for states below {@code stateCount}, charged to the run. */
    public static SearchTree of(long stateCount, Run run) {
        boolean fitsArrays = stateCount <= MOST_DENSE_STATES && stateCount * BYTES_PER_NODE <= run.bytesLeft();
        return fitsArrays ? new DenseTree((int) stateCount, run) : new SparseTree(run);
    }

    public abstract int nodeOf(long state);

    public abstract long state(int node);

    /** Every node is below this number. */
    public abstract int nodeCount();

    public final void clear() {
        labels.clear();
    }

    public final boolean isReached(int node) {
        return labels.get(node) < Labels.NONE;
    }

    public final boolean isExpanded(int node) {
        long label = labels.get(node);
        return label < Labels.NONE && (label & EXPANDED) != 0;
    }

    /** Records a way to a node in place of any earlier one, and makes the node unexpanded. */
    public final void reach(int node, int parent, double cost) {
        reach(node, parent);
        costs[node] = cost;
    }

    /** The same, for a search that has no use for costs. */
    final void reach(int node, int parent) {
        labels.set(node, 2L * (parent + 1));
    }

    public final void markExpanded(int node) {
        labels.set(node, labels.get(node) | EXPANDED);
    }

    public final int parent(int node) {
        return (int) (labels.get(node) >> 1) - 1;
    }

    /** The cost that was given with the way to a node; depth-limited search counts it in steps. */
    public final double cost(int node) {
        return costs[node];
    }

    /** The states from an initial one to this node's. */
    public final long[] pathTo(int node) {
        int length = 0;
        for (int at = node; at != NO_PARENT; at = parent(at)) {
            length++;
        }
        long[] states = new long[length];
        for (int at = node; at != NO_PARENT; at = parent(at)) {
            states[--length] = state(at);
        }
        return states;
    }
}
