package dev.mazeway.search;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;

/** A tree that numbers states as it meets them, and grows until the run's memory is spent. */
final class SparseTree extends SearchTree {
    private static final int FIRST_CAPACITY = 256;
    private static final int GREATEST_CAPACITY = 1 << 29;

    /** The map keeps two slots of a long and an int for each node. */
    private static final int MAP_BYTES_PER_NODE = 2 * (Long.BYTES + Integer.BYTES);

    private final Run run;
    private final LongIntHashMap nodes = new LongIntHashMap(FIRST_CAPACITY);
    private long[] states = new long[FIRST_CAPACITY];

    SparseTree(Run run) {
        super(new Labels(FIRST_CAPACITY), new double[FIRST_CAPACITY]);
        this.run = run;
    }

    @Override
    public int nodeOf(long state) {
        int known = nodes.getOrDefault(state, -1);
        if (known >= 0) {
            return known;
        }
        int node = nodes.size();
        if (node == states.length) {
            grow();
        }
        nodes.put(state, node);
        states[node] = state;
        return node;
    }

    private void grow() {
        if (states.length == GREATEST_CAPACITY) {
            throw new OverBudget(Budget.Kind.MEMORY);
        }
        int capacity = 2 * states.length;
        run.reserve((long) (MAP_BYTES_PER_NODE + Double.BYTES) * capacity);
        nodes.ensureCapacity(capacity);
        costs = Arrays.copyOf(costs, capacity);
        run.release((long) (MAP_BYTES_PER_NODE + Double.BYTES) * states.length);
        labels = labels.grownTo(capacity, run);
        states = run.grow(states, capacity);
    }

    @Override
    public long state(int node) {
        return states[node];
    }

    @Override
    public int nodeCount() {
        return nodes.size();
    }
}
