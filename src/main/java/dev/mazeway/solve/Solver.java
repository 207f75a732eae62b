package dev.mazeway.solve;

import dev.mazeway.path.Route;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Run;
import dev.mazeway.search.Statistics;
import dev.mazeway.search.Workspace;
import dev.mazeway.search.WorkspacePool;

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

    /**
     * Having no path, or running out of budget, is a solution like any other.
     *
     * @throws Refusal if the query makes no sense for this maze
     */
    public Solution solve(PreparedMaze maze, Query query, Budget budget) {
        Scene scene = Scene.of(maze, query);
        Compatibility.check(query, scene);
        Plan plan = query.objective().isTour() ? TourPlanner.plan(scene, query) : PathPlanner.plan(scene, query);
        Workspace workspace = workspaces.take(maze.maze().cellCount());
        try {
            Run run = new Run(budget, query.traceLimit(), workspace);
            Finding finding = Finding.within(() -> plan.search().apply(run));
            Statistics statistics = run.statistics();
            Route route = finding.cells().length == 0 ? null : Route.through(finding.cells(), scene.grid());
            return new Solution(
                    scene,
                    plan.ran(),
                    finding.status(),
                    finding.exhausted(),
                    route,
                    finding.optimal(),
                    statistics,
                    scene.cellsOf(run.trace()),
                    finding.tour());
        } finally {
            workspaces.giveBack(workspace);
        }
    }
}
