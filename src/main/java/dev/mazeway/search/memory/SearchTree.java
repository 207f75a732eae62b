package dev.mazeway.search.memory;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The states that a search has reached, each with its parent and its cost, in {@link Pages}. A node is an {@code int}:
 * the state itself where there are no more states than a large maze has cells, and otherwise its {@link StateNumbers number}.
 */
public final class SearchTree extends Reusable {
    public static final int NO_PARENT = -1;

    private static final int BYTES_PER_NODE = Integer.BYTES + Double.BYTES;

    private static final int MAX_INDEXED_STATES = 1 << 22;
    private static final int MAX_STATES_IN_BLOCKS = 1 << 29;

    /** A label is 0 until its node is reached. Then it is twice (parent + 2), with this bit set once it is expanded. */
    private static final int EXPANDED = 1;

    private int[][] labels = new int[0][];
    private double[][] costs = new double[0][];
    private int allocatedPages;

    /** Each {@link #clear} begins a generation. A page is wiped when it is first used in one. */
    private long generation;

    private long[] wipedInGeneration = new long[0];

    /** The present owner has paid for the pages that were wiped in this generation or later. */
    private long firstGeneration;

    private int nodeLimit;
    private @Nullable StateNumbers numbers;
    private MemoryScope scope;

    SearchTree(MemoryScope scope) {
        this.scope = scope;
    }

    /** Empties the tree for a new owner, whose states lie below {@code stateCount}. */
    SearchTree reset(long stateCount, MemoryScope scope) {
        this.scope = scope;
        this.firstGeneration = ++generation;
        if (stateCount <= MAX_INDEXED_STATES) {
            limitNodes((int) stateCount);
        } else {
            limitNodes(Pages.LENGTH);
            numbers =
                    stateCount <= MAX_STATES_IN_BLOCKS ? new BlockNumbers(stateCount, scope) : new HashedNumbers(scope);
        }
        return this;
    }

    /** Lets go of what the next owner cannot use. */
    @Override
    void retire() {
        numbers = null;
    }

    private void limitNodes(int limit) {
        nodeLimit = limit;
        if (labels.length < Pages.countFor(limit)) {
            labels = Arrays.copyOf(labels, Pages.countFor(limit));
            costs = Arrays.copyOf(costs, labels.length);
            wipedInGeneration = Arrays.copyOf(wipedInGeneration, labels.length);
        }
    }

    /** The node of a state. It is not reached until {@link #reach} says so. */
    public int nodeOf(long state) {
        int node = numbers == null ? (int) state : numberOf(state, numbers);
        if (wipedInGeneration[node >> Pages.SHIFT] != generation) {
            wipe(node >> Pages.SHIFT);
        }
        return node;
    }

    private int numberOf(long state, StateNumbers numbers) {
        int node = numbers.find(state);
        if (node < 0) {
            node = numbers.add(state);
            if (node >= nodeLimit) {
                limitNodes(2 * nodeLimit);
            }
        }
        return node;
    }

    private void wipe(int page) {
        int nodes = Pages.entriesIn(page, nodeLimit);
        if (wipedInGeneration[page] < firstGeneration) {
            scope.reserve((long) BYTES_PER_NODE * nodes);
        }
        if (labels[page] == null) {
            costs[page] = new double[Pages.LENGTH];
            labels[page] = new int[Pages.LENGTH];
            allocatedPages++;
        }
        Arrays.fill(labels[page], 0, nodes, 0);
        wipedInGeneration[page] = generation;
    }

    public long state(int node) {
        return numbers == null ? node : numbers.state(node);
    }

    /** Whether a state was expanded. Unlike {@link #nodeOf}, asking takes no memory. */
    public boolean hasExpanded(long state) {
        int node = numbers == null ? (int) state : numbers.find(state);
        return node >= 0 && wipedInGeneration[node >> Pages.SHIFT] == generation && isExpanded(node);
    }

    /** In rising order. */
    public IntStream reachedNodes() {
        return IntStream.range(0, Pages.countFor(nodeLimit))
                .filter(page -> wipedInGeneration[page] == generation)
                .flatMap(page ->
                        IntStream.range(0, Pages.entriesIn(page, nodeLimit)).map(entry -> page << Pages.SHIFT | entry))
                .filter(this::isReached);
    }

    public void clear() {
        generation++;
    }

    public boolean isReached(int node) {
        return label(node) != 0;
    }

    public boolean isExpanded(int node) {
        return (label(node) & EXPANDED) != 0;
    }

    /** Records a way to a node in place of any earlier one, and makes the node unexpanded. */
    public void reach(int node, int parent, double cost) {
        reach(node, parent);
        costs[node >> Pages.SHIFT][node & Pages.MASK] = cost;
    }

    /** The same, for a search that has no use for costs. */
    public void reach(int node, int parent) {
        labels[node >> Pages.SHIFT][node & Pages.MASK] = 2 * (parent + 2);
    }

    public void markExpanded(int node) {
        labels[node >> Pages.SHIFT][node & Pages.MASK] |= EXPANDED;
    }

    public int parent(int node) {
        return (label(node) >> 1) - 2;
    }

    /** The cost that was given with the way to a node; depth-limited search counts it in steps. */
    public double cost(int node) {
        return costs[node >> Pages.SHIFT][node & Pages.MASK];
    }

    /** The states from an initial one to this node's. */
    public long[] pathTo(int node) {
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

    private int label(int node) {
        return labels[node >> Pages.SHIFT][node & Pages.MASK];
    }

    @Override
    long bytes() {
        return (long) BYTES_PER_NODE * Pages.LENGTH * allocatedPages + 2L * Long.BYTES * labels.length;
    }
}
