package dev.mazeway.service;

import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.search.Budget;
import dev.mazeway.solve.Field;
import dev.mazeway.solve.FieldQuery;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Solver;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;

/** Searches mazes for callers, within the limits. */
@Service
public class SearchService {
    private final Solver solver = new Solver();
    private final Limits limits;

    SearchService(Limits limits) {
        this.limits = limits;
    }

    /** The time limit begins once the maze's tables are ready, so that the first search is as good as the next. */
    public Solution search(OpenMaze maze, Task task, Duration timeout) {
        Solver.Job job = prepare(maze, task);
        return job.run(Budget.startingNow(task.maxExpansions(), timeout, limits.searchBytes()));
    }

    public Field field(OpenMaze maze, FieldQuery query) {
        return solver.field(
                maze.prepared(), query, Budget.startingNow(Long.MAX_VALUE, limits.timeout(), limits.searchBytes()));
    }

    /** Runs the tasks on all cores, under one time limit. Making a task may refuse it. */
    public List<Batch.Result> batch(OpenMaze maze, List<Supplier<Task>> tasks, Duration timeout) {
        prepareQuietly(maze, tasks.get(0));
        long deadline = System.nanoTime() + timeout.toNanos();
        Batch batch = new Batch(
                tasks.size(),
                index -> refusing(() -> solve(maze, tasks.get(index).get(), deadline)),
                limits.batchCells());
        IntStream.range(0, Math.min(tasks.size(), limits.searchThreads()))
                .parallel()
                .forEach(thread -> batch.work());
        return batch.results();
    }

    /** Builds the tables that a batch is likely to need before its time begins. A refusal comes again in its turn. */
    private void prepareQuietly(OpenMaze maze, Supplier<Task> task) {
        try {
            prepare(maze, task.get());
        } catch (Refusal refusal) {
            return;
        }
    }

    private Batch.Result solve(OpenMaze maze, Task task, long deadline) {
        if (System.nanoTime() - deadline > 0) {
            return new Batch.Solved(Solution.outOfTime(maze.prepared(), task.query()));
        }
        return new Batch.Solved(
                prepare(maze, task).run(new Budget(task.maxExpansions(), deadline, limits.searchBytes())));
    }

    private static Batch.Result refusing(Supplier<Batch.Result> attempt) {
        try {
            return attempt.get();
        } catch (Refusal refusal) {
            return new Batch.Refused(refusal);
        }
    }

    private Solver.Job prepare(OpenMaze maze, Task task) {
        if (task.query().objective().problem() == Problem.TOUR) {
            List<Point> given = task.query().places().goals();
            long goals = given.isEmpty()
                    ? maze.level().maze().marks(Role.GOAL).length
                    : given.stream().distinct().count();
            if (goals > limits.tourGoals()) {
                throw Refusal.tooLarge("A tour of " + goals + " goals", limits.tourGoals(), "tour-goals");
            }
        }
        return solver.prepare(maze.prepared(), task.query());
    }
}
