package dev.mazeway.solve;

import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.path.Route;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.Outcome;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.tour.AutomaticTour;
import dev.mazeway.tour.ClosestGoal;
import dev.mazeway.tour.Reachability;
import dev.mazeway.tour.Tour;
import dev.mazeway.tour.TourHeuristics;
import dev.mazeway.tour.TourProblem;
import dev.mazeway.tour.TourSpec;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses how to visit every goal. */
final class TourPlanner {
    /** A way to find a tour, once every goal is known to be within reach. */
    private interface TourSearch {
        Finding search(Reachability reach, SearchContext context);
    }

    private final Scene scene;
    private final Query query;
    private final TourSpec spec;

    TourPlanner(Scene scene, Query query) {
        this.scene = scene;
        this.query = query;
        this.spec =
                new TourSpec(scene.starts()[0], scene.goals(), query.objective().returnToStart());
    }

    Plan plan() {
        return switch (query.method().algorithm()) {
            case AUTO -> planned(ran(AutomaticTour.likelyMethod(spec), null), this::automatic);
            case CLOSEST_GOAL -> planned(ran(ClosestGoal.NAME, null), (reach, context) -> closestGoal(context));
            default -> stateSearch(query.method());
        };
    }

    private Finding automatic(Reachability reach, SearchContext context) {
        Tour tour = AutomaticTour.search(spec, reach.stops(), query.method().effort(), context);
        Route route = tour.route();
        Finding finding = route == null
                ? Finding.UNREACHABLE
                : Finding.of(new Solution.Verdict(Status.FOUND, tour.exhausted(), tour.isOptimal()), route.cells());
        String heuristic = tour.method().equals(AutomaticTour.A_STAR) ? Names.of(Estimate.MST) : null;
        return withVisits(finding, tour.lowerBound()).by(ran(tour.method(), heuristic));
    }

    private Finding closestGoal(SearchContext context) {
        Route route = ClosestGoal.search(spec, NamedSearch.of(query.method(), () -> Heuristic.ZERO), context)
                .orElseThrow(
                        () -> Refusal.unsupported(
                                "closest_goal followed one-way tiles into a dead end, and cannot tell whether another order works. Use auto."));
        return withVisits(Finding.of(route.cells(), false), null);
    }

    private Plan stateSearch(Query.Method method) {
        Estimate estimate = Objects.requireNonNullElse(method.heuristic(), Estimate.MST);
        boolean leastCost = method.findsLeastCost(scene.grid().hasOneStepCost(), true);
        String heuristicName = method.algorithm().usesHeuristic() ? Names.of(estimate) : null;
        return planned(ran(Names.of(method.algorithm()), heuristicName), (reach, context) -> {
            TourProblem problem = new TourProblem(spec, context);
            SearchAlgorithm search = NamedSearch.of(method, () -> heuristic(estimate, problem, context));
            Outcome outcome = search.search(problem, context.newTree(problem.stateCount()), context);
            return withVisits(Finding.of(outcome, scene, leastCost), null);
        });
    }

    private static Heuristic heuristic(Estimate estimate, TourProblem problem, SearchContext context) {
        return switch (estimate) {
            case MST -> new TourHeuristics(problem, context)::spanningTree;
            case FARTHEST -> new TourHeuristics(problem, context)::farthest;
            default -> Heuristic.ZERO;
        };
    }

    private Solution.Ran ran(String algorithm, @Nullable String heuristic) {
        return new Solution.Ran(query.objective().problem(), algorithm, heuristic);
    }

    private Plan planned(Solution.Ran ran, TourSearch tours) {
        return new Plan(ran, context -> {
            Reachability reach = new Reachability(spec, context);
            return reach.allowsTour()
                    ? tours.search(reach, context)
                    : Finding.UNREACHABLE.with(new Solution.TourDetails(List.of(), reach.unreachableGoals(), null));
        });
    }

    private Finding withVisits(Finding finding, @Nullable Double lowerBound) {
        return finding.with(new Solution.TourDetails(spec.visits(finding.cells()), new int[0], lowerBound));
    }
}
