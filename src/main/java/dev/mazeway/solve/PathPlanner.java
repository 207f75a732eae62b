package dev.mazeway.solve;

import dev.mazeway.jump.UniformAStar;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Turning;
import dev.mazeway.path.CellSet;
import dev.mazeway.path.Metric;
import dev.mazeway.path.NearestCell;
import dev.mazeway.path.PathProblem;
import dev.mazeway.path.TurningProblem;
import dev.mazeway.search.BestEffort;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.Status;
import dev.mazeway.search.memory.SearchTree;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reaches one goal by a named search loop. */
final class PathPlanner {
    private final Scene scene;
    private final Query query;
    private final Grid grid;
    private final Query.Method method;

    private final Estimate estimate;

    PathPlanner(Scene scene, Query query) {
        this.scene = scene;
        this.query = query;
        this.grid = scene.grid();
        this.method = query.method();
        this.estimate = Objects.requireNonNullElse(method.heuristic(), Estimate.tightest(grid.movement()));
    }

    Plan plan() {
        String heuristic = method.algorithm().usesHeuristic() ? Names.of(estimate) : null;
        return new Plan(
                ran(heuristic),
                suitsGridKernel()
                        ? this::searchByKernel
                        : context -> searchByLoop(ends -> heuristic(ends, context), context));
    }

    /** Searches with the greater of the method's own heuristic and another consistent one. */
    Plan alsoGuidedBy(String name, Heuristic other) {
        return new Plan(
                ran(name),
                context -> searchByLoop(ends -> heuristic(ends, context).orIfGreater(other), context));
    }

    private Solution.Ran ran(@Nullable String heuristic) {
        return new Solution.Ran(Problem.PATH, Names.of(method.algorithm()), heuristic);
    }

    private boolean suitsGridKernel() {
        boolean isPlainAStar = method.algorithm() == Algorithm.ASTAR
                && estimate == Estimate.tightest(grid.movement())
                && method.weight() == 1
                && method.convention() == Convention.TEXTBOOK;
        return isPlainAStar
                && query.objective().isPlainPath()
                && query.agent().turning().isFree()
                && scene.goals().count() == 1
                && UniformAStar.canSearch(grid);
    }

    private Finding searchByKernel(SearchContext context) {
        return Finding.of(UniformAStar.search(grid, scene.starts(), scene.goalCells()[0], context), scene, true);
    }

    private Finding searchByLoop(Function<CellSet, Heuristic> toward, SearchContext context) {
        CellSet ends = scene.goals().ends(context);
        Turning turning = query.agent().turning();
        if (turning.isFree()) {
            return search(new PathProblem(grid, scene.starts(), ends::contains), () -> toward.apply(ends), context);
        }
        TurningProblem problem = new TurningProblem(grid, scene.starts(), ends, turning);
        return search(problem, () -> problem.ignoringHeading(toward.apply(ends)), context);
    }

    private Finding search(SearchProblem problem, Supplier<Heuristic> heuristic, SearchContext context) {
        boolean leastCost = method.findsLeastCost(
                grid.hasOneStepCost() && query.agent().turning().isFree(),
                metric().map(metric -> metric.isConsistent(grid.movement())).orElse(true));
        SearchAlgorithm algorithm = NamedSearch.of(method, heuristic);
        SearchTree tree = context.newTree(problem.stateCount());
        Finding finding = Finding.within(() -> Finding.of(algorithm.search(problem, tree, context), scene, leastCost));
        if (finding.status() == Status.FOUND || !query.objective().partial()) {
            return finding;
        }
        NearestCell goal = new NearestCell(grid.maze(), Metric.euclidean(), scene.goalCells(), context);
        return finding.with(
                scene.cellsOf(BestEffort.pathToNearest(state -> goal.distance(scene.cellOf(state)), problem, tree)));
    }

    /** If no cell ends the search, heading for the goals is still the way to a good partial path. */
    private Heuristic heuristic(CellSet ends, SearchContext context) {
        int[] targets = ends.cells().length > 0 ? ends.cells() : scene.goalCells();
        return metric().map(metric -> NearestCell.heuristic(grid.maze(), metric, targets, context))
                .orElse(Heuristic.ZERO);
    }

    private Optional<Metric> metric() {
        return switch (estimate) {
            case MANHATTAN -> Optional.of(Metric.manhattan());
            case EUCLIDEAN -> Optional.of(Metric.euclidean());
            case OCTILE -> Optional.of(Metric.octile(grid.movement()));
            case CHEBYSHEV -> Optional.of(Metric.chebyshev());
            default -> Optional.empty();
        };
    }
}
