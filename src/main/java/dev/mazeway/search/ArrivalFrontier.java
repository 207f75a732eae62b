package dev.mazeway.search;

import dev.mazeway.search.memory.LongDeque;

/** A queue or a stack. */
final class ArrivalFrontier implements Frontier {
    private final LongDeque nodes;
    private final boolean newestFirst;

    ArrivalFrontier(SearchContext context, boolean newestFirst) {
        this.nodes = context.newDeque();
        this.newestFirst = newestFirst;
    }

    @Override
    public void add(int node, long state, double cost) {
        nodes.addLast(node);
    }

    @Override
    public int pop() {
        return (int) (newestFirst ? nodes.removeLast() : nodes.removeFirst());
    }

    @Override
    public int size() {
        return nodes.size();
    }

    @Override
    public boolean overtakes(double cost, double waitingCost) {
        return newestFirst;
    }

    @Override
    public void clear() {
        nodes.clear();
    }
}
