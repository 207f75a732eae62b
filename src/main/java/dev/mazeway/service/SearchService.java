package dev.mazeway.service;

import dev.mazeway.format.Level;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.search.Budget;
import dev.mazeway.solve.Field;
import dev.mazeway.solve.FieldQuery;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solver;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/** Reads a caller's maze and searches it within the limits. */
@Service
public class SearchService {
    private final Solver solver = new Solver();
    private final Limits limits;

    SearchService(Limits limits) {
        this.limits = limits;
    }

    /** The task is made from the maze, because some defaults depend on its dialect. */
    public Answer search(Supplier<Level> source, Function<Level, Task> taskFor) {
        Level level = source.get();
        Task task = taskFor.apply(level);
        checkTourSize(task.query(), level.maze());
        Budget budget = Budget.startingNow(task.maxExpansions(), task.timeout(), limits.searchBytes());
        return new Answer(level, solver.solve(new PreparedMaze(level.maze(), level.offset()), task.query(), budget));
    }

    public Field field(Supplier<Level> source, Function<Level, FieldQuery> queryFor) {
        Level level = source.get();
        Budget budget = Budget.startingNow(Long.MAX_VALUE, limits.timeout(), limits.searchBytes());
        return solver.field(new PreparedMaze(level.maze(), level.offset()), queryFor.apply(level), budget);
    }

    private void checkTourSize(Query query, Maze maze) {
        List<Point> given = query.places().goals();
        if (query.objective().problem() == Problem.TOUR) {
            long goals = given.isEmpty()
                    ? maze.marks(Role.GOAL).length
                    : given.stream().distinct().count();
            if (goals > limits.tourGoals()) {
                throw Refusal.tooLarge("A tour of " + goals + " goals", limits.tourGoals(), "tour-goals");
            }
        }
    }
}
