package dev.mazeway.search.frontier;

import dev.mazeway.search.memory.LongDeque;

/** A stack (last in, first out) if the newest goes first, and otherwise a queue (first in, first out). */
record DequeFrontier(LongDeque nodes, boolean isNewestFirst) implements Frontier {
    @Override
    public void add(int node, long state, double g) {
        nodes.addLast(node);
    }

    @Override
    public int pop() {
        return (int) (isNewestFirst ? nodes.removeLast() : nodes.removeFirst());
    }

    @Override
    public int size() {
        return nodes.size();
    }

    @Override
    public boolean improves(int node, double g, double oldG) {
        return isNewestFirst;
    }
}
