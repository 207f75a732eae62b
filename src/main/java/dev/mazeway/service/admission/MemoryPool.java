package dev.mazeway.service.admission;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A share of the heap that requests draw on. Small and medium requests each have a part that larger ones cannot take.
 * Large ones are let in by order of arrival, so that the largest is not overtaken for ever.
 *
 * <p>Requests grow while they hold memory, so those that wait can hold all that the oldest of them needs. The youngest
 * is then refused at once, which ends the deadlock.
 */
public final class MemoryPool {
    /** The most that a request holds while it counts as small, and as medium. */
    static final long SMALL = 1 << 20;

    static final long MEDIUM = 20 << 20;

    private static final double SHARE_OF_LARGE = 0.80;
    private static final double SHARE_OF_MEDIUM_AND_LARGE = 0.96;

    /** What one request holds. */
    static final class Account {
        private final long arrival;
        private long held;

        private Account(long arrival) {
            this.arrival = arrival;
        }
    }

    private record Waiter(Account account, long wanted) {}

    private final long capacity;
    private final AtomicLong arrivals = new AtomicLong();
    private final List<Waiter> waiters = new ArrayList<>();
    private long used;
    private long usedByLarge;

    MemoryPool(long capacity) {
        this.capacity = capacity;
    }

    /** The most that one request can hold of a pool of this size. */
    public static long maxForOne(long capacity) {
        return (long) (SHARE_OF_LARGE * capacity);
    }

    long maxForOne() {
        return maxForOne(capacity);
    }

    Account newAccount() {
        return new Account(arrivals.getAndIncrement());
    }

    synchronized long used() {
        return used;
    }

    synchronized boolean hasWaiters() {
        return !waiters.isEmpty();
    }

    /**
     * Raises an account to a size, if it need not wait for that. Sizes are generous estimates, so one past the most for one
     * request is cut to that: the request then runs as the only large one.
     */
    synchronized boolean tryGrow(Account account, long bytes) {
        long wanted = Math.min(bytes, maxForOne());
        if (wanted <= account.held) {
            return true;
        }
        // One that is large already goes ahead, since it frees its memory only by finishing.
        boolean mustQueue = wanted > MEDIUM
                && account.held <= MEDIUM
                && waiters.stream()
                        .anyMatch(other -> other.account().arrival < account.arrival && other.wanted() > MEDIUM);
        if (mustQueue
                || !fitsBeside(wanted, used - account.held)
                || !fitsBesideLarge(wanted, usedByLarge - ifLarge(account.held))) {
            return false;
        }
        resize(account, wanted);
        return true;
    }

    /** The same, but waits for room. False if there was none in time, or the account had to give way. */
    synchronized boolean grow(Account account, long bytes, Duration patience) throws InterruptedException {
        Waiter waiter = new Waiter(account, Math.min(bytes, maxForOne()));
        long deadline = System.nanoTime() + patience.toNanos();
        waiters.add(waiter);
        notifyAll();
        try {
            while (!tryGrow(account, bytes)) {
                long left = deadline - System.nanoTime();
                if (left <= 0 || mustGiveWay(account)) {
                    return false;
                }
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
            return true;
        } finally {
            waiters.remove(waiter);
            notifyAll();
        }
    }

    /** Lowers an account to at most this size. */
    synchronized void shrink(Account account, long bytes) {
        if (bytes < account.held) {
            resize(account, bytes);
            notifyAll();
        }
    }

    /** Whether this is the youngest of the waiting accounts that together leave the oldest no room. */
    private boolean mustGiveWay(Account account) {
        Waiter oldest = Collections.min(waiters, Comparator.comparingLong(waiter -> waiter.account().arrival));
        List<Account> others = waiters.stream()
                .map(Waiter::account)
                .filter(other -> other != oldest.account())
                .distinct()
                .toList();
        boolean blockedByLarge = !fitsBesideLarge(
                oldest.wanted(),
                others.stream().mapToLong(other -> ifLarge(other.held)).sum());
        if (!blockedByLarge
                && fitsBeside(
                        oldest.wanted(),
                        others.stream().mapToLong(other -> other.held).sum())) {
            return false;
        }
        return others.stream()
                .filter(other -> other.held > (blockedByLarge ? MEDIUM : SMALL))
                .max(Comparator.comparingLong(other -> other.arrival))
                .equals(Optional.of(account));
    }

    private boolean fitsBeside(long wanted, long heldByOthers) {
        return wanted + heldByOthers <= (wanted <= SMALL ? capacity : SHARE_OF_MEDIUM_AND_LARGE * capacity);
    }

    private boolean fitsBesideLarge(long wanted, long heldByLargeOthers) {
        return wanted <= MEDIUM || wanted + heldByLargeOthers <= maxForOne();
    }

    private void resize(Account account, long bytes) {
        used += bytes - account.held;
        usedByLarge += ifLarge(bytes) - ifLarge(account.held);
        account.held = bytes;
    }

    private static long ifLarge(long bytes) {
        return bytes > MEDIUM ? bytes : 0;
    }
}
