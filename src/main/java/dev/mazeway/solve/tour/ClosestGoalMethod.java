package dev.mazeway.solve.tour;

import dev.mazeway.graph.Path;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.GraphSearch;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.method.Feature;
import dev.mazeway.solve.method.ResolvedQuery;
import dev.mazeway.solve.method.SolutionBuilder;
import dev.mazeway.solve.method.Textbook;
import dev.mazeway.tour.ClosestGoal;
import dev.mazeway.tour.Reachability;
import dev.mazeway.tour.TourSpec;
import java.util.Optional;
import java.util.Set;

/** A tour that always goes to the nearest goal left. */
public final class ClosestGoalMethod extends TourMethod {
    public ClosestGoalMethod() {
        super(Set.of(Feature.MANY_GOALS, Feature.BERKELEY, Feature.PARTIAL));
    }

    @Override
    void name(ResolvedQuery query, TourSpec spec, SolutionBuilder solution) {
        solution.name(ClosestGoal.NAME, null);
    }

    @Override
    void search(ResolvedQuery query, Reachability reach, SearchContext context, SolutionBuilder solution) {
        Optional<Path> path = ClosestGoal.search(
                reach.spec(),
                (GraphSearch) Textbook.algorithm(Algorithm.CLOSEST_GOAL, query, () -> Heuristic.ZERO),
                context);
        if (path.isEmpty() && solution.unreachableGoals.isEmpty()) {
            throw Refusal.unsupported(
                    "Walking to the closest goal followed one-way tiles into a dead end. The algorithm auto may find an order that works.");
        }
        path.ifPresent(tour -> solution.found(tour, false));
    }
}
