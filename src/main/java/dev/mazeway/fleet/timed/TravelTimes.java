package dev.mazeway.fleet.timed;

import dev.mazeway.fleet.model.Work;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.search.memory.GrowableArray;
import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.search.memory.LongHeap;
import dev.mazeway.search.memory.MemoryScope;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The ticks from any node to the nearest of some targets, without turns. It is Dijkstra's algorithm backward from the targets, which pauses as soon as it can answer, as in
 * Silver, "Cooperative Pathfinding" (2005).
 */
final class TravelTimes {
    /** A route this long would not fit into memory. */
    static final int MAX_TICKS = Hold.FOREVER / 2;

    private static final int PAGE_SHIFT = 8;
    private static final int PAGE_LENGTH = 1 << PAGE_SHIFT;
    private static final int BYTES_WHEN_EMPTY = 1024;

    private final LazyRoadmap roadmap;
    private final Work work;
    private final MemoryScope memory;

    /** If all steps take the same time, a queue keeps the order that otherwise needs a heap. An entry has its ticks above its node. */
    private final @Nullable LongDeque queue;

    private final LongHeap heap;
    private int[] @Nullable [] pages = new int[0][];

    /** No time up to this one can still fall. */
    private int settled;

    TravelTimes(int[] targets, LazyRoadmap roadmap, Work work, MemoryScope memory) {
        memory.reserve(BYTES_WHEN_EMPTY);
        this.roadmap = roadmap;
        this.work = work;
        this.memory = memory;
        GrowableArray storage = memory.newUnpooledArray();
        this.queue = roadmap.hasOneTime() ? new LongDeque(storage) : null;
        this.heap = new LongHeap(storage);
        for (int target : targets) {
            reach(target, 0);
        }
    }

    /** {@link Hold#FOREVER} if no path leads to a target. */
    int from(int node) {
        int ticks = known(node);
        while (ticks > settled) {
            settleNext();
            ticks = known(node);
        }
        return ticks;
    }

    private void settleNext() {
        if (queue != null ? queue.isEmpty() : heap.isEmpty()) {
            settled = Hold.FOREVER;
            return;
        }
        long entry = queue != null ? queue.removeFirst() : heap.removeLeast();
        int ticks = (int) (entry >> Integer.SIZE);
        settled = ticks;
        if (ticks == known((int) entry)) {
            LazyRoadmap.Step[] steps = roadmap.stepsInto((int) entry);
            work.countSteps(1 + steps.length / 2);
            for (LazyRoadmap.Step step : steps) {
                if (ticks + step.ticks() < known(step.node())) {
                    reach(step.node(), ticks + step.ticks());
                }
            }
        }
    }

    private int known(int node) {
        int[] page = node >> PAGE_SHIFT < pages.length ? pages[node >> PAGE_SHIFT] : null;
        return page == null ? Hold.FOREVER : page[node & (PAGE_LENGTH - 1)];
    }

    private void reach(int node, int ticks) {
        if (ticks > MAX_TICKS) {
            throw new OverBudget(Budget.Kind.MEMORY);
        }
        pageAt(node >> PAGE_SHIFT)[node & (PAGE_LENGTH - 1)] = ticks;
        long entry = (long) ticks << Integer.SIZE | node;
        if (queue != null) {
            queue.addLast(entry);
        } else {
            heap.add(entry);
        }
    }

    private int[] pageAt(int index) {
        if (index >= pages.length) {
            int length = Math.max(index + 1, pages.length + pages.length / 2);
            memory.reserve((long) Integer.BYTES * (length - pages.length));
            pages = Arrays.copyOf(pages, length);
        }
        int[] page = pages[index];
        if (page == null) {
            memory.reserve((long) Integer.BYTES * PAGE_LENGTH);
            page = new int[PAGE_LENGTH];
            Arrays.fill(page, Hold.FOREVER);
            pages[index] = page;
        }
        return page;
    }
}
