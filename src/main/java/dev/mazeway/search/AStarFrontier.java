package dev.mazeway.search;

import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.search.memory.NodeHeap;

/**
 * Least f = g + h first; among equals, the one that seems nearest the goal.
 *
 * <p>Many successors have the f of their parent, and would rise to the top of the heap only to leave it at once. They
 * wait on a plain stack instead. Invariant: every node on the stack has f equal to {@code level}.
 */
final class AStarFrontier implements Frontier {
    private final NodeHeap heap;
    private final LongDeque stack;
    private final Heuristic heuristic;
    private double level = -1;

    AStarFrontier(SearchContext context, Heuristic heuristic) {
        this.heap = context.newHeap();
        this.stack = context.newDeque();
        this.heuristic = heuristic;
    }

    @Override
    public void add(int node, long state, double cost) {
        double estimate = heuristic.estimate(state);
        double total = cost + estimate;
        if (total == level) {
            stack.addLast(node);
        } else {
            heap.add(node, total, Float.floatToRawIntBits((float) estimate));
        }
    }

    @Override
    public int pop() {
        if (stack.isEmpty()) {
            level = heap.leastPriority();
            return heap.removeLeast();
        }
        // Only an inconsistent heuristic puts a lower f on the heap.
        boolean heapIsLower = heap.size() > 0 && heap.leastPriority() < level;
        return heapIsLower ? heap.removeLeast() : (int) stack.removeLast();
    }

    @Override
    public int size() {
        return heap.size() + stack.size();
    }

    @Override
    public boolean overtakes(double cost, double waitingCost) {
        return cost < waitingCost;
    }

    @Override
    public void clear() {
        heap.clear();
        stack.clear();
        level = -1;
    }
}
