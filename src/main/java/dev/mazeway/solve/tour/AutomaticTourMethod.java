package dev.mazeway.solve.tour;

import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.HeuristicType;
import dev.mazeway.solve.method.Feature;
import dev.mazeway.solve.method.ResolvedQuery;
import dev.mazeway.solve.method.SolutionBuilder;
import dev.mazeway.tour.AutomaticTour;
import dev.mazeway.tour.Reachability;
import dev.mazeway.tour.Tour;
import dev.mazeway.tour.TourSpec;
import java.util.Set;

/** The best tour that {@link AutomaticTour} finds. */
public final class AutomaticTourMethod extends TourMethod {
    public AutomaticTourMethod() {
        super(Set.of(Feature.MANY_GOALS, Feature.PARTIAL));
    }

    @Override
    void name(ResolvedQuery query, TourSpec spec, SolutionBuilder solution) {
        solution.name(AutomaticTour.likelyMethod(spec), null);
    }

    @Override
    void search(ResolvedQuery query, Reachability reach, SearchContext context, SolutionBuilder solution) {
        Tour tour = AutomaticTour.search(reach, query.strategy().effort(), context);
        solution.name(tour.method(), tour.method().equals(AutomaticTour.A_STAR) ? Names.of(HeuristicType.MST) : null);
        solution.lowerBound = tour.lowerBound();
        if (tour.path() != null) {
            solution.found(tour.path(), tour.isOptimal());
            solution.exhausted = tour.exhausted();
        } else if (tour.isUndecided() && solution.unreachableGoals.isEmpty()) {
            throw Refusal.unsupported("One-way tiles left no order that auto could find, though one may exist. "
                    + "It can tell for a tour, or stages, of up to 10 goals, so split it.");
        }
    }
}
