package dev.mazeway.jump;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.LongDeque;
import java.util.Arrays;

/**
 * An exact open list in constant time, for searches in which a step raises f by one of a few amounts.
 *
 * <p>Entries that rose by the same amount share a queue. The f of expanded nodes never falls, so each queue is sorted,
 * and the least f is at one of their heads. Invariant: the stack holds the entries whose f equals {@code level}.
 */
final class RiseQueues {
    /** The rises 2−√2, 2√2−2, √2, 2 and 2√2 all differ from this bit up, so each has a queue of its own. */
    private static final int RISE_SHIFT = 13;

    private static final int QUEUES = ((2 * Units.DIAGONAL) >> RISE_SHIFT) + 1;

    private final LongDeque[] queues = new LongDeque[QUEUES];
    private final LongDeque stack;

    private int occupied;
    private long level = -1;

    /** Takes {@link Units#entry} values in any order. */
    RiseQueues(SearchContext context, long[] startEntries) {
        Arrays.setAll(queues, index -> context.newDeque());
        stack = context.newDeque();
        // No step rises by so little that it would fall into queue 0, which leaves that for the starts.
        Arrays.sort(startEntries);
        for (long entry : startEntries) {
            queues[0].addLast(entry);
        }
        occupied = 1;
    }

    /** Adds a successor of the cell that left last. */
    void add(int cell, long total) {
        if (total == level) {
            stack.addLast(cell);
        } else {
            int index = (int) (total - level) >> RISE_SHIFT;
            queues[index].addLast(Units.entry(cell, total));
            occupied |= 1 << index;
        }
    }

    int pop() {
        if (stack.isEmpty()) {
            rise();
        }
        return (int) stack.removeLast();
    }

    private void rise() {
        long least = Long.MAX_VALUE;
        for (int rest = occupied; rest != 0; rest &= rest - 1) {
            least = Math.min(least, queues[Integer.numberOfTrailingZeros(rest)].first());
        }
        level = Units.total(least);
        for (int rest = occupied; rest != 0; rest &= rest - 1) {
            LongDeque queue = queues[Integer.numberOfTrailingZeros(rest)];
            while (Units.total(queue.first()) == level) {
                stack.addLast(Units.cell(queue.removeFirst()));
                if (queue.isEmpty()) {
                    occupied ^= Integer.lowestOneBit(rest);
                    break;
                }
            }
        }
    }
}
