package dev.mazeway.solve;

import dev.mazeway.jump.UniformAStar;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Movement;
import dev.mazeway.maze.Names;
import dev.mazeway.path.CellSet;
import dev.mazeway.path.Metric;
import dev.mazeway.path.NearestCell;
import dev.mazeway.path.PathProblem;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.SearchTree;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses how to reach one goal. */
final class PathPlanner {
    private PathPlanner() {}

    static Plan plan(Scene scene, Query query) {
        Query.Method method =
                query.method().algorithm() == Algorithm.AUTO ? Query.Method.of(Algorithm.ASTAR) : query.method();
        Grid grid = scene.grid();
        Estimate tightest = grid.movement().hasDiagonals() ? Estimate.OCTILE : Estimate.MANHATTAN;
        Estimate estimate = Objects.requireNonNullElse(method.heuristic(), tightest);
        Metric metric = metric(estimate, grid.movement());
        boolean leastCost = NamedSearch.findsLeastCost(
                method, grid.hasOneStepCost(), metric == null || metric.isConsistent(grid.movement()));
        String heuristicName = method.algorithm().usesHeuristic() ? Names.of(estimate) : null;
        Solution.Ran ran = new Solution.Ran(Problem.PATH, Names.of(method.algorithm()), heuristicName);
        boolean isPlainAStar = method.algorithm() == Algorithm.ASTAR
                && estimate == tightest
                && method.weight() == 1
                && method.convention() == Convention.TEXTBOOK;
        if (isPlainAStar && scene.goals().goals().length == 1 && UniformAStar.canSearch(grid)) {
            return new Plan(
                    ran,
                    run -> Finding.of(
                            UniformAStar.search(
                                    grid, scene.starts(), scene.goals().goals()[0], run),
                            scene,
                            true));
        }
        return new Plan(ran, run -> {
            SearchProblem problem = new PathProblem(
                    grid, scene.starts(), new CellSet(scene.goals().goals()));
            SearchAlgorithm search = NamedSearch.of(
                    method,
                    () -> metric == null
                            ? Heuristic.ZERO
                            : NearestCell.heuristic(
                                    grid.maze(), metric, scene.goals().goals(), run));
            return Finding.of(search.search(problem, SearchTree.of(problem.stateCount(), run), run), scene, leastCost);
        });
    }

    private static @Nullable Metric metric(Estimate estimate, Movement movement) {
        return switch (estimate) {
            case MANHATTAN -> Metric.manhattan();
            case EUCLIDEAN -> Metric.euclidean();
            case OCTILE -> Metric.octile(movement);
            case CHEBYSHEV -> Metric.chebyshev();
            default -> null;
        };
    }
}
