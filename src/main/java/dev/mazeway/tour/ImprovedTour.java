package dev.mazeway.tour;

import dev.mazeway.maze.Refusal;
import dev.mazeway.path.Route;
import dev.mazeway.path.Sweep;
import dev.mazeway.search.Run;
import java.util.Arrays;
import java.util.Random;

/** The best tour of many goals that a fixed amount of local search finds, with a cost that no tour beats. */
public final class ImprovedTour {
    private static final int KICKS_PER_GOAL = 100;
    private static final int MOST_KICKS = 20_000;

    /** Where goals have several stops, the search takes so many turns at choosing the order and choosing the stops. */
    private static final int TURNS = 8;

    private static final int REINSERTIONS_PER_TURN = 250;
    private static final long SEED = 1;
    private static final double ROUNDING_MARGIN = 1e-9;

    private final Errand errand;
    private final Reach reach;
    private final Run run;
    private final Stops stops;
    private final Sweep sweep;

    private ImprovedTour(Errand errand, Reach reach, Run run) {
        this.errand = errand;
        this.reach = reach;
        this.run = run;
        this.stops = Stops.of(errand, reach, Math.max(1, Stops.MOST / errand.goalsAhead().length));
        this.sweep = new Sweep(errand.grid(), run);
    }

    /** Every goal must be within reach. */
    public static Tour search(Errand errand, Reach reach, Run run) {
        return new ImprovedTour(errand, reach, run).search();
    }

    private Tour search() {
        Legs legs = Legs.withinWork(errand, stops, sweep, run);
        Itinerary plan = Itinerary.nearestFirst(stops, legs).orElse(null);
        if (plan == null && (stops.offerChoices() || !stops.complete())) {
            throw Refusal.unsupported("One-way tiles left no order that auto could find, though one may exist. "
                    + "Split the goals into smaller tours, or leave goalRadius out.");
        }
        if (plan == null) {
            return Tour.NONE;
        }
        run.reserve(2L * Double.BYTES * stops.goalCount() * stops.goalCount());
        plan.reorder(0, 0, run);
        double bound =
                roundedUp(stops.complete() ? new LowerBound(stops, legs).below(plan.cost(), run) : farthestGoal());
        improve(plan, bound);
        int[] cells = Walk.through(stops.cellsOf(plan.stops()), errand, sweep, run);
        double cost = Route.through(cells, errand.grid()).cost();
        boolean optimal = cost <= bound * (1 + ROUNDING_MARGIN);
        return new Tour(cells, optimal, optimal ? cost : bound);
    }

    private void improve(Itinerary plan, double bound) {
        int turns = stops.offerChoices() ? TURNS : 1;
        Random random = new Random(SEED);
        for (int turn = 0; turn < turns; turn++) {
            if (stops.offerChoices()) {
                plan.reinsert(REINSERTIONS_PER_TURN, random, run);
            }
            plan.reorder(Math.min(MOST_KICKS, KICKS_PER_GOAL * stops.goalCount()) / turns, bound, run);
            plan.chooseStops();
        }
    }

    /** The bound that is left when not all legs between entrances are known. */
    private double farthestGoal() {
        sweep.restart(Sweep.Way.FROM_SOURCES, errand.start());
        sweep.finish();
        double farthest = 0;
        for (int goal : errand.goalsAhead()) {
            farthest = Math.max(
                    farthest,
                    Arrays.stream(reach.entrances(goal))
                            .mapToDouble(sweep::cost)
                            .min()
                            .orElseThrow());
        }
        return farthest * (1 - ROUNDING_MARGIN / 2);
    }

    /** Where all steps cost the same, a tour costs a whole number of them. */
    private double roundedUp(double bound) {
        double step = errand.grid().maze().leastCost();
        return errand.grid().hasOneStepCost() ? Math.ceil(bound / step) * step : bound;
    }
}
