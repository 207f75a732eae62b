package dev.mazeway.service;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * A share of the heap that requests draw on. The more a request holds, the earlier the pool counts as full for it, so large
 * requests never take the room of small ones.
 */
final class MemoryPool {
    /** The most that a request holds while it counts as small, and as middling. */
    static final long SMALL = 1 << 20;

    static final long MIDDLING = 20 << 20;

    private static final double MOST_FOR_ONE = 0.80;
    private static final double FULL_FOR_LARGE = 0.88;
    private static final double FULL_FOR_MIDDLING = 0.96;

    private final long capacity;
    private long used;

    MemoryPool(long capacity) {
        this.capacity = capacity;
    }

    static long mostForOne(long capacity) {
        return (long) (MOST_FOR_ONE * capacity);
    }

    synchronized long used() {
        return used;
    }

    /**
     * Changes a holding from one size to another, and returns the new size, or -1 if there was no room in time. Sizes are
     * generous estimates, so one past the most for one request is cut to that: the request then runs as the only large one.
     */
    synchronized long resize(long from, long wanted, Duration patience) throws InterruptedException {
        long to = Math.min(wanted, mostForOne(capacity));
        double full = to <= SMALL ? 1 : to <= MIDDLING ? FULL_FOR_MIDDLING : FULL_FOR_LARGE;
        long deadline = System.nanoTime() + patience.toNanos();
        while (to > from && used - from + to > full * capacity) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return -1;
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return force(from, to);
    }

    /** The same without waiting, for memory that is given back or is in use already. */
    synchronized long force(long from, long to) {
        used += to - from;
        if (to < from) {
            notifyAll();
        }
        return to;
    }
}
