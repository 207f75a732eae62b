package dev.mazeway.service;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.change.Changes;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.service.admission.RequestLease;
import dev.mazeway.service.admission.Worker;
import dev.mazeway.service.store.RequestMaze;
import dev.mazeway.solve.Field;
import dev.mazeway.solve.FieldQuery;
import dev.mazeway.solve.GraphQuery;
import dev.mazeway.solve.GraphSolution;
import dev.mazeway.solve.Marking;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Solver;
import dev.mazeway.solve.fleet.FleetQuery;
import dev.mazeway.solve.fleet.FleetSolution;
import dev.mazeway.solve.matrix.Matrix;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.matrix.MatrixQuery;
import dev.mazeway.solve.table.TablePolicy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Service;

/** Searches mazes for callers, within the limits. */
@Service
public class SearchService {
    /** What checking a query and writing its reply cost, in expansions. */
    private static final int STEPS_PER_QUERY = 100;

    private static final int BYTES_PER_MARK = 32;
    private static final int BYTES_PER_ACTION = 64;
    private static final int BYTES_PER_CELL_MEASURED = 32;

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

    public Solution search(RequestMaze maze, Task task) {
        Worker worker = maze.lease().worker();
        worker.keeping(bytesForMarks(maze.maze()));
        Solver.Job job = maze.advising(() -> prepare(maze, task, worker));
        Solution solution = job.run(budget(
                task.allowed().maxExpansions(),
                worker.nanoTime() + task.allowed().timeout().toNanos(),
                worker));
        maze.lease().holdResult(solution.bytes());
        return counted(solution);
    }

    public Field field(RequestMaze maze, FieldQuery query) {
        Worker worker = maze.lease().worker();
        Budget budget =
                budget(Long.MAX_VALUE, worker.nanoTime() + limits.timeout().toNanos(), worker);
        Field field = maze.advising(() -> solver.field(maze.forSolver(TablePolicy.NONE, worker), query, budget));
        maze.lease().holdResult(field.distances().bytes());
        metrics.searched("distances", Status.FOUND, field.statistics());
        return field;
    }

    public GraphSolution search(GraphQuery query, Allowance allowed, RequestLease lease) {
        Worker worker = lease.worker();
        GraphSolution solution = solver.solve(
                query,
                budget(
                        allowed.maxExpansions(),
                        worker.nanoTime() + allowed.timeout().toNanos(),
                        worker));
        lease.holdFieldsAsResult();
        metrics.searched(solution.algorithm(), solution.status(), solution.statistics());
        return solution;
    }

    /** Walks someone's actions, and searches for the least cost to compare them with. */
    public Marking check(RequestMaze maze, Task task, List<String> actions) {
        Worker worker = maze.lease().worker();
        worker.worked(actions.size());
        worker.keeping((long) BYTES_PER_ACTION * actions.size());
        Marking marking =
                maze.advising(() -> solver.mark(maze.forSolver(TablePolicy.NONE, worker), task.query(), actions));
        return marking.comparedWith(search(maze, task));
    }

    /** Runs the queries on as many threads as there are cores, under one time limit. */
    public <R> List<R> batch(RequestMaze maze, Batch.Queries<R> queries, Duration timeout) {
        RequestLease lease = maze.lease();
        lease.worker().keeping(bytesForMarks(maze.maze()));
        long deadline = lease.worker().nanoTime() + timeout.toNanos();
        RequestMaze shared = withSharedChanges(maze, queries);
        return new Batch<>(
                        queries,
                        (index, worker) -> {
                            if (worker.nanoTime() - deadline > 0) {
                                return counted(Solution.outOfTime(
                                        maze.maze(),
                                        queries.task(index, maze.maze()).query()));
                            }
                            Changes changes = queries.changes(index);
                            @SuppressWarnings(
                                    "ReferenceEquality") // Comparing their lists for each query would take as long as
                            // applying them.
                            RequestMaze changed = shared != null && changes == queries.sharedChanges()
                                    ? shared
                                    : maze.changed(changes, worker);
                            try {
                                return solveBy(deadline, changed, queries.task(index, changed.maze()), worker);
                            } finally {
                                if (changed != shared && changed != maze) {
                                    changed.release(worker);
                                }
                            }
                        },
                        deadline,
                        limits.batchCells())
                .run(workers(lease, queries.count()), batchExecutor);
    }

    /** None if the shared changes are wrong by themselves. A query's own legend may still make them right. */
    private static @Nullable RequestMaze withSharedChanges(RequestMaze maze, Batch.Queries<?> queries) {
        try {
            return maze.changed(queries.sharedChanges(), maze.lease().worker());
        } catch (Refusal refusal) {
            if (refusal.code() == Refusal.Code.BUSY) {
                throw refusal;
            }
            return null;
        }
    }

    public FleetSolution plan(RequestMaze maze, FleetQuery query, Duration timeout) {
        Worker worker = maze.lease().worker();
        Budget budget = budget(Long.MAX_VALUE, worker.nanoTime() + timeout.toNanos(), worker);
        FleetSolution solution =
                maze.advising(() -> solver.solve(maze.forSolver(TablePolicy.NONE, worker), query, budget));
        maze.lease().holdResult(solution.bytes());
        maze.lease().holdFieldsAsResult();
        metrics.searched("fleet", solution.result().status(), solution.statistics());
        return solution;
    }

    /** Measures the parts on as many threads as there are cores. With {@code prepare} it waits for the tables of a kept maze. */
    public Matrix matrix(RequestMaze maze, MatrixQuery query, boolean prepare) {
        RequestLease lease = maze.lease();
        Worker first = lease.worker();
        MatrixJob job = maze.advising(() ->
                solver.prepare(maze.forSolver(prepare ? TablePolicy.BUILD : TablePolicy.IF_PRESENT, first), query));
        long bytes = Double.BYTES * query.entries();
        first.keeping(bytes);
        lease.holdResult(bytes);
        lease.holdFieldsAsResult();
        long deadline = first.nanoTime() + limits.timeout().toNanos();
        // The threads together get the memory of one search, which on a large maze is enough for only one.
        boolean hasRoomForAll = (long) BYTES_PER_CELL_MEASURED * maze.maze().cellCount() * limits.threads()
                <= limits.searchMemory().toBytes();
        Threads.runAll(workers(lease, hasRoomForAll ? job.partCount() : 1), batchExecutor, worker -> {
            try (worker) {
                solver.measure(
                        job,
                        new Budget(
                                Long.MAX_VALUE,
                                deadline,
                                limits.searchMemory().toBytes() / (hasRoomForAll ? limits.threads() : 1),
                                worker));
            } finally {
                job.cancel();
            }
        });
        metrics.searched("matrix", Status.FOUND, job.result().statistics());
        return job.result();
    }

    private List<Worker> workers(RequestLease lease, int tasks) {
        return Stream.concat(Stream.of(lease.worker()), Stream.generate(lease::newWorker))
                .limit(Math.min(tasks, limits.threads()))
                .toList();
    }

    private Solution solveBy(long deadline, RequestMaze maze, Task task, Worker worker) {
        return counted(prepare(maze, task, worker).run(budget(task.allowed().maxExpansions(), deadline, worker)));
    }

    private Solver.Job prepare(RequestMaze maze, Task task, Worker worker) {
        Query.Locations locations = task.query().locations();
        worker.worked((long) STEPS_PER_QUERY
                + locations.starts().size()
                + locations.goals().size()
                + locations.blocked().size());
        if (task.query().objective().problem() == Problem.TOUR) {
            long goals = locations.goals().isEmpty()
                    ? maze.maze().marks(Role.GOAL).length
                    : task.query().objective().schedule().stageSizes().isEmpty()
                            ? locations.goals().stream().distinct().count()
                            : locations.goals().size();
            if (goals > limits.tourGoals()) {
                throw Refusal.tooLarge("A tour of " + goals + " goals", limits.tourGoals(), "tour-goals");
            }
        }
        return solver.prepare(maze.forSolver(task.tablePolicy(), worker), task.query());
    }

    /** No limit holds for marks, and a search lists them a few times over. */
    private static long bytesForMarks(Maze maze) {
        return BYTES_PER_MARK * ((long) maze.marks(Role.START).length + maze.marks(Role.GOAL).length);
    }

    private Budget budget(long expansions, long deadline, Worker worker) {
        return new Budget(expansions, deadline, limits.searchMemory().toBytes(), worker);
    }

    private Solution counted(Solution solution) {
        metrics.searched(solution.algorithm(), solution.status(), solution.statistics());
        return solution;
    }
}
