package dev.mazeway.search;

import dev.mazeway.search.memory.NodeHeap;

/** Least {@code costWeight × g + h} first; equals leave in the order in which they came. */
final class StableFrontier implements Frontier {
    private final NodeHeap heap;
    private final double costWeight;
    private final Heuristic heuristic;
    private int arrivals;

    StableFrontier(SearchContext context, double costWeight, Heuristic heuristic) {
        this.heap = context.newHeap();
        this.costWeight = costWeight;
        this.heuristic = heuristic;
    }

    @Override
    public void add(int node, long state, double cost) {
        heap.add(node, costWeight * cost + heuristic.estimate(state), arrivals++);
    }

    @Override
    public int pop() {
        return heap.removeLeast();
    }

    @Override
    public int size() {
        return heap.size();
    }

    @Override
    public boolean overtakes(double cost, double waitingCost) {
        return costWeight * cost < costWeight * waitingCost;
    }

    @Override
    public void clear() {
        heap.clear();
        arrivals = 0;
    }
}
