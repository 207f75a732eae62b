package dev.mazeway.solve;

import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Refusal;
import dev.mazeway.path.Dijkstra;
import dev.mazeway.path.DistanceField;
import dev.mazeway.path.Route;
import dev.mazeway.path.Waypoints;
import dev.mazeway.search.Budget;
import dev.mazeway.search.OverBudget;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.WorkspacePool;
import dev.mazeway.tour.TourSpec;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The way into the search core. Thread-safe. */
public final class Solver {
    private static final int DEFAULT_SHARE_OF_HEAP = 8;

    private final WorkspacePool workspaces;

    /** A solver that keeps up to {@code idleBytes} of working arrays between searches. */
    public Solver(long idleBytes) {
        this.workspaces = new WorkspacePool(idleBytes);
    }

    public Solver() {
        this(Runtime.getRuntime().maxMemory() / DEFAULT_SHARE_OF_HEAP);
    }

    /** A query that is checked, and for which the maze's tables are built. */
    @FunctionalInterface
    public interface Job {
        /** Having no path, or running out of budget, is a solution like any other. */
        Solution run(Budget budget);
    }

    /** Prepares a query and runs it. */
    public Solution solve(PreparedMaze maze, Query query, Budget budget) {
        return prepare(maze, query).run(budget);
    }

    /** Throws a {@link Refusal} if the query makes no sense for this maze. */
    public Job prepare(PreparedMaze maze, Query query) {
        Stage stage = new Stage(maze, query.places(), query.agent());
        Scene scene = stage.scene(query.objective());
        Compatibility.check(query, scene);
        Plan plan = plan(scene, query, stage.tables());
        return budget -> running(budget, query.output().traceLimit(), context -> {
            Finding finding = Finding.within(() -> plan.search().apply(context));
            Solution.Effort effort = new Solution.Effort(context.statistics(), scene.cellsOf(context.trace()));
            stage.tables().reportMissed(effort.statistics().elapsedNanos());
            return new Solution(
                    new Solution.Setting(scene.frame(), scene.starts(), scene.goalCells()),
                    Objects.requireNonNullElse(finding.ran(), plan.ran()),
                    finding.verdict(),
                    way(finding, scene, query),
                    finding.tour(),
                    effort);
        });
    }

    private static Plan plan(Scene scene, Query query, Tables tables) {
        if (query.objective().isTour()) {
            return new TourPlanner(scene, query).plan();
        }
        return switch (query.method().algorithm()) {
            case AUTO -> new FastPaths(scene, query, tables).automatic();
            case JPS -> new FastPaths(scene, query, tables).jumpPoints();
            default -> new PathPlanner(scene, query).plan();
        };
    }

    /**
     * A movement range from the query's starts, or a flow field to its goals.
     *
     * @throws Refusal if the query makes no sense for this maze, or the field does not fit the budget
     */
    public Field field(PreparedMaze maze, FieldQuery query, Budget budget) {
        boolean isRange = query.places().goals().isEmpty();
        if (isRange == query.places().starts().isEmpty()) {
            throw Refusal.invalidField(
                    "start",
                    "give either starts, for a movement range, or goals, for a flow field; marks are not used");
        }
        Stage stage = new Stage(maze, query.places(), query.agent());
        int[] sources = isRange ? stage.starts() : stage.goals(false);
        Grid grid = isRange ? stage.gridFor(sources) : stage.gridFor();
        Dijkstra.Way way = isRange ? Dijkstra.Way.FROM_SOURCES : Dijkstra.Way.TO_SOURCES;
        try {
            return running(
                    budget,
                    0,
                    context -> new Field(
                            stage.frame(),
                            DistanceField.of(grid, sources, way, query.maxCost(), context),
                            context.statistics()));
        } catch (OverBudget stop) {
            String setting = stop.kind() == Budget.Kind.MEMORY ? "search-memory" : "timeout";
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    "The field needs more than mazeway.limits." + setting + " allows. Give a smaller maxCost.");
        }
    }

    private <T> T running(Budget budget, int traceLimit, Function<SearchContext, T> work) {
        return workspaces.lend(workspace -> {
            try (SearchContext context = new SearchContext(budget, traceLimit, workspace)) {
                return work.apply(context);
            }
        });
    }

    private static Solution.Way way(Finding finding, Scene scene, Query query) {
        Simplify simplify = query.output().simplify();
        if (finding.cells().length == 0) {
            return new Solution.Way(null, simplify == null ? null : new int[0]);
        }
        Route route = Route.through(finding.cells(), scene.grid())
                .turning(query.agent().turning());
        if (simplify == null) {
            return new Solution.Way(route, null);
        }
        Waypoints waypoints = new Waypoints(route, scene.grid());
        // A shortcut must not skip a goal of a tour.
        IntStream visits = Stream.ofNullable(finding.tour())
                .flatMap(tour -> tour.visits().stream())
                .mapToInt(TourSpec.Visit::step);
        return new Solution.Way(route, simplify == Simplify.TURNS ? waypoints.turns() : waypoints.smooth(visits));
    }
}
