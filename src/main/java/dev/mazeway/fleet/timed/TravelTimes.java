package dev.mazeway.fleet.timed;

import dev.mazeway.fleet.model.Work;
import dev.mazeway.fleet.rules.Headings;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.search.memory.LongHeap;
import dev.mazeway.search.memory.MemoryScope;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on the ticks from any node to the nearest of some targets. It is Dijkstra's algorithm backward from the targets, which pauses as soon as it can answer, as in
 * Silver, "Cooperative Pathfinding" (2005).
 *
 * <p>Each node also notes the headings with which its time can be kept. Where turning takes time, any other heading loses at least one tick. That accounts for turns without
 * a table for each heading.
 */
final class TravelTimes {
    /** A route this long would not fit into memory. */
    static final int MAX_TICKS = 1 << 25;

    /** A label has the ticks above a bit for each heading. The bit for {@link Headings#NONE} is always set. */
    private static final int HEADING_BITS = Headings.COUNT + 1;

    private static final int ALL_HEADINGS = (1 << HEADING_BITS) - 1;
    private static final int NO_LABEL = Integer.MAX_VALUE;
    private static final int PAGE_SHIFT = 8;
    private static final int PAGE_LENGTH = 1 << PAGE_SHIFT;
    private static final int BYTES_WHEN_EMPTY = 1024;

    private final LazyRoadmap roadmap;
    private final boolean turnsTakeTime;
    private final Work work;
    private final MemoryScope memory;

    /** An entry has its ticks above its node. */
    private final LongHeap open;

    private int[] @Nullable [] pages = new int[0][];

    /** No label of up to so many ticks can still change. */
    private int settled;

    TravelTimes(int[] targets, LazyRoadmap roadmap, Rules rules, Work work, MemoryScope memory) {
        memory.reserve(BYTES_WHEN_EMPTY);
        this.roadmap = roadmap;
        this.turnsTakeTime = rules.turnTicks() > 0;
        this.work = work;
        this.memory = memory;
        this.open = new LongHeap(memory.newUnpooledArray());
        for (int target : targets) {
            reach(target, 0, ALL_HEADINGS);
        }
    }

    /** {@link Hold#FOREVER} if no path leads to a target. */
    int from(int node, int heading) {
        int label = labelOf(node);
        for (; label >> HEADING_BITS > settled && !open.isEmpty(); label = labelOf(node)) {
            settleNext();
        }
        return label == NO_LABEL ? Hold.FOREVER : ticksOf(label, heading);
    }

    private int ticksOf(int label, int heading) {
        return (label >> HEADING_BITS) + (turnsTakeTime && (label & (1 << heading)) == 0 ? 1 : 0);
    }

    private void settleNext() {
        long entry = open.removeLeast();
        int label = labelOf((int) entry);
        settled = (int) (entry >> Integer.SIZE);
        if (settled == label >> HEADING_BITS) {
            LazyRoadmap.Step[] steps = roadmap.stepsInto((int) entry);
            work.countSteps(1 + steps.length / 2);
            for (LazyRoadmap.Step step : steps) {
                int headings = step.direction() == Headings.NONE
                        ? label & ALL_HEADINGS
                        : (1 << step.direction()) | (1 << Headings.NONE);
                reach(step.node(), ticksOf(label, step.direction()) + step.ticks(), headings);
            }
        }
    }

    private int labelOf(int node) {
        int[] page = node >> PAGE_SHIFT < pages.length ? pages[node >> PAGE_SHIFT] : null;
        return page == null ? NO_LABEL : page[node & (PAGE_LENGTH - 1)];
    }

    private void reach(int node, int ticks, int headings) {
        if (ticks > MAX_TICKS) {
            throw new OverBudget(Budget.Kind.MEMORY);
        }
        int[] page = pageAt(node >> PAGE_SHIFT);
        int entry = node & (PAGE_LENGTH - 1);
        if (ticks < page[entry] >> HEADING_BITS) {
            page[entry] = (ticks << HEADING_BITS) | headings;
            open.add(((long) ticks << Integer.SIZE) | node);
        } else if (ticks == page[entry] >> HEADING_BITS) {
            page[entry] |= headings;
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
            Arrays.fill(page, NO_LABEL);
            pages[index] = page;
        }
        return page;
    }
}
