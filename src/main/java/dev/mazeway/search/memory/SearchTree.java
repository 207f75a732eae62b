package dev.mazeway.search.memory;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that a search has reached, each with its state, its parent and the cost of its path. It serves as the
 * textbook's table of reached states too.
 *
 * <p>A node is an {@code int} that indexes arrays in {@link Pages}. In a small state space it is the state itself; in a
 * large one, states are {@link StateNumbers numbered} as they are met.
 */
public final class SearchTree extends Reusable {
    public static final int NO_PARENT = -1;

    private static final int BYTES_PER_NODE = Integer.BYTES + Double.BYTES;

    /** With up to this many states, a state is its own node. */
    public static final int MAX_INDEXED_STATES = 1 << 22;

    private static final int MAX_STATES_IN_BLOCKS = 1 << 29;

    /** A label is 0 until its node is reached. Then it is twice (parent + 2), with this bit set once it is expanded. */
    private static final int EXPANDED = 1;

    private int[][] labels = new int[0][];
    private double[][] costs = new double[0][];
    private int allocatedPages;

    /** Each {@link #clear} begins a generation. A page is cleared when it is first used in one. */
    private long generation;

    private long[] clearedInGeneration = new long[0];

    /** Pages that were cleared in this generation or later already count against the present search's budget. */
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

    @Override
    void release() {
        numbers = null;
    }

    private void limitNodes(int limit) {
        nodeLimit = limit;
        if (labels.length < Pages.countFor(limit)) {
            labels = Arrays.copyOf(labels, Pages.countFor(limit));
            costs = Arrays.copyOf(costs, labels.length);
            clearedInGeneration = Arrays.copyOf(clearedInGeneration, labels.length);
        }
    }

    /** The node of a state. It is not reached until {@link #reach} says so. */
    public int nodeOf(long state) {
        int node = numbers == null ? (int) state : numberOf(state, numbers);
        if (clearedInGeneration[node >> Pages.SHIFT] != generation) {
            clearPage(node >> Pages.SHIFT);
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

    private void clearPage(int page) {
        int nodes = Pages.entriesIn(page, nodeLimit);
        if (clearedInGeneration[page] < firstGeneration) {
            scope.reserve((long) BYTES_PER_NODE * nodes);
        }
        if (labels[page] == null) {
            costs[page] = new double[Pages.LENGTH];
            labels[page] = new int[Pages.LENGTH];
            allocatedPages++;
        }
        Arrays.fill(labels[page], 0, nodes, 0);
        clearedInGeneration[page] = generation;
    }

    public long state(int node) {
        return numbers == null ? node : numbers.state(node);
    }

    /** Whether a state was expanded. Unlike {@link #nodeOf}, asking takes no memory. */
    public boolean hasExpanded(long state) {
        int node = find(state);
        return node >= 0 && isExpanded(node);
    }

    /** The cost of the path to a state; infinity if it was not reached. Asking takes no memory. */
    public double costOf(long state) {
        int node = find(state);
        return node >= 0 && isReached(node) ? cost(node) : Double.POSITIVE_INFINITY;
    }

    /** The node of a state, or -1 if it has none yet. */
    private int find(long state) {
        int node = numbers == null ? (int) state : numbers.find(state);
        return node >= 0 && clearedInGeneration[node >> Pages.SHIFT] == generation ? node : -1;
    }

    /** In rising order. */
    IntStream reachedNodes() {
        return IntStream.range(0, Pages.countFor(nodeLimit))
                .filter(page -> clearedInGeneration[page] == generation)
                .mapMulti((page, reached) -> {
                    int[] ofPage = labels[page];
                    for (int entry = 0, end = Pages.entriesIn(page, nodeLimit); entry < end; entry++) {
                        if (ofPage[entry] != 0) {
                            reached.accept(page << Pages.SHIFT | entry);
                        }
                    }
                });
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

    /** Gives a node a path in place of any earlier one, and makes it unexpanded. */
    public void reach(int node, int parent, double cost) {
        labels[node >> Pages.SHIFT][node & Pages.MASK] = 2 * (parent + 2);
        costs[node >> Pages.SHIFT][node & Pages.MASK] = cost;
    }

    /** Reaches an initial state, and returns its node. */
    public int addRoot(long state) {
        int root = nodeOf(state);
        reach(root, NO_PARENT, 0);
        return root;
    }

    public void markExpanded(int node) {
        labels[node >> Pages.SHIFT][node & Pages.MASK] |= EXPANDED;
    }

    public int parent(int node) {
        return (label(node) >> 1) - 2;
    }

    /** The cost of the node's path, g. */
    public double cost(int node) {
        return costs[node >> Pages.SHIFT][node & Pages.MASK];
    }

    /** The nodes from a root to this one. */
    public int[] pathTo(int node) {
        IntArrayList path = new IntArrayList();
        for (int at = node; at != NO_PARENT; at = parent(at)) {
            path.add(at);
        }
        return path.reverse().toArray();
    }

    /** The reached node whose state has the least distance, and among equals the first of the cheapest. */
    public OptionalInt nearest(LongToDoubleFunction distance) {
        double least = reachedNodes()
                .mapToDouble(node -> distance.applyAsDouble(state(node)))
                .min()
                .orElse(0);
        return reachedNodes()
                .filter(node -> distance.applyAsDouble(state(node)) == least)
                .reduce((best, node) -> cost(node) < cost(best) ? node : best);
    }

    /** Every node is below this number. */
    public int capacity() {
        return numbers == null ? nodeLimit : MAX_STATES_IN_BLOCKS + Pages.LENGTH;
    }

    private int label(int node) {
        return labels[node >> Pages.SHIFT][node & Pages.MASK];
    }

    @Override
    long bytes() {
        return (long) BYTES_PER_NODE * Pages.LENGTH * allocatedPages + 2L * Long.BYTES * labels.length;
    }
}
