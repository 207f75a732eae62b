package dev.mazeway.service.admission;

import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.graph.GraphLimits;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The memory and the cores that one request holds. Each stage reserves memory before it allocates. If there is no room after a
 * wait, that throws the refusal {@code busy}, and if there never could be, {@link OverBudget}. Each of the request's threads has a {@link Worker}.
 */
public final class RequestResources implements AutoCloseable {
    /** The most that reading takes: for each byte of JSON or text, and for each cell of a maze that a small file unpacks to. */
    private static final int BYTES_PER_BODY_BYTE = 16;

    private static final int BYTES_PER_CELL_READ = 32;

    /** What a search takes that reaches every node. */
    private static final int BYTES_PER_NODE_SEARCHED = 16;

    /** A search that takes more than this is likely to reach much of its world. */
    private static final long SHORT_SEARCH_BYTES = 4 << 20;

    /** Reading for which this much memory is reserved takes about as long as one expansion. */
    private static final int BYTES_READ_PER_STEP = 200;

    private static final long CALLER_CHECK_NANOS = Duration.ofMillis(100).toNanos();

    /** A caller that has read nothing for this long is disconnected, if another request waits for memory. */
    private static final long STALL_NANOS = Duration.ofSeconds(2).toNanos();

    final CoreShare cores;

    private final Admission admission;
    private final Caller caller;
    private final BooleanSupplier isInBackground;
    private final MemoryPool.Account body;
    private final MemoryPool.Account work;
    private final Worker first;
    private final List<Runnable> closingActions = new ArrayList<>();
    private final long began = System.nanoTime();
    private long readAt = began;
    private long bodyBytes;
    private long lastCallerCheck = began;
    private volatile long lastWrite;

    /** The memory that outlasts a job: the request's fields and maze, tables built for it alone, and answers. */
    private long kept;

    /** The memory of the jobs under way. */
    private long working;

    private long wholeSearchBytes;

    /** What reading had reserved and a search may need. It might otherwise be lost to the next request, and have to be waited for. */
    private long leastHeld;

    RequestResources(Admission admission, Caller caller, BooleanSupplier isInBackground) {
        this.admission = admission;
        this.caller = caller;
        this.isInBackground = isInBackground;
        this.body = admission.bodies.newAccount();
        this.work = admission.work.newAccount();
        this.cores = new CoreShare(admission, work.arrival, isInBackground);
        this.first = new Worker(this, admission.limits.timeout());
    }

    /** The worker of the request's own thread. */
    public Worker worker() {
        return first;
    }

    /** A worker for one more thread, whose clock shows the same time as the first's. */
    public Worker newWorker() {
        return first.fork();
    }

    /** The nanoseconds since the request arrived, less those that it has waited for the server. */
    public long age() {
        return first.nanoTime() - began;
    }

    /** When reading was over, on the workers' clock. */
    public long readAt() {
        return readAt;
    }

    /** The body is about to take this many bytes. */
    public void receiving(long bytes) {
        grow(admission.bodies, body, bytes, first);
        admission.bodies.shrink(body, bytes);
        bodyBytes = bytes;
    }

    /** The body is complete, and is about to be parsed. */
    public void parsing() {
        reading(BYTES_PER_BODY_BYTE * bodyBytes);
    }

    /** The limits for reading this request's maze, which reserve memory as they learn its size. */
    public SizeLimits sizeLimits() {
        return admission.limits.size().withListener(cells -> reading(BYTES_PER_CELL_READ * cells + 2 * bodyBytes));
    }

    /** The same for a graph file. */
    public GraphLimits graphLimits() {
        return new GraphLimits(admission.limits.edges(), sizeLimits());
    }

    /** The limits on a body and on a maze follow the heap, so that reading fits into the share of large requests whatever the estimate says. */
    private void reading(long estimate) {
        long more = Math.min(estimate, admission.work.shareOfLarge()) - kept;
        if (more > 0) {
            first.keep(more);
            first.worked(more / BYTES_READ_PER_STEP);
        }
    }

    /** Reading is over. It has left the request's text, this many more bytes, and a world of so many nodes. */
    public void finishReading(long bytes, int nodeCount) {
        wholeSearchBytes = Math.min(
                (long) BYTES_PER_NODE_SEARCHED * nodeCount,
                admission.limits.searchMemory().toBytes());
        leastHeld = Math.min(admission.work.held(work), bodyBytes + bytes + wholeSearchBytes);
        first.keep(bodyBytes + bytes - kept);
        admission.bodies.shrink(body, 0);
        readAt = first.nanoTime();
    }

    /** The most memory that this request's jobs can still get. */
    public synchronized long bytesLeft() {
        return admission.work.maxForOne() - kept - working;
    }

    /** Gives up the core and all memory but what the reply needs, so that a slow reader holds up nobody. */
    public void replying() {
        leaveCores();
        leastHeld = 0;
        shrink();
        wrote();
        if (kept > MemoryPool.SMALL) {
            admission.replying.add(this);
        }
    }

    /** The caller has taken another part of the reply. */
    public void wrote() {
        lastWrite = System.nanoTime();
    }

    void disconnectIfStalled() {
        if (System.nanoTime() - lastWrite > STALL_NANOS && admission.replying.remove(this)) {
            caller.disconnect();
        }
    }

    public void onClose(Runnable action) {
        closingActions.add(action);
    }

    @Override
    public void close() {
        admission.replying.remove(this);
        leaveCores();
        closingActions.forEach(Runnable::run);
        admission.work.shrink(work, 0);
        admission.bodies.shrink(body, 0);
    }

    /**
     * Changes what one worker holds for its job, and returns the new amount. A long search reserves memory for its whole world at once,
     * since several that grew bit by bit would end up waiting for each other.
     */
    synchronized long resizeWorking(long held, long needed) {
        long most = held + bytesLeft();
        if (needed > most) {
            throw new OverBudget(Budget.Kind.MEMORY);
        }
        long room = needed > SHORT_SEARCH_BYTES ? Math.max(needed, Math.min(wholeSearchBytes, most)) : needed;
        working += room - held;
        return room;
    }

    synchronized void addKept(long bytes) {
        if (bytes > bytesLeft()) {
            throw new OverBudget(Budget.Kind.MEMORY);
        }
        kept += bytes;
    }

    synchronized boolean hasWorkBeside(long ownBytes) {
        return working - ownBytes > MemoryPool.SMALL;
    }

    /** Makes the pool's account follow a change in what the request holds. Only growth can wait. */
    void settle(long change, Worker worker) {
        if (change > 0) {
            grow(admission.work, work, needed(), worker);
        } else {
            shrink();
        }
    }

    private void leaveCores() {
        first.close();
        cores.leaveQueue();
    }

    private synchronized long needed() {
        return Math.max(leastHeld, kept + working);
    }

    private synchronized void shrink() {
        admission.work.shrink(work, needed());
    }

    private void grow(MemoryPool pool, MemoryPool.Account account, long bytes, Worker worker) {
        if (!pool.tryGrow(account, bytes)) {
            Duration maxWait = isInBackground.getAsBoolean() ? Duration.ZERO : admission.limits.busyAfter();
            worker.await(() -> pool.grow(account, bytes, maxWait, admission::disconnectStalledReaders));
        }
    }

    synchronized void stopIfCancelled(long now) {
        if (now - lastCallerCheck > CALLER_CHECK_NANOS) {
            if (caller.isGone()) {
                throw new Cancelled();
            }
            lastCallerCheck = now;
        }
    }
}
