package dev.mazeway.solve.method;

import dev.mazeway.graph.Goals;
import dev.mazeway.graph.GraphProblem;
import dev.mazeway.graph.HeuristicCheck;
import dev.mazeway.graph.Path;
import dev.mazeway.maze.Location;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchResult;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.search.frontier.FrontierOptions;
import dev.mazeway.search.trace.Statistics;
import dev.mazeway.search.trace.StepLog;
import dev.mazeway.solve.Simplify;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Working;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToIntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a method has found so far. It is filled in as the method runs, since the budget may end that at any point. */
public final class SolutionBuilder {
    public Budget.@Nullable Kind exhausted;
    public @Nullable Path path;
    public List<Solution.Visit> visits = List.of();
    public List<Solution.Goal> unreachableGoals = List.of();
    public @Nullable Double lowerBound;
    public @Nullable HeuristicCheck heuristicCheck;

    /** Turns the states of the trace into nodes. */
    public LongToIntFunction nodeOfState = state -> (int) state;

    private final ResolvedQuery query;
    private final SearchContext context;
    private String algorithm = "";
    private @Nullable String heuristic;
    private Status status = Status.UNREACHABLE;
    private boolean optimal;
    private Supplier<Working> working = () -> new Working(List.of(), false, List.of(), false);

    SolutionBuilder(ResolvedQuery query, SearchContext context) {
        this.query = query;
        this.context = context;
    }

    public void name(String algorithm, @Nullable String heuristic) {
        this.algorithm = algorithm;
        this.heuristic = heuristic;
    }

    public void found(Path path, boolean optimal) {
        this.status = Status.FOUND;
        this.path = path;
        this.optimal = optimal;
    }

    /** No goal, or not every goal, was reached. A path that was found all the same stays, as a partial one. */
    public void fellShort(Status why) {
        this.status = why;
        this.optimal = false;
    }

    /** Sets up a textbook search to break ties, order successors and record steps as the query asks. */
    public GraphProblem configure(GraphProblem problem, StepReader reader, Supplier<Heuristic> heuristic) {
        Ordering ordering = Ordering.of(query, reader, heuristic);
        StepLog log = query.query().output().steps() ? new StepLog() : null;
        context.useFrontiers(new FrontierOptions(ordering.tieBreak(), ordering.nameRank(), ordering.heuristic(), log));
        nodeOfState = reader.nodeOf();
        if (log != null) {
            working = () -> reader.read(log, context.statistics().expanded());
        }
        return ordering.applyTo(problem, context);
    }

    public void result(SearchResult result, GraphProblem problem, boolean findsLeastCost) {
        status = result.status();
        if (status == Status.FOUND) {
            found(problem.pathOf(result), findsLeastCost);
            visitGoal(result.states()[result.actions().length]);
        }
    }

    /** The goal ends the list of visits, although it is not expanded. */
    public void visitGoal(long state) {
        StepLog log = context.frontierOptions().steps();
        if (log != null) {
            log.visit(state);
        }
    }

    /** Runs a search, and notes the budget that it runs out of, if any. */
    public void withinBudget(Runnable search) {
        try {
            search.run();
        } catch (OverBudget stop) {
            status = Status.OVER_BUDGET;
            exhausted = stop.kind();
            optimal = false;
        }
    }

    Solution build() {
        Statistics statistics = context.statistics();
        long[] states = context.trace();
        int[] trace = new int[states.length];
        Arrays.setAll(trace, index -> nodeOfState.applyAsInt(states[index]));
        if (path != null && !query.objective().isTour() && query.wantsStraightening()) {
            path = straightened(path, query.zones());
        }
        return new Solution(
                query.objective().problem(),
                query.world().actionNames(),
                query.starts(),
                query.goals().nodes(),
                algorithm,
                heuristic,
                status,
                exhausted,
                optimal,
                path,
                goalIndex(),
                beginning(),
                waypoints(),
                visits,
                unreachableGoals,
                lowerBound,
                statistics,
                trace,
                query.query().output().steps() ? working.get() : null,
                heuristicCheck);
    }

    private int goalIndex() {
        if (path == null || status != Status.FOUND || query.objective().isTour()) {
            return -1;
        }
        List<? extends Location> given = query.query().locations().goals();
        int reached = query.goals().nodes()[query.zones().firstCovering(path.end())];
        return IntStream.range(0, given.size())
                .filter(index -> query.world().nodeAt(given.get(index), "goal") == reached)
                .findFirst()
                .orElse(-1);
    }

    private Path.@Nullable Length beginning() {
        Path.Length limit = query.query().output().first();
        return path == null || limit == null ? null : query.world().states().beginningOf(path, limit);
    }

    /** The path may then end at another node of the same goal's zone. */
    private Path straightened(Path zigzag, Goals goals) {
        int goal = goals.firstCovering(zigzag.end());
        return query.world()
                .geometry()
                .straightened(zigzag, step -> false, node -> goal >= 0 && goals.covers(goal, node));
    }

    private int @Nullable [] waypoints() {
        Simplify simplify = query.query().output().simplify();
        if (simplify == null || path == null) {
            return simplify == null ? null : new int[0];
        }
        // A shortcut must not skip a goal of a tour.
        return query.world()
                .geometry()
                .waypoints(path, simplify, visits.stream().mapToInt(Solution.Visit::step));
    }
}
