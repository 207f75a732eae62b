package dev.mazeway.service.admission;

import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Maze;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/**
 * What one request holds of the server's memory and cores. Each stage asks before it allocates; if there is no room after a
 * wait, it throws the refusal {@code busy}. The request's own thread calls it, and each further thread has a {@link Worker}.
 */
public final class RequestLease implements AutoCloseable {
    /** The most that reading takes: for each byte of JSON or text, and for each cell of a maze that a small file unpacks to. */
    private static final int BYTES_PER_BODY_BYTE = 16;

    private static final int BYTES_PER_CELL_READ = 32;

    /** What a search takes that reaches every cell. */
    private static final int BYTES_PER_CELL_SEARCHED = 16;

    /** A search that takes more than this is likely to reach much of its maze. */
    private static final long SHORT_SEARCH_BYTES = 4 << 20;

    /** Reading for which this much memory is drawn takes about as long as one expansion. */
    private static final int BYTES_READ_PER_STEP = 200;

    /** The time for which a request keeps a core while others wait for one. */
    private static final long TURN_NANOS = Duration.ofMillis(20).toNanos();

    private static final long BACKGROUND_TURN_NANOS = TURN_NANOS / 8;

    /** A request gets this much of the cores before it counts among the {@link LongRequests}. */
    private static final long FIRST_TURNS_NANOS = 10 * TURN_NANOS;

    private static final long CALLER_CHECK_NANOS = Duration.ofMillis(100).toNanos();

    private final Admission admission;
    private final BooleanSupplier isAbandoned;
    private final MemoryPool.Account body;
    private final MemoryPool.Account work;
    private final Worker first;
    private final AtomicInteger workersTakingTurns = new AtomicInteger();

    private final AtomicLong coreNanos = new AtomicLong();

    private volatile boolean isInBackground;
    private long bodyBytes;
    private volatile long wholeSearchBytes;
    private long lastCallerCheck = System.nanoTime();

    /** The work memory that outlasts a search: the maze, tables built for this request alone, and results. */
    private long lasting;

    /** The work memory of the searches under way. */
    private long searching;

    RequestLease(Admission admission, BooleanSupplier isAbandoned, boolean isInBackground) {
        this.admission = admission;
        this.isAbandoned = isAbandoned;
        this.isInBackground = isInBackground;
        this.body = admission.bodies.newAccount();
        this.work = admission.work.newAccount();
        this.first = new Worker(this, admission);
    }

    /** The worker of the request's own thread. */
    public Worker worker() {
        return first;
    }

    /** A worker for one more thread, whose clock shows the same time as the first's. */
    public Worker newWorker() {
        return first.fork();
    }

    /** The body is about to take this many bytes. */
    public void receiving(long bytes) {
        first.draw(admission.bodies, body, bytes);
        admission.bodies.shrink(body, bytes);
        bodyBytes = bytes;
    }

    /** The body is complete, and is about to be parsed. */
    public void parsing() {
        reading(BYTES_PER_BODY_BYTE * bodyBytes);
    }

    /** The limits for reading this request's maze, which draw memory as they learn its size. */
    public SizeLimits sizeLimits() {
        return admission.limits.size().announcing(cells -> reading(BYTES_PER_CELL_READ * cells + 2 * bodyBytes));
    }

    private void reading(long bytes) {
        long more = bytes - needed();
        if (more > 0) {
            first.keeping(more);
            first.worked(more / BYTES_READ_PER_STEP);
        }
    }

    /**
     * Reading is over, and has left the request's fields and a maze. It keeps room for a search of that maze, which it might
     * otherwise lose to the next request and then have to wait for.
     *
     * @param isOwn whether the maze came with the request, and so is charged to it
     */
    public synchronized void read(Maze maze, boolean isOwn) {
        lasting = bodyBytes + (isOwn ? maze.bytes() : 0);
        wholeSearchBytes = Math.min(
                (long) BYTES_PER_CELL_SEARCHED * maze.cellCount(),
                admission.limits.searchMemory().toBytes());
        admission.work.shrink(work, lasting + wholeSearchBytes);
        admission.bodies.shrink(body, 0);
    }

    /** Gives up the core and all memory but the reply's, so that a slow reader holds up nobody. */
    public void replying(long bytes) {
        leaveCores();
        first.draw(admission.work, work, bytes);
        admission.work.shrink(work, bytes);
    }

    /** Makes background work as urgent as a request, since one now waits for it. */
    public void bringToForeground() {
        isInBackground = false;
    }

    @Override
    public void close() {
        leaveCores();
        admission.work.shrink(work, 0);
        admission.bodies.shrink(body, 0);
    }

    /** A long search draws for its whole maze at once. Several that grew bit by bit would end up waiting for each other. */
    long roomForSearch(long bytes) {
        return bytes > SHORT_SEARCH_BYTES ? Math.max(bytes, wholeSearchBytes) : bytes;
    }

    void drawWork(Worker worker) {
        worker.draw(admission.work, work, needed());
    }

    private synchronized long needed() {
        return lasting + searching;
    }

    synchronized void endSearch(long bytes) {
        searching -= bytes;
        admission.work.shrink(work, lasting + searching);
    }

    synchronized void addLasting(long bytes) {
        lasting += bytes;
    }

    synchronized void resizeSearch(long from, long to) {
        long ofOthers = searching - from;
        if (to > from && ofOthers > MemoryPool.SMALL && lasting + ofOthers + to > admission.work.maxForOne()) {
            throw new NoRoomBesideOthers();
        }
        searching = ofOthers + to;
    }

    /** A request's workers divide its turn, so that it gets no more of the cores than one with a single thread. */
    long turnNanos() {
        return (isInBackground ? BACKGROUND_TURN_NANOS : TURN_NANOS) / Math.max(1, workersTakingTurns.get());
    }

    boolean awaitTurn() throws InterruptedException {
        Duration patience = admission.limits.busyAfter();
        return (coreNanos.get() < FIRST_TURNS_NANOS || admission.longRequests.awaitPlace(work.arrival, patience))
                && admission.cores.tryAcquire(patience.toNanos(), TimeUnit.NANOSECONDS);
    }

    void endTurn(long nanos) {
        coreNanos.addAndGet(nanos);
        admission.cores.release();
    }

    void giveUpPlace() {
        if (coreNanos.get() >= FIRST_TURNS_NANOS) {
            admission.longRequests.leave(work.arrival);
        }
    }

    private void leaveCores() {
        first.releaseCore();
        giveUpPlace();
    }

    void countWorkerTakingTurns(int change) {
        workersTakingTurns.addAndGet(change);
    }

    Duration patienceForMemory() {
        return isInBackground ? Duration.ZERO : admission.limits.busyAfter();
    }

    synchronized void stopIfAbandoned(long now) {
        if (now - lastCallerCheck > CALLER_CHECK_NANOS) {
            if (isAbandoned.getAsBoolean()) {
                throw new Abandoned();
            }
            lastCallerCheck = now;
        }
    }
}
