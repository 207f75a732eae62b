package dev.mazeway.solve;

import dev.mazeway.maze.Names;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.Outcome;
import dev.mazeway.search.Run;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchTree;
import dev.mazeway.tour.ClosestGoal;
import dev.mazeway.tour.Errand;
import dev.mazeway.tour.ExactTour;
import dev.mazeway.tour.ImprovedTour;
import dev.mazeway.tour.Reach;
import dev.mazeway.tour.Tour;
import dev.mazeway.tour.TourHeuristics;
import dev.mazeway.tour.TourProblem;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses how to visit every goal. */
final class TourPlanner {
    /** A way to find a tour, once every goal is known to be within reach. */
    private interface TourSearch {
        Finding search(Reach reach, Run run);
    }

    private final Scene scene;
    private final Query query;
    private final Errand errand;

    TourPlanner(Scene scene, Query query) {
        this.scene = scene;
        this.query = query;
        this.errand =
                new Errand(scene.starts()[0], scene.goals(), query.objective().returnToStart());
    }

    Plan plan() {
        return switch (query.method().algorithm()) {
            case AUTO -> automatic();
            case CLOSEST_GOAL ->
                planned(
                        Names.of(Algorithm.CLOSEST_GOAL),
                        null,
                        (reach, run) -> finding(ClosestGoal.search(errand, run)));
            default -> stateSearch(query.method());
        };
    }

    private Plan automatic() {
        if (!ExactTour.isProvable(errand)) {
            return planned("local_search", null, (reach, run) -> finding(ImprovedTour.search(errand, reach, run)));
        }
        if (ExactTour.hasFewEntrances(errand) || errand.zones().count() > TourProblem.MOST_GOALS) {
            return planned("held_karp", null, (reach, run) -> finding(ExactTour.search(errand, reach, run)));
        }
        return stateSearch(Query.Method.of(Algorithm.ASTAR));
    }

    private Plan stateSearch(Query.Method method) {
        Estimate estimate = Objects.requireNonNullElse(method.heuristic(), Estimate.MST);
        boolean leastCost = method.findsLeastCost(scene.grid().hasOneStepCost(), true);
        String heuristicName = method.algorithm().usesHeuristic() ? Names.of(estimate) : null;
        return planned(Names.of(method.algorithm()), heuristicName, (reach, run) -> {
            TourProblem problem = new TourProblem(errand, run);
            SearchAlgorithm search = NamedSearch.of(method, () -> heuristic(estimate, problem, run));
            Outcome outcome = search.search(problem, SearchTree.of(problem.stateCount(), run), run);
            return withVisits(Finding.of(outcome, scene, leastCost), null);
        });
    }

    private static Heuristic heuristic(Estimate estimate, TourProblem problem, Run run) {
        return switch (estimate) {
            case MST -> new TourHeuristics(problem, run)::spanningTree;
            case FARTHEST -> new TourHeuristics(problem, run)::farthest;
            default -> Heuristic.ZERO;
        };
    }

    private Plan planned(String algorithm, @Nullable String heuristic, TourSearch tours) {
        return new Plan(new Solution.Ran(query.objective().problem(), algorithm, heuristic), run -> {
            Reach reach = new Reach(errand, run);
            return reach.allowsTour()
                    ? tours.search(reach, run)
                    : Finding.UNREACHABLE.with(new Solution.TourDetails(List.of(), reach.unreachableGoals(), null));
        });
    }

    private Finding finding(Tour tour) {
        return withVisits(Finding.of(tour.cells(), tour.optimal()), tour.lowerBound());
    }

    private Finding withVisits(Finding finding, @Nullable Double lowerBound) {
        return finding.with(new Solution.TourDetails(errand.visits(finding.cells()), new int[0], lowerBound));
    }
}
