package dev.mazeway.service;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Status;
import dev.mazeway.solve.Field;
import dev.mazeway.solve.FieldQuery;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Solver;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;

/** Searches mazes for callers, within the limits. */
@Service
public class SearchService {
    /** What checking a query and writing its reply cost, in expansions. */
    private static final int STEPS_PER_QUERY = 100;

    private static final int BYTES_PER_MARK = 32;

    private final Solver solver;
    private final Admission admission;
    private final Metrics metrics;
    private final Limits limits;

    SearchService(Admission admission, Metrics metrics, Limits limits) {
        this.solver = new Solver(limits.idleMemory().toBytes());
        this.admission = admission;
        this.metrics = metrics;
        this.limits = limits;
    }

    public Solution search(OpenMaze maze, Task task, Duration timeout, Ticket ticket) {
        ticket.keeping(bytesForMarks(maze));
        Solver.Job job = prepare(maze, task, ticket);
        return counted(job.run(budget(task.maxExpansions(), deadline(timeout, ticket), ticket)));
    }

    public Field field(OpenMaze maze, FieldQuery query, Ticket ticket) {
        Field field = solver.field(
                maze.preparedUnder(ticket), query, budget(Long.MAX_VALUE, deadline(limits.timeout(), ticket), ticket));
        metrics.searched("distances", Status.FOUND, field.statistics());
        return field;
    }

    /** Runs the queries on all cores that are free, under one time limit. */
    public <R> List<R> batch(OpenMaze maze, Batch.Queries<R> queries, Duration timeout, Ticket ticket) {
        ticket.keeping(bytesForMarks(maze));
        long deadline = deadline(timeout, ticket);
        // A ticket that is taken now has not waited yet.
        long deadlineOfExtras = System.nanoTime() + timeout.toNanos();
        Batch<R> batch = new Batch<>(
                queries,
                (task, own) -> solveBy(own == ticket ? deadline : deadlineOfExtras, maze, task, own),
                ticket,
                limits.batchCells());
        int threads = queries.count() > 1 && ticket.tryCore() ? Math.min(queries.count(), limits.threads()) : 1;
        IntStream.range(0, threads).parallel().forEach(thread -> {
            try (Ticket extra = admission.enter()) {
                if (thread == 0 || extra.tryCore()) {
                    batch.work(thread == 0 ? ticket : extra);
                }
            }
        });
        return batch.results();
    }

    private Solution solveBy(long deadline, OpenMaze maze, Task task, Ticket ticket) {
        if (System.nanoTime() - ticket.waitedNanos() - deadline > 0) {
            return counted(Solution.outOfTime(maze.preparedUnder(ticket), task.query()));
        }
        return counted(prepare(maze, task, ticket).run(budget(task.maxExpansions(), deadline, ticket)));
    }

    private Solver.Job prepare(OpenMaze maze, Task task, Ticket ticket) {
        Query.Places places = task.query().places();
        ticket.worked((long) STEPS_PER_QUERY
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
        return solver.prepare(maze.preparedUnder(ticket), task.query());
    }

    /** No limit holds for marks, and a search lists them a few times over. */
    private static long bytesForMarks(OpenMaze open) {
        Maze maze = open.level().maze();
        return BYTES_PER_MARK * ((long) maze.marks(Role.START).length + maze.marks(Role.GOAL).length);
    }

    /** On the ticket's clock, which stands still while it waits for its turn or for tables. */
    private static long deadline(Duration timeout, Ticket ticket) {
        return System.nanoTime() - ticket.waitedNanos() + timeout.toNanos();
    }

    private Budget budget(long expansions, long deadline, Ticket ticket) {
        return new Budget(expansions, deadline, limits.searchMemory().toBytes(), ticket);
    }

    private Solution counted(Solution solution) {
        metrics.searched(solution.ran().algorithm(), solution.status(), solution.statistics());
        return solution;
    }
}
