package dev.mazeway.graph.hierarchy;

import dev.mazeway.graph.ActionRuns;
import java.util.Arrays;

/**
 * Lists of actions, each known by one {@code long}, so that a shortcut carries the whole path that it stands for.
 *
 * <p>A short list is held in the {@code long} itself, as up to six runs of one action. A longer one is a pair of lists that are stored
 * here. So joining two lists takes constant time, and unpacking one reads memory once in many steps.
 */
public final class ActionLists {
    public static final long EMPTY = 0;

    /** A run has its action in the low bits and its length above. The first run of a list is the lowest. */
    private static final int ACTION_BITS = 3;

    private static final int RUN_BITS = 10;
    private static final int ACTION_MASK = (1 << ACTION_BITS) - 1;
    private static final int RUN_MASK = (1 << RUN_BITS) - 1;

    /** Marks a list of one action whose number is too great for a run. */
    private static final long LARGE_ACTION = 1L << 62;

    private static final int MAX_RUNS = 6;
    private static final int MAX_RUN_LENGTH = RUN_MASK >> ACTION_BITS;

    /** A pair is known by the complement of its index here, which is negative. */
    private long[] pairs = new long[0];

    private int size;

    /** The list that has one action so many times. */
    public long repeat(int action, int count) {
        long list = EMPTY;
        for (int left = count; left > 0; ) {
            int length = action > ACTION_MASK ? 1 : Math.min(left, MAX_RUN_LENGTH);
            list = join(list, action > ACTION_MASK ? LARGE_ACTION | action : (long) length << ACTION_BITS | action);
            left -= length;
        }
        return list;
    }

    public long join(long first, long second) {
        if (first == EMPTY || second == EMPTY) {
            return first | second;
        }
        if (isRuns(first) && isRuns(second)) {
            int shift = RUN_BITS * (runCount(first) - 1);
            long last = first >> shift;
            long next = second & RUN_MASK;
            boolean merges = ((last ^ next) & ACTION_MASK) == 0 && last + (next & ~ACTION_MASK) <= RUN_MASK;
            if (runCount(first) + runCount(second) - (merges ? 1 : 0) <= MAX_RUNS) {
                return first + (merges ? (second & ~ACTION_MASK) << shift : second << (shift + RUN_BITS));
            }
        }
        if (size == pairs.length) {
            pairs = Arrays.copyOf(pairs, size + 2 * (size / 4 + 8));
        }
        pairs[size++] = first;
        pairs[size++] = second;
        return ~(size - 2L);
    }

    /** Adds a list's actions to a path. */
    void unpack(long list, ActionRuns path) {
        long rest = list;
        for (; rest < 0; rest = pairs[(int) ~rest + 1]) {
            unpack(pairs[(int) ~rest], path);
        }
        if (rest >= LARGE_ACTION) {
            path.add((int) rest, 1);
            return;
        }
        for (; rest != EMPTY; rest >>= RUN_BITS) {
            path.add((int) rest & ACTION_MASK, ((int) rest & RUN_MASK) >> ACTION_BITS);
        }
    }

    public long bytes() {
        return (long) Long.BYTES * pairs.length;
    }

    private static boolean isRuns(long list) {
        return list > 0 && list < LARGE_ACTION;
    }

    private static int runCount(long runs) {
        return (Long.SIZE - Long.numberOfLeadingZeros(runs) + RUN_BITS - 1) / RUN_BITS;
    }
}
