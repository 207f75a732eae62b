package dev.mazeway.solve;

import dev.mazeway.maze.Names;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.Outcome;
import dev.mazeway.search.Run;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchTree;
import dev.mazeway.search.Status;
import dev.mazeway.tour.ClosestGoal;
import dev.mazeway.tour.Errand;
import dev.mazeway.tour.OrderedTours;
import dev.mazeway.tour.Reach;
import dev.mazeway.tour.TourHeuristics;
import dev.mazeway.tour.TourProblem;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Chooses how to visit every goal. */
final class TourPlanner {
    private final Scene scene;
    private final Problem problem;
    private final Errand errand;

    private TourPlanner(Scene scene, Query.Objective objective) {
        this.scene = scene;
        this.problem = objective.problem();
        this.errand = new Errand(scene.starts()[0], scene.goals(), objective.returnToStart());
    }

    static Plan plan(Scene scene, Query query) {
        TourPlanner planner = new TourPlanner(scene, query.objective());
        return switch (query.method().algorithm()) {
            case AUTO -> planner.automatic();
            case CLOSEST_GOAL -> planner.closestGoal();
            default -> planner.stateSearch(query.method());
        };
    }

    private Plan automatic() {
        if (!OrderedTours.canProve(errand)) {
            return ifWithinReach("local_search", null, (reach, run) -> {
                OrderedTours.Bounded tour = new OrderedTours(errand, reach, run).good();
                return finding(tour.outcome(), tour.optimal(), tour.lowerBound());
            });
        }
        if (OrderedTours.hasFewEntrances(errand) || errand.zones().count() > TourProblem.MOST_GOALS) {
            return ifWithinReach(
                    "held_karp",
                    null,
                    (reach, run) -> finding(new OrderedTours(errand, reach, run).least(), true, null));
        }
        return stateSearch(Query.Method.of(Algorithm.ASTAR));
    }

    private Plan closestGoal() {
        return ifWithinReach(
                Names.of(Algorithm.CLOSEST_GOAL),
                null,
                (reach, run) -> finding(ClosestGoal.search(errand, run), false, null));
    }

    private Plan stateSearch(Query.Method method) {
        Estimate estimate = Objects.requireNonNullElse(method.heuristic(), Estimate.MST);
        boolean leastCost = NamedSearch.findsLeastCost(method, scene.grid().hasOneStepCost(), true);
        String heuristicName = method.algorithm().usesHeuristic() ? Names.of(estimate) : null;
        return ifWithinReach(Names.of(method.algorithm()), heuristicName, (reach, run) -> {
            TourProblem tour = new TourProblem(errand, run);
            SearchAlgorithm search = NamedSearch.of(method, () -> switch (estimate) {
                case MST -> new TourHeuristics(tour, run)::spanningTree;
                case FARTHEST -> new TourHeuristics(tour, run)::farthest;
                default -> Heuristic.ZERO;
            });
            return finding(search.search(tour, SearchTree.of(tour.stateCount(), run), run), leastCost, null);
        });
    }

    private Plan ifWithinReach(String algorithm, @Nullable String heuristic, BiFunction<Reach, Run, Finding> search) {
        return new Plan(new Solution.Ran(problem, algorithm, heuristic), run -> {
            Reach reach = new Reach(errand, run);
            if (reach.allowsTour()) {
                return search.apply(reach, run);
            }
            return Finding.of(Outcome.UNREACHABLE, scene, false)
                    .with(new Solution.Tour(List.of(), reach.unreachableGoals(), null));
        });
    }

    private Finding finding(Outcome outcome, boolean leastCost, @Nullable Double lowerBound) {
        Finding finding = Finding.of(outcome, scene, leastCost);
        boolean found = outcome.status() == Status.FOUND;
        return finding.with(new Solution.Tour(errand.visits(finding.cells()), new int[0], found ? lowerBound : null));
    }
}
