package dev.mazeway.search;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;

/** Counts the work of one request, holds it to its budget and records the trace. Not thread-safe. */
public final class Run {
    /** Reading the clock costs as much as several expansions, so it is read once in this many. */
    private static final int CLOCK_INTERVAL = 1024;

    private final long began;
    private final Budget budget;
    private final Workspace workspace;
    private final int traceLimit;
    private final LongArrayList trace = new LongArrayList(0);

    private long expanded;
    private long generated;
    private int maxFrontier;
    private int iterations;
    private long nextCheck;
    private long workSinceClock;
    private long bytes;

    /** Begins a run that records its first {@code traceLimit} expansions. */
    public Run(Budget budget, int traceLimit, Workspace workspace) {
        this.budget = budget;
        this.traceLimit = traceLimit;
        this.workspace = workspace;
        this.began = now();
    }

    /** A run for preparing this one. It shares the deadline and the memory that is left, but none of the counts. */
    public Run aside() {
        Run aside = new Run(new Budget(Long.MAX_VALUE, budget.deadline(), budget.bytes(), budget.host()), 0, workspace);
        aside.bytes = bytes;
        return aside;
    }

    /** Counts the expansion that is about to happen, or throws {@link OverBudget} in its place. */
    public void expand(long state) {
        if (expanded >= nextCheck) {
            checkAndTrace(state);
        }
        expanded++;
    }

    private void checkAndTrace(long state) {
        if (expanded >= budget.expansions()) {
            throw new OverBudget(Budget.Kind.EXPANSIONS);
        }
        if (expanded % CLOCK_INTERVAL == 0) {
            checkClock(Math.min(expanded, CLOCK_INTERVAL));
        }
        if (expanded < traceLimit) {
            trace.add(state);
        } else {
            nextCheck = Math.min(budget.expansions(), (expanded / CLOCK_INTERVAL + 1) * CLOCK_INTERVAL);
        }
    }

    /** Counts an accepted node, after which {@code waiting} entries are on the frontier. */
    public void generate(int waiting) {
        generated++;
        maxFrontier = Math.max(maxFrontier, waiting);
    }

    void beginIteration() {
        iterations++;
    }

    /** Holds work that is no expansion, such as preparing a heuristic, to the deadline. A step is about one cell. */
    public void work(long steps) {
        workSinceClock += steps;
        if (workSinceClock >= CLOCK_INTERVAL) {
            checkClock(workSinceClock);
            workSinceClock = 0;
        }
    }

    private long now() {
        return System.nanoTime() - budget.host().waitedNanos();
    }

    private void checkClock(long stepsDone) {
        budget.host().worked(stepsDone);
        if (now() - budget.deadline() > 0) {
            throw new OverBudget(Budget.Kind.TIME);
        }
    }

    /** Charges memory that is about to be used, or throws {@link OverBudget}. */
    public void reserve(long more) {
        if (more > bytesLeft()) {
            throw new OverBudget(Budget.Kind.MEMORY);
        }
        bytes += more;
        budget.host().holding(bytes);
    }

    public void release(long fewer) {
        bytes -= fewer;
    }

    long bytesLeft() {
        return budget.bytes() - bytes;
    }

    /** A longer copy of an array. Both exist for a moment, so both must fit. */
    long[] grow(long[] array, int length) {
        reserve((long) Long.BYTES * length);
        long[] longer = Arrays.copyOf(array, length);
        release((long) Long.BYTES * array.length);
        return longer;
    }

    public Workspace workspace() {
        return workspace;
    }

    public long[] trace() {
        return trace.toArray();
    }

    public Statistics statistics() {
        return new Statistics(expanded, generated, maxFrontier, iterations, now() - began);
    }
}
