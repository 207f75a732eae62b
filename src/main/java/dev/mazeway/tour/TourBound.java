package dev.mazeway.tour;

import dev.mazeway.graph.Dijkstra;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.Path;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.order.LowerBound;
import dev.mazeway.tour.order.WalkBound;
import java.util.Arrays;

/**
 * A cost that no tour beats. It is a sum of many numbers, so it may be too high by their rounding errors.
 *
 * <p>Costs span 24 orders of magnitude, so a margin that is small beside the whole cost can be worth many steps. A tour
 * counts as meeting the bound only where the margin is also small beside the cheapest step.
 */
record TourBound(double cost, Graph graph) {
    private static final double ROUNDING_ERROR = 1e-12;
    private static final double NEGLIGIBLE_STEPS = 1e-3;

    /** The fewest steps that could lead to the farthest goal, and on to the end. */
    static TourBound ofFarthestGoal(TourSpec spec) {
        int steps = Arrays.stream(spec.goalsAhead())
                .map(goal -> spec.goals().stepsOutside(goal, spec.start())
                        + Math.max(
                                0,
                                Arrays.stream(spec.finish().nodes())
                                        .map(end -> spec.goals().stepsOutside(goal, end))
                                        .min()
                                        .orElse(0)))
                .max()
                .orElse(0);
        return new TourBound(steps * spec.graph().minEdgeCost(), spec.graph());
    }

    /** The best of the relaxations, for legs between every two entrances. */
    static double byRelaxation(DistanceMatrix legs, double tourCost, Graph graph, SearchContext context) {
        double byTrees = new LowerBound(legs, context).below(tourCost, context);
        return graph.hasOneWayEdges() && byTrees < tourCost
                ? Math.max(byTrees, WalkBound.below(tourCost, legs, context))
                : byTrees;
    }

    /** The bound that is left when not all legs between entrances are known. */
    static double costToFarthestGoal(TourSpec spec, SearchContext context) {
        Dijkstra dijkstra = new Dijkstra(spec.graph(), context).settleAll(Dijkstra.Way.FROM_SOURCES, spec.start());
        return Arrays.stream(spec.goalsAhead())
                .mapToDouble(goal -> Arrays.stream(spec.goals().entrances(goal, context))
                        .mapToDouble(dijkstra::cost)
                        .min()
                        .orElseThrow())
                .max()
                .orElse(0);
    }

    /** A tour that costs no more than this is a least-cost one. */
    double optimalUpTo() {
        double step = graph.minEdgeCost();
        if (countsSteps()) {
            return (wholeSteps() + NEGLIGIBLE_STEPS) * step;
        }
        return margin() <= NEGLIGIBLE_STEPS * step ? cost + margin() : cost - margin();
    }

    /** The bound to report beside a tour: the tour's own cost exactly if that is the least. */
    double reportedWith(Path tour) {
        if (tour.cost() <= optimalUpTo()) {
            return tour.cost();
        }
        return countsSteps() ? wholeSteps() * graph.minEdgeCost() : cost - margin();
    }

    private boolean countsSteps() {
        return graph.hasOneEdgeCost() && graph.minEdgeCost() > 0;
    }

    private double margin() {
        return ROUNDING_ERROR * cost;
    }

    /** Where all steps cost the same, a tour costs a whole number of them. */
    private double wholeSteps() {
        return Math.max(0, Math.ceil(cost / graph.minEdgeCost() - NEGLIGIBLE_STEPS));
    }
}
