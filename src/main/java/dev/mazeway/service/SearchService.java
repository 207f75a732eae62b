package dev.mazeway.service;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Status;
import dev.mazeway.service.admission.RequestLease;
import dev.mazeway.service.admission.Worker;
import dev.mazeway.service.store.OpenMaze;
import dev.mazeway.solve.Field;
import dev.mazeway.solve.FieldQuery;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Solver;
import dev.mazeway.solve.TablePolicy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Service;

/** Searches mazes for callers, within the limits. */
@Service
public class SearchService {
    /** What checking a query and writing its reply cost, in expansions. */
    private static final int STEPS_PER_QUERY = 100;

    private static final int BYTES_PER_MARK = 32;

    private final Solver solver;
    private final Executor batchExecutor;
    private final Metrics metrics;
    private final Limits limits;

    SearchService(@Qualifier("batchExecutor") Executor batchExecutor, Metrics metrics, Limits limits) {
        this.solver = new Solver(limits.idleMemory().toBytes());
        this.batchExecutor = batchExecutor;
        this.metrics = metrics;
        this.limits = limits;
    }

    public Solution search(OpenMaze maze, Task task, Duration timeout, RequestLease lease) {
        Worker worker = lease.worker();
        worker.keeping(bytesForMarks(maze));
        Solver.Job job = prepare(maze, task, worker);
        return counted(job.run(budget(task.maxExpansions(), worker.nanoTime() + timeout.toNanos(), worker)));
    }

    public Field field(OpenMaze maze, FieldQuery query, RequestLease lease) {
        Worker worker = lease.worker();
        Field field = solver.field(
                maze.forSolver(TablePolicy.NONE, worker),
                query,
                budget(Long.MAX_VALUE, worker.nanoTime() + limits.timeout().toNanos(), worker));
        metrics.searched("distances", Status.FOUND, field.statistics());
        return field;
    }

    /** Runs the queries on as many threads as there are cores, under one time limit. */
    public <R> List<R> batch(OpenMaze maze, Batch.Queries<R> queries, Duration timeout, RequestLease lease) {
        lease.worker().keeping(bytesForMarks(maze));
        long deadline = lease.worker().nanoTime() + timeout.toNanos();
        List<Worker> workers = Stream.concat(Stream.of(lease.worker()), Stream.generate(lease::newWorker))
                .limit(Math.min(queries.count(), limits.threads()))
                .toList();
        return new Batch<>(
                        queries, (task, worker) -> solveBy(deadline, maze, task, worker), deadline, limits.batchCells())
                .run(workers, batchExecutor);
    }

    private Solution solveBy(long deadline, OpenMaze maze, Task task, Worker worker) {
        if (worker.nanoTime() - deadline > 0) {
            return counted(Solution.outOfTime(maze.forSolver(TablePolicy.NONE, worker), task.query()));
        }
        return counted(prepare(maze, task, worker).run(budget(task.maxExpansions(), deadline, worker)));
    }

    private Solver.Job prepare(OpenMaze maze, Task task, Worker worker) {
        Query.Places places = task.query().places();
        worker.worked((long) STEPS_PER_QUERY
                + places.starts().size()
                + places.goals().size()
                + places.blocked().size());
        if (task.query().objective().problem() == Problem.TOUR) {
            long goals = places.goals().isEmpty()
                    ? maze.level().maze().marks(Role.GOAL).length
                    : places.goals().stream().distinct().count();
            if (goals > limits.tourGoals()) {
                throw Refusal.tooLarge("A tour of " + goals + " goals", limits.tourGoals(), "tour-goals");
            }
        }
        return solver.prepare(maze.forSolver(task.tablePolicy(), worker), task.query());
    }

    /** No limit holds for marks, and a search lists them a few times over. */
    private static long bytesForMarks(OpenMaze open) {
        Maze maze = open.level().maze();
        return BYTES_PER_MARK * ((long) maze.marks(Role.START).length + maze.marks(Role.GOAL).length);
    }

    private Budget budget(long expansions, long deadline, Worker worker) {
        return new Budget(expansions, deadline, limits.searchMemory().toBytes(), worker);
    }

    private Solution counted(Solution solution) {
        metrics.searched(solution.ran().algorithm(), solution.status(), solution.statistics());
        return solution;
    }
}
