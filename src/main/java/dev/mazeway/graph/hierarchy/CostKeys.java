package dev.mazeway.graph.hierarchy;

/**
 * Packs a cost and a node into one entry of a {@link LongHeap}. The node takes the place of the cost's
 * last bits, so costs that differ by less than one part in 10^7 may leave out of order. A search stays exact if it takes a node again
 * whenever its cost falls.
 */
final class CostKeys {
    static final int MAX_NODES = 1 << 26;

    private static final long NODE_MASK = MAX_NODES - 1;

    private CostKeys() {}

    static long of(double cost, int node) {
        return (Double.doubleToRawLongBits(cost) & ~NODE_MASK) | node;
    }

    static int node(long key) {
        return (int) (key & NODE_MASK);
    }

    /** The cost, rounded down. */
    static double cost(long key) {
        return Double.longBitsToDouble(key & ~NODE_MASK);
    }
}
