package dev.mazeway.grid.fast;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.LongDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An open list that takes constant time, for searches in which a step raises f by one of only a few amounts.
 *
 * <p>Entries whose f rose by the same amount share a queue. The f of expanded nodes never falls, so each queue is sorted, and
 * the least f is at one of their heads. The stack holds the entries with the current f.
 */
final class DeltaQueues {
    /** The rises 2−√2, 2√2−2, √2, 2 and 2√2 all differ from this bit up, so each has a queue of its own. */
    private static final int DELTA_SHIFT = 13;

    private static final int QUEUES = ((2 * StepUnits.DIAGONAL) >> DELTA_SHIFT) + 1;

    private final LongDeque[] queues = new LongDeque[QUEUES];
    private final LongDeque stack;

    private int occupied;
    private long currentF = -1;

    /** Takes {@link StepUnits#entry} values in any order. */
    DeltaQueues(SearchContext context, long[] startEntries) {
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
    void add(int cell, long f) {
        if (f == currentF) {
            stack.addLast(cell);
        } else {
            int index = (int) (f - currentF) >> DELTA_SHIFT;
            queues[index].addLast(StepUnits.entry(cell, f));
            occupied |= 1 << index;
        }
    }

    int pop() {
        if (stack.isEmpty()) {
            advance();
        }
        return (int) stack.removeLast();
    }

    /** The order in which the cells would leave. */
    IntStream cellsInOrder() {
        Stream<Long> queued = IntStream.range(0, QUEUES)
                .mapToObj(index -> queues[QUEUES - 1 - index])
                .flatMap(queue -> queue.newestFirst().boxed())
                .sorted(Comparator.comparingLong(StepUnits::f));
        return IntStream.concat(stack.newestFirst().mapToInt(cell -> (int) cell), queued.mapToInt(StepUnits::cell));
    }

    private void advance() {
        long least = Long.MAX_VALUE;
        for (int rest = occupied; rest != 0; rest &= rest - 1) {
            least = Math.min(least, queues[Integer.numberOfTrailingZeros(rest)].first());
        }
        currentF = StepUnits.f(least);
        for (int rest = occupied; rest != 0; rest &= rest - 1) {
            LongDeque queue = queues[Integer.numberOfTrailingZeros(rest)];
            while (StepUnits.f(queue.first()) == currentF) {
                stack.addLast(StepUnits.cell(queue.removeFirst()));
                if (queue.isEmpty()) {
                    occupied ^= Integer.lowestOneBit(rest);
                    break;
                }
            }
        }
    }
}
