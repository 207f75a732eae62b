package dev.mazeway.search;

import dev.mazeway.search.memory.LongDeque;
import java.util.Arrays;

/**
 * Nodes in a ring of buckets, each as wide as the cheapest step (Dinitz 1978). No node can improve another in its own
 * bucket, so a node leaves at its least cost although a bucket is not sorted.
 */
final class BucketFrontier implements Frontier {
    /** With more, passing over empty buckets costs more than a heap does. */
    static final int MOST_BUCKETS = 64;

    private final LongDeque[] ring;
    private final double bucketsPerCost;
    private int current;
    private int size;

    BucketFrontier(SearchContext context, double leastStep, double greatestStep) {
        this.ring = new LongDeque[2 * Integer.highestOneBit((int) (greatestStep / leastStep) + 2)];
        this.bucketsPerCost = 1 / leastStep;
        Arrays.setAll(ring, index -> context.newDeque());
    }

    @Override
    public void add(int node, long state, double cost) {
        ring[(int) (long) (cost * bucketsPerCost) & (ring.length - 1)].addLast(node);
        size++;
    }

    @Override
    public int pop() {
        while (ring[current].isEmpty()) {
            current = (current + 1) & (ring.length - 1);
        }
        size--;
        return (int) ring[current].removeFirst();
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean overtakes(double cost, double waitingCost) {
        return cost < waitingCost;
    }

    @Override
    public void clear() {
        Arrays.stream(ring).forEach(LongDeque::clear);
        current = 0;
        size = 0;
    }
}
