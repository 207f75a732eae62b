package dev.mazeway.service;

import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.Deadline;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.service.admission.Worker;
import dev.mazeway.solve.Answer;
import dev.mazeway.solve.Job;
import dev.mazeway.solve.Parts;
import dev.mazeway.solve.Solver;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Service;

/** Runs every job of every request. It alone knows their deadlines, the cores that they run on, and the metrics. */
@Service
public class JobRunner {
    /** What checking a question and writing its reply cost, in expansions. */
    private static final int STEPS_PER_JOB = 100;

    private final Solver solver;
    private final Executor executor;
    private final Metrics metrics;
    private final Limits limits;

    JobRunner(@Qualifier("batchExecutor") Executor executor, Metrics metrics, Limits limits) {
        this.solver = new Solver(limits.idleMemory().toBytes());
        this.executor = executor;
        this.metrics = metrics;
        this.limits = limits;
    }

    /** Runs a job on the request's own thread. */
    public <R extends Answer> R run(Job<R> job, RequestBudget allowed, RequestResources resources) {
        long deadline = deadline(allowed.timeout(), resources);
        return runOn(resources.worker(), job, allowed.maxExpansions(), () -> deadline);
    }

    /** Runs the parts of a job on as many threads as there are cores. Together they get the memory of one search. */
    public <R extends Answer> R runInParts(Job<Parts<R>> job, RequestBudget allowed, RequestResources resources) {
        long deadline = deadline(allowed.timeout(), resources);
        return run(
                context -> {
                    Parts<R> parts = job.run(context);
                    long bytes = Math.min(limits.searchMemory().toBytes(), resources.bytesLeft());
                    List<Worker> workers = workers(resources, Math.min(parts.count(), bytes / parts.bytesPerThread()));
                    return parts.result(Threads.runAll(
                            workers,
                            executor,
                            worker -> solver.run(
                                    parts, new Budget(Long.MAX_VALUE, deadline, bytes / workers.size(), worker))));
                },
                allowed,
                resources);
    }

    /** Runs many searches on as many threads as there are cores, and shares one time limit among them. */
    public List<Object> runBatch(Batch.Queries queries, Duration timeout, RequestResources resources) {
        Batch.Limit limit = new Batch.Limit(
                deadline(timeout, resources),
                timeout,
                limits.batchCells(),
                limits.searchMemory().toBytes() / 2);
        return new Batch(
                        queries,
                        limit,
                        (query, worker, deadline) -> runOn(worker, query, query.maxExpansions(), deadline))
                .run(workers(resources, queries.count()), executor);
    }

    private <R extends Answer> R runOn(Worker worker, Job<R> job, long maxExpansions, Deadline deadline) {
        worker.worked(STEPS_PER_JOB);
        R answer = solver.run(
                job, new Budget(maxExpansions, deadline, limits.searchMemory().toBytes(), worker));
        metrics.answered(answer);
        return answer;
    }

    /** The time limit covers all that follows reading the request, such as changing its maze. */
    private static long deadline(Duration timeout, RequestResources resources) {
        return resources.readAt() + timeout.toNanos();
    }

    private List<Worker> workers(RequestResources resources, long wanted) {
        return Stream.concat(Stream.of(resources.worker()), Stream.generate(resources::newWorker))
                .limit(Math.max(1, Math.min(wanted, limits.threads())))
                .toList();
    }
}
