package dev.mazeway.service;

import dev.mazeway.graph.Path;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.Deadline;
import dev.mazeway.search.budget.ResourceListener;
import dev.mazeway.service.admission.Worker;
import dev.mazeway.solve.Job;
import dev.mazeway.solve.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Many queries about one maze, which several threads work through under one time limit.
 *
 * <p>Each query is sure of the time limit divided by the number of queries, and may use all that is not set aside for the others.
 * One that needs more is stopped, and run again from the beginning once all others have begun. Those without a path go first, and then
 * tours that could be improved.
 *
 * <p>The reply's size limit must not depend on the threads' pace. Queries are begun in order, so once the finished ones are too large
 * for a reply, all that are not yet begun lie past the limit, and need not run.
 */
public final class Batch {
    private static final int FIRST_ANSWER_MARGIN = 3;

    /** The caller's side of a batch. Its methods are called from any thread, and so share out their work too. */
    public interface Queries {
        int count();

        /** A {@link Refusal} from this or from the query's job becomes its result. */
        Entry get(int index);

        Object refused(Refusal refusal);
    }

    /** One query. */
    public interface Entry extends Job<Solution> {
        long maxExpansions();

        /** The answer if the batch's time is over before the query begins. */
        Solution outOfTime();

        /** The result in the form in which it is sent. */
        Object toResult(Solution solution, ResourceListener memory);
    }

    /** What all queries together may take. */
    record Limit(long deadline, Duration timeout, long cells, long bytes) {}

    interface Runner {
        Solution run(Entry query, Worker worker, Deadline deadline);
    }

    /** @param cost infinite without a path */
    private record Outcome(Object result, long cells, long bytes, double cost, boolean wasStopped) {}

    private final Queries queries;
    private final Limit limit;
    private final Runner runner;
    private final AtomicReferenceArray<@Nullable Outcome> outcomes;
    private final AtomicInteger begun = new AtomicInteger();
    private final Queue<Integer> unanswered = new LinkedBlockingQueue<>();
    private final Queue<Integer> improvable = new LinkedBlockingQueue<>();

    /** For each query, how long its last run took. */
    private final long[] lastNanos;

    private final AtomicLong cells = new AtomicLong();
    private final AtomicLong bytes = new AtomicLong();

    Batch(Queries queries, Limit limit, Runner runner) {
        this.queries = queries;
        this.limit = limit;
        this.runner = runner;
        this.outcomes = new AtomicReferenceArray<>(queries.count());
        this.lastNanos = new long[queries.count()];
    }

    /** Each worker has the whole time limit on its own clock, which stops while it waits. */
    List<Object> run(List<Worker> workers, Executor executor) {
        List<Worker> done = Threads.runAll(workers, executor, worker -> work(worker, workers.size()));
        try (Worker withMostTime = Collections.max(done, Comparator.comparingLong(this::nanosLeft))) {
            return results(withMostTime);
        }
    }

    private long nanosLeft(Worker worker) {
        return limit.deadline() - worker.nanoTime();
    }

    /** Runs queries until none is left or the time is over. */
    private Worker work(Worker worker, int threads) {
        for (Integer index = next(); index != null && nanosLeft(worker) >= 0; index = next()) {
            long began = worker.nanoTime();
            Outcome outcome = attempt(index, worker, share(index, worker, threads));
            lastNanos[index] = worker.nanoTime() - began;
            if (worker.wasCrowded()) {
                // It might fit into memory alone, so it is left for results().
                worker.keep(-outcome.bytes());
                continue;
            }
            keepBetter(index, outcome, worker);
            if (outcome.wasStopped()) {
                (Double.isFinite(outcome.cost()) ? improvable : unanswered).add(index);
            }
        }
        return worker;
    }

    private @Nullable Integer next() {
        if (!isOverLimit(cells.get(), bytes.get()) && begun.get() < lastNanos.length) {
            int index = begun.getAndIncrement();
            if (index < lastNanos.length) {
                return index;
            }
        }
        Integer retry = unanswered.poll();
        return retry != null ? retry : improvable.poll();
    }

    /** The end of a query's share of the time. A second run gets at least twice as long as the first. */
    private Deadline share(int index, Worker worker, int threads) {
        long began = worker.nanoTime();
        long left = limit.deadline() - began;
        long guaranteed = limit.timeout().toNanos() / lastNanos.length;
        // Stopping a query takes time too. So more is set aside than is guaranteed, and any delay is spread over the
        // queries that are left.
        long setAside = guaranteed * 3 / 2;
        long least = Math.max(Math.min(guaranteed, left * threads / (notBegun() + threads)), 2 * lastNanos[index]);
        return new Deadline() {
            @Override
            public long getAsLong() {
                return began + Math.min(left, Math.max(least, left - setAside * waiting() / threads));
            }

            /** An equal part of the time, less a margin for others whose first answers take longer than this one's did. */
            @Override
            public Deadline forImproving() {
                long margin = FIRST_ANSWER_MARGIN * (worker.nanoTime() - began);
                return () -> began + left * threads / (waiting() + threads) - (waiting() == 0 ? 0 : margin);
            }
        };
    }

    private int waiting() {
        return notBegun() + unanswered.size();
    }

    private int notBegun() {
        return Math.max(0, lastNanos.length - begun.get());
    }

    private Outcome attempt(int index, Worker worker, Deadline deadline) {
        try {
            Entry query = queries.get(index);
            Solution solution = nanosLeft(worker) < 0 ? query.outOfTime() : runner.run(query, worker, deadline);
            Path path = solution.status() == Status.FOUND ? solution.path() : null;
            return new Outcome(
                    query.toResult(solution, worker),
                    solution.cellCount(),
                    solution.bytes(),
                    path == null ? Double.POSITIVE_INFINITY : path.cost(),
                    solution.exhausted() == Budget.Kind.TIME);
        } catch (Refusal refusal) {
            if (refusal.code() == Refusal.Code.BUSY) {
                throw refusal;
            }
            return new Outcome(queries.refused(refusal), 0, 0, Double.POSITIVE_INFINITY, false);
        }
    }

    /** Keeps the better of two runs of a query, and gives back the memory of the other. */
    private void keepBetter(int index, Outcome outcome, Worker worker) {
        Outcome earlier = outcomes.get(index);
        if (earlier != null && outcome.cost() > earlier.cost()) {
            worker.keep(-outcome.bytes());
            return;
        }
        outcomes.set(index, outcome);
        long freed = earlier == null ? 0 : earlier.bytes();
        worker.keep(-freed);
        bytes.addAndGet(outcome.bytes() - freed);
        cells.addAndGet(outcome.cells() - (earlier == null ? 0 : earlier.cells()));
    }

    /** Runs once all threads have stopped, and answers the queries that they left. */
    private List<Object> results(Worker worker) {
        List<Object> results = new ArrayList<>();
        for (long cellsSoFar = 0, bytesSoFar = 0; results.size() < outcomes.length(); ) {
            Outcome outcome = outcomes.get(results.size());
            outcome = outcome != null ? outcome : attempt(results.size(), worker, limit::deadline);
            cellsSoFar += outcome.cells();
            bytesSoFar += outcome.bytes();
            if (isOverLimit(cellsSoFar, bytesSoFar)) {
                Refusal refusal = cellsSoFar > limit.cells()
                        ? Refusal.tooLarge("The number of cells in this batch's reply", limit.cells(), "batch-cells")
                        : Refusal.tooLarge(
                                "Twice the memory of this batch's reply", 2 * limit.bytes(), "search-memory");
                results.addAll(Collections.nCopies(outcomes.length() - results.size(), queries.refused(refusal)));
            } else {
                results.add(outcome.result());
            }
        }
        return results;
    }

    private boolean isOverLimit(long cellCount, long byteCount) {
        return cellCount > limit.cells() || byteCount > limit.bytes();
    }
}
