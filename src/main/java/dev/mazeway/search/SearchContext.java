package dev.mazeway.search;

import com.carrotsearch.hppc.LongArrayList;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.search.frontier.FrontierOptions;
import dev.mazeway.search.memory.Labels;
import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.search.memory.LongHeap;
import dev.mazeway.search.memory.MemoryScope;
import dev.mazeway.search.memory.NodeHeap;
import dev.mazeway.search.memory.SearchTree;
import dev.mazeway.search.memory.Workspace;
import dev.mazeway.search.trace.Expansion;
import dev.mazeway.search.trace.Statistics;
import dev.mazeway.search.trace.StepLog;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;

/** Counts the work of one search, enforces its budget, records its trace and gives it memory. Not thread-safe. */
public final class SearchContext implements AutoCloseable {
    /** Reading the clock costs as much as several expansions, so it is read once in this many. */
    private static final int CLOCK_INTERVAL = 1024;

    private final MemoryScope memory;

    private final LongArrayList trace = new LongArrayList(0);

    private FrontierOptions frontiers = FrontierOptions.USUAL;
    private Budget budget;
    private int traceLimit;
    private long began;
    private long expanded;
    private long generated;
    private int maxFrontier;
    private int iterations;
    private long nextCheck;
    private long workSinceClock;

    /** For a search in memory of its own. */
    public SearchContext(Budget budget) {
        this(budget, new Workspace());
    }

    /** Closing it frees the workspace for another search. */
    public SearchContext(Budget budget, Workspace workspace) {
        this(budget, new MemoryScope(budget, workspace));
    }

    private SearchContext(Budget budget, MemoryScope memory) {
        this.budget = budget;
        this.memory = memory;
        this.began = budget.listener().nanoTime();
    }

    public Budget budget() {
        return budget;
    }

    /** Ends the preparation, whose time the statistics leave out. The first {@code traceLimit} expansions will be recorded. */
    public void beginSearch(int traceLimit) {
        this.traceLimit = traceLimit;
        this.began = budget.listener().nanoTime();
    }

    /** The search has an answer, and goes on only to improve it. */
    public void beginImproving() {
        budget = new Budget(budget.expansions(), budget.deadline().forImproving(), budget.bytes(), budget.listener());
    }

    /** A context for work that is not part of the search itself. It shares the deadline and the memory, but no counts. */
    public SearchContext uncounted(long expansions) {
        return new SearchContext(budget.limitedTo(expansions, budget.bytes()), memory);
    }

    /** The same, but with at least so many nanoseconds left, for work without which there is no answer at all. */
    public SearchContext withOvertime(long nanos) {
        long deadline = budget.listener().nanoTime() + Math.max(nanos, budget.nanosLeft());
        return new SearchContext(new Budget(Long.MAX_VALUE, deadline, budget.bytes(), budget.listener()), memory);
    }

    /** Sets how ties are broken and whether steps are recorded. Call it before the first expansion. */
    public void useFrontiers(FrontierOptions options) {
        this.frontiers = options;
    }

    public FrontierOptions frontierOptions() {
        return frontiers;
    }

    /** Counts an expansion, for an algorithm that has no frontier to describe it. The description is made only if steps are recorded. */
    void countExpansion(long state, Supplier<Expansion> description) {
        if (frontiers.steps() != null) {
            frontiers.steps().take(description.get(), null);
        }
        countExpansion(state);
    }

    /** Counts the expansion that is about to happen, or throws {@link OverBudget} in its place. */
    public void countExpansion(long state) {
        if (expanded >= nextCheck) {
            checkAndTrace(state);
        }
        expanded++;
    }

    /** Counts many expansions after the fact, as if one at a time. */
    public void countExpansions(int count, IntToLongFunction state) {
        for (int done = 0; done < count; ) {
            countExpansion(state.applyAsLong(done++));
            int unchecked = (int) Math.min(count - done, Math.max(0, nextCheck - expanded));
            expanded += unchecked;
            done += unchecked;
        }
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
        }
        if (frontiers.steps() != null && expanded < StepLog.MAX_STEPS) {
            frontiers.steps().expand();
        } else if (expanded >= traceLimit) {
            nextCheck = Math.min(budget.expansions(), (expanded / CLOCK_INTERVAL + 1) * CLOCK_INTERVAL);
        }
    }

    /** Counts a node that was generated and kept, and notes the size of the frontier after that. */
    public void countGenerated(int frontierSize) {
        countGenerated(1, frontierSize);
    }

    public void countGenerated(int nodes, int frontierSize) {
        generated += nodes;
        maxFrontier = Math.max(maxFrontier, frontierSize);
    }

    /** Notes a node that left the frontier at the depth limit, and so is not expanded. */
    public void countCutoff(long state) {
        if (frontiers.steps() != null) {
            frontiers.steps().visit(state);
        }
    }

    /** Counts a round of iterative deepening, which has this limit. */
    public void countIteration(double limit) {
        iterations++;
        if (frontiers.steps() != null) {
            frontiers.steps().beginRound(limit);
        }
    }

    /** Counts other work, such as preparing a heuristic, so that the deadline is checked. A step is about one expansion. */
    public void countWork(long steps) {
        workSinceClock += steps;
        if (workSinceClock >= CLOCK_INTERVAL) {
            checkClock(workSinceClock);
            workSinceClock = 0;
        }
    }

    private void checkClock(long stepsDone) {
        budget.listener().worked(stepsDone);
        if (budget.nanosLeft() < 0) {
            throw new OverBudget(Budget.Kind.TIME);
        }
    }

    /** Runs a part of the search, and then frees the memory that the part took. */
    public <T> T scoped(Supplier<T> part) {
        MemoryScope scope = memory.openInner();
        try (scope) {
            return part.get();
        }
    }

    public void runScoped(Runnable part) {
        MemoryScope scope = memory.openInner();
        try (scope) {
            part.run();
        }
    }

    /** The scope to which memory is charged now. */
    public MemoryScope memory() {
        return memory.innermost();
    }

    /** An empty tree for states below {@code stateCount}. */
    public SearchTree newTree(long stateCount) {
        return memory().newTree(stateCount);
    }

    public LongDeque newDeque() {
        return new LongDeque(memory().newArray());
    }

    public NodeHeap newHeap() {
        return new NodeHeap(memory().newArray());
    }

    public LongHeap newLongHeap() {
        return new LongHeap(memory().newArray());
    }

    public Labels newLabels(int length) {
        return memory().newLabels(length);
    }

    public int[] newInts(int length) {
        reserve(length, Integer.BYTES);
        return new int[length];
    }

    public int[] newIntsOf(int length, int value) {
        int[] values = newInts(length);
        Arrays.fill(values, value);
        return values;
    }

    public double[] newDoubles(int length) {
        reserve(length, Double.BYTES);
        return new double[length];
    }

    public double[][] newDoubles(int rows, int columns) {
        reserve((long) rows * columns, Double.BYTES);
        return new double[rows][columns];
    }

    public long[][] newLongs(int rows, int columns) {
        reserve((long) rows * columns, Long.BYTES);
        return new long[rows][columns];
    }

    /** Charges the budget for other things that are about to be allocated, or throws {@link OverBudget}. */
    public void reserve(long count, long bytesEach) {
        memory().reserve(count * bytesEach);
    }

    /** Charges memory that outlasts the job, such as that of its answer. Call it before allocating. */
    public void keep(long bytes) {
        budget.listener().keep(bytes);
    }

    public long[] trace() {
        return trace.toArray();
    }

    public Statistics statistics() {
        return new Statistics(
                expanded, generated, maxFrontier, iterations, budget.listener().nanoTime() - began);
    }

    @Override
    public void close() {
        memory.close();
    }
}
