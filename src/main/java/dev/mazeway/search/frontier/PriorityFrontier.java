package dev.mazeway.search.frontier;

import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.NodeHeap;

/** A priority queue: the least f goes first, and among equals the oldest. */
public final class PriorityFrontier implements Frontier {
    private final Evaluation evaluation;
    private final Heuristic heuristic;
    private final NodeHeap heap;
    private int added;

    public PriorityFrontier(Evaluation evaluation, Heuristic heuristic, SearchContext context) {
        this.evaluation = evaluation;
        this.heuristic = heuristic;
        this.heap = context.newHeap();
    }

    @Override
    public void add(int node, long state, double g) {
        heap.add(node, evaluation.f(g, heuristic.estimate(state)), added++);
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
    public boolean improves(int node, double g, double oldG) {
        return evaluation.f(g, 0) < evaluation.f(oldG, 0);
    }
}
