package dev.mazeway.solve;

import dev.mazeway.graph.HeuristicCheck;
import dev.mazeway.graph.Path;
import dev.mazeway.maze.Names;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.trace.Statistics;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a query, in node numbers. It does not refer to its world, so that keeping it keeps no maze in memory.
 *
 * @param algorithm the name of the method that ran
 * @param exhausted the budget that ran out, if one did
 * @param optimal whether a path was found, and the method guarantees that none costs less
 * @param goalIndex for a path that was found, the first of the given goals that it reaches; otherwise -1
 * @param beginning the part of the path that keeps within the query's limits on it, if it has any
 * @param waypoints only if they were asked for
 * @param visits the goals of a tour, in the order in which they are reached
 * @param unreachableGoals the goals of a tour that no path from the start reaches
 * @param lowerBound a cost that no tour beats, if the method knows one
 * @param trace the first nodes expanded, as many as the query asked for
 * @param working only if it was asked for
 * @param heuristicCheck only if the caller gave the estimates, and the budget allowed it
 */
public record Solution(
        Problem problem,
        IntFunction<String> actionNames,
        int[] starts,
        int[] goals,
        String algorithm,
        @Nullable String heuristic,
        Status status,
        Budget.@Nullable Kind exhausted,
        boolean optimal,
        @Nullable Path path,
        int goalIndex,
        Path.@Nullable Length beginning,
        int @Nullable [] waypoints,
        List<Visit> visits,
        List<Goal> unreachableGoals,
        @Nullable Double lowerBound,
        Statistics statistics,
        int[] trace,
        @Nullable Working working,
        @Nullable HeuristicCheck heuristicCheck)
        implements Answer {

    private static final int BYTES_PER_CELL = 3 * Integer.BYTES;
    private static final int BYTES_PER_VISIT = 24;
    private static final int BYTES_PER_STEP_NODE = 96;

    /**
     * A goal of a tour.
     *
     * @param name if the caller gave it by one
     */
    public record Goal(int node, @Nullable String name) {}

    /** A goal of a tour, and the index into the path at which it is first reached. */
    public record Visit(int goal, @Nullable String name, int step) {}

    /** The answer to a query whose budget ran out before its search began. */
    public static Solution overBudget(Query query, Budget.Kind exhausted) {
        int[] none = new int[0];
        return new Solution(
                query.objective().problem(),
                String::valueOf,
                none,
                none,
                Names.of(query.strategy().algorithm()),
                null,
                Status.OVER_BUDGET,
                exhausted,
                false,
                null,
                -1,
                null,
                null,
                List.of(),
                List.of(),
                null,
                new Statistics(0, 0, 0, 0, 0),
                none,
                null,
                null);
    }

    public List<String> actions() {
        return path == null
                ? List.of()
                : Arrays.stream(path.actions()).mapToObj(actionNames).toList();
    }

    /** How many of the path's steps a reply lists. */
    public int stepsShown() {
        return path == null ? 0 : beginning == null ? path.actions().length : beginning.steps();
    }

    /** Whether the path only leads toward a goal, or the tour leaves some out. */
    public boolean isPartial() {
        return path != null && status != Status.FOUND;
    }

    /** The cells that a reply lists: those of the path, the trace, the steps and a tour's goals. */
    public long cellCount() {
        return (path == null ? 0L : path.nodes().length)
                + trace.length
                + visits.size()
                + unreachableGoals.size()
                + workingNodes();
    }

    /** About the memory that those cells take, with their actions and waypoints. */
    public long bytes() {
        return BYTES_PER_CELL * cellCount()
                + (long) BYTES_PER_VISIT * visits.size()
                + BYTES_PER_STEP_NODE * workingNodes();
    }

    private long workingNodes() {
        return working == null ? 0 : working.countNodes();
    }
}
