package dev.mazeway.service;

import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.Host;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * What one request holds of the server's memory and cores. Each stage asks before it allocates; if there is no room after a
 * short wait, it throws the refusal {@code busy}. Thread-safe, since a batch's threads all add their results to it.
 */
public final class Ticket implements Host, AutoCloseable {
    /** The most that reading takes: for each byte of JSON or text, and for each cell of a maze that a small file unpacks to. */
    private static final int BYTES_PER_BODY_BYTE = 16;

    private static final int BYTES_PER_CELL_READ = 32;

    /** A request that takes more steps than this, a few milliseconds' worth, goes on only with a core of its own. */
    private static final long FREE_STEPS = 100_000;

    /** Memory is drawn in steps of this, so that a growing search seldom takes the pool's lock. */
    private static final long GRAIN = 64 * 1024;

    private static final Duration TABLE_ALLOWANCE = Duration.ofSeconds(5);

    private final Admission admission;
    private long bodyHeld;
    private long workHeld;

    /** The part of the work memory that outlasts a search: the maze, tables built for it, and results. */
    private long lasting;

    private long searching;
    private long steps;
    private boolean hasCore;
    private long tableNanosLeft = TABLE_ALLOWANCE.toNanos();
    private final AtomicLong waitedNanos = new AtomicLong();

    Ticket(Admission admission) {
        this.admission = admission;
    }

    /** The body is about to take this many bytes. */
    public synchronized void receiving(long bytes) {
        bodyHeld = resize(admission.bodies, bodyHeld, bytes);
    }

    /** The body is complete, and is about to be parsed. */
    public synchronized void parsing(long bodyBytes) {
        lasting = BYTES_PER_BODY_BYTE * bodyBytes;
        drawWork();
    }

    /** The limits for reading this request's maze, which draw memory as they learn its size. */
    public SizeLimits sizeLimits() {
        return admission.limits.size().announcing(this::reading);
    }

    private synchronized void reading(long cells) {
        lasting = Math.max(lasting, BYTES_PER_CELL_READ * cells + 2 * bodyHeld);
        drawWork();
    }

    /** Reading is over, and has left the request's fields and a maze of this size. */
    synchronized void read(long mazeBytes) {
        lasting = mazeBytes + bodyHeld;
        workHeld = admission.work.force(workHeld, Math.min(workHeld, lasting));
        bodyHeld = admission.bodies.force(bodyHeld, 0);
    }

    /** This much more is about to be allocated, and kept until the reply is written. */
    public synchronized void keeping(long bytes) {
        lasting += bytes;
        drawWork();
    }

    @Override
    public synchronized void holding(long bytes) {
        searching = bytes;
        drawWork();
    }

    @Override
    @SuppressWarnings("ThreadPriorityCheck")
    public synchronized void worked(long more) {
        steps += more;
        if (steps > FREE_STEPS) {
            takeCore();
            // With all cores taken, a small request would otherwise wait out a time slice at each of its hand-overs.
            Thread.yield();
        }
    }

    @Override
    public long waitedNanos() {
        return waitedNanos.get();
    }

    /**
     * Fetches a table without using up the request's time, so that the first search of a maze is as good as the next. The
     * allowance is bounded, since a batch could ask for new tables with every query.
     */
    <T> T offTheClock(Supplier<T> table) {
        long began = System.nanoTime() - waitedNanos();
        T result = table.get();
        excuse(System.nanoTime() - waitedNanos() - began);
        return result;
    }

    private synchronized void excuse(long nanos) {
        long excused = Math.max(0, Math.min(nanos, tableNanosLeft));
        tableNanosLeft -= excused;
        waitedNanos.addAndGet(excused);
    }

    /** Gives up the core and all memory but the reply's, so that a slow reader holds up nobody. */
    public synchronized void replying(long bytes) {
        releaseCore();
        workHeld = resize(admission.work, workHeld, bytes);
    }

    /** Takes a core if one is free and nobody is waiting for it. */
    synchronized boolean tryCore() {
        hasCore = hasCore || (!admission.cores.hasQueuedThreads() && admission.cores.tryAcquire());
        return hasCore;
    }

    @Override
    public synchronized void close() {
        releaseCore();
        workHeld = admission.work.force(workHeld, 0);
        bodyHeld = admission.bodies.force(bodyHeld, 0);
    }

    private void drawWork() {
        long needed = lasting + searching;
        if (needed > MemoryPool.MIDDLING) {
            takeCore();
        }
        if (needed > workHeld) {
            workHeld = Math.max(workHeld, resize(admission.work, workHeld, needed + GRAIN));
        }
    }

    private void releaseCore() {
        if (hasCore) {
            hasCore = false;
            admission.cores.release();
        }
    }

    private void takeCore() {
        if (!hasCore) {
            await(() ->
                    admission.cores.tryAcquire(admission.limits.busyAfter().toNanos(), TimeUnit.NANOSECONDS) ? 1 : -1);
            hasCore = true;
        }
    }

    private long resize(MemoryPool pool, long from, long to) {
        return await(() -> pool.resize(from, to, admission.limits.busyAfter()));
    }

    private interface Wait {
        /** Negative if the wait was in vain. */
        long run() throws InterruptedException;
    }

    private long await(Wait wait) {
        long began = System.nanoTime();
        try {
            long result = wait.run();
            waitedNanos.addAndGet(System.nanoTime() - began);
            if (result >= 0) {
                return result;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        throw busy();
    }

    static Refusal busy() {
        return new Refusal(
                Refusal.Code.BUSY,
                "The server is busy with other requests. Send this one again after Retry-After seconds.");
    }
}
