package dev.mazeway.grid.fast;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.search.memory.LongHeap;

/** An open list for whole-number f. An entry is one word, with f in the bits above the cell. As in {@link AStarFrontier}, cells with the current f wait on a stack. */
final class CellHeap {
    private final LongHeap heap;
    private final LongDeque stack;
    private long currentF = -1;

    CellHeap(SearchContext context) {
        this.heap = context.newLongHeap();
        this.stack = context.newDeque();
    }

    void add(int cell, long f) {
        if (f == currentF) {
            stack.addLast(cell);
        } else {
            heap.add(StepUnits.entry(cell, f));
        }
    }

    int pop() {
        if (!stack.isEmpty()) {
            return (int) stack.removeLast();
        }
        long least = heap.removeLeast();
        currentF = StepUnits.f(least);
        return StepUnits.cell(least);
    }
}
