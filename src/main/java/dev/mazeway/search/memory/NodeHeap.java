package dev.mazeway.search.memory;

import java.util.Comparator;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/**
 * A four-ary min-heap of nodes, ordered by a priority, then a tie-breaker, then the node. An entry is two adjacent
 * {@code long}s, and works on the bits of its priority: doubles that are not negative compare as their bits do.
 */
public final class NodeHeap {
    private static final int ARITY = 4;

    private final GrowableArray storage;
    private long[] words;
    private int size;

    public NodeHeap(GrowableArray storage) {
        this.storage = storage;
        this.words = storage.array();
    }

    public void clear() {
        size = 0;
    }

    public int size() {
        return size;
    }

    public double leastPriority() {
        return Double.longBitsToDouble(words[0]);
    }

    /** Neither the priority nor the tie-breaker may be negative. */
    public void add(int node, double priority, int tieBreaker) {
        if (2 * size == words.length) {
            words = storage.doubled(words);
        }
        siftUp(size++, Double.doubleToRawLongBits(priority), (long) tieBreaker << Integer.SIZE | node);
    }

    public int removeLeast() {
        long[] heap = words;
        int node = (int) heap[1];
        int last = --size;
        // The last entry nearly always belongs at the bottom, so the hole sinks all the way before it is compared.
        int hole = 0;
        for (int first = 1; first < last; first = ARITY * hole + 1) {
            int least = first;
            long leastKey = heap[2 * first];
            for (int child = first + 1, end = Math.min(first + ARITY, last); child < end; child++) {
                long key = heap[2 * child];
                if (key == leastKey ? heap[2 * child + 1] < heap[2 * least + 1] : key < leastKey) {
                    least = child;
                    leastKey = key;
                }
            }
            heap[2 * hole] = leastKey;
            heap[2 * hole + 1] = heap[2 * least + 1];
            hole = least;
        }
        siftUp(hole, heap[2 * last], heap[2 * last + 1]);
        return node;
    }

    private void siftUp(int from, long key, long tie) {
        long[] heap = words;
        int hole = from;
        while (hole > 0) {
            int parent = (hole - 1) / ARITY;
            long parentKey = heap[2 * parent];
            if (parentKey < key || (parentKey == key && heap[2 * parent + 1] <= tie)) {
                break;
            }
            heap[2 * hole] = parentKey;
            heap[2 * hole + 1] = heap[2 * parent + 1];
            hole = parent;
        }
        heap[2 * hole] = key;
        heap[2 * hole + 1] = tie;
    }

    /** The nodes whose priority passes a test, in the order in which they would leave. */
    public IntStream inOrder(DoublePredicate priority) {
        return IntStream.range(0, size)
                .filter(entry -> priority.test(Double.longBitsToDouble(words[2 * entry])))
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(entry -> words[2 * entry])
                        .thenComparingLong(entry -> words[2 * entry + 1]))
                .mapToInt(entry -> (int) words[2 * entry + 1]);
    }
}
