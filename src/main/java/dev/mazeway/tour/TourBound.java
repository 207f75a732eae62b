package dev.mazeway.tour;

import dev.mazeway.maze.Grid;
import dev.mazeway.path.Route;
import java.util.Arrays;

/**
 * A cost that no tour beats. It is a sum of many numbers, so it may be too high by their rounding errors.
 *
 * <p>Costs span 24 orders of magnitude, so a margin that is small beside the whole cost can be worth many steps. A tour
 * counts as meeting the bound only where the margin is also small beside the cheapest step.
 */
record TourBound(double cost, Grid grid) {
    private static final double ROUNDING_ERROR = 1e-12;
    private static final double NEGLIGIBLE_STEPS = 1e-3;

    /** The way to the farthest goal, and back, if there were no walls. */
    static TourBound overOpenGround(TourSpec spec) {
        int steps = Arrays.stream(spec.goalsAhead())
                .map(goal -> spec.zones().stepsOutside(goal, spec.start()))
                .max()
                .orElse(0);
        return new TourBound(
                (spec.closed() ? 2 : 1) * steps * spec.grid().maze().leastCost(), spec.grid());
    }

    /** A tour that costs no more than this is a least-cost one. */
    double enough() {
        double step = grid.maze().leastCost();
        if (grid.hasOneStepCost()) {
            return (wholeSteps() + NEGLIGIBLE_STEPS) * step;
        }
        return margin() <= NEGLIGIBLE_STEPS * step ? cost + margin() : cost - margin();
    }

    /** The bound to report beside a tour: the tour's own cost exactly if that is the least. */
    double beside(Route tour) {
        if (tour.cost() <= enough()) {
            return tour.cost();
        }
        return grid.hasOneStepCost() ? wholeSteps() * grid.maze().leastCost() : cost - margin();
    }

    private double margin() {
        return ROUNDING_ERROR * cost;
    }

    /** Where all steps cost the same, a tour costs a whole number of them. */
    private double wholeSteps() {
        return Math.max(0, Math.ceil(cost / grid.maze().leastCost() - NEGLIGIBLE_STEPS));
    }
}
