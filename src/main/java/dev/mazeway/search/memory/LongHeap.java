package dev.mazeway.search.memory;

import java.util.Arrays;

/** A four-ary min-heap of longs that are not negative. A search packs a priority into the high bits of each, and a node into the low. */
public final class LongHeap {
    private static final int ARITY = 4;

    private final GrowableArray storage;
    private long[] heap;
    private int size;

    public LongHeap(GrowableArray storage) {
        this.storage = storage;
        this.heap = storage.array();
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    public long least() {
        return heap[0];
    }

    public void add(long entry) {
        if (size + ARITY >= heap.length) {
            heap = storage.doubled(heap);
        }
        siftUp(size++, entry);
    }

    public long removeLeast() {
        long least = heap[0];
        long last = heap[--size];
        // Padding the last group of children lets the least of four be picked without a branch.
        Arrays.fill(heap, size, size + ARITY, Long.MAX_VALUE);
        int hole = 0;
        for (int first = 1; first < size; first = ARITY * hole + 1) {
            int left = first + (int) ((heap[first + 1] - heap[first]) >>> (Long.SIZE - 1));
            int right = first + 2 + (int) ((heap[first + 3] - heap[first + 2]) >>> (Long.SIZE - 1));
            int child = left + ((right - left) & (int) ((heap[right] - heap[left]) >> (Long.SIZE - 1)));
            heap[hole] = heap[child];
            hole = child;
        }
        siftUp(hole, last);
        return least;
    }

    private void siftUp(int from, long entry) {
        int hole = from;
        for (; hole > 0 && heap[(hole - 1) / ARITY] > entry; hole = (hole - 1) / ARITY) {
            heap[hole] = heap[(hole - 1) / ARITY];
        }
        heap[hole] = entry;
    }
}
