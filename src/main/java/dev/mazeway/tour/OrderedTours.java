package dev.mazeway.tour;

import dev.mazeway.maze.Refusal;
import dev.mazeway.path.Route;
import dev.mazeway.path.Sweep;
import dev.mazeway.search.Outcome;
import dev.mazeway.search.Run;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Tours that are planned as an order of stops, and then walked leg by leg. Every goal must be within reach. */
public final class OrderedTours {
    private static final int MOST_EXACT_GOALS = 18;
    private static final int MOST_EXACT_ZONES = 10;

    /** Past this many, measuring the legs between all entrances is slower than searching the states, unless the maze is small. */
    private static final int MOST_EXACT_STOPS = 400;

    private static final long MOST_EXACT_WORK = 130_000_000;

    private static final int MOST_STOPS = 1500;
    private static final int KICKS_PER_GOAL = 100;
    private static final int MOST_KICKS = 20_000;

    /** Where goals have several stops, the search takes so many turns at choosing the order and choosing the stops. */
    private static final int TURNS = 8;

    private static final int REINSERTIONS_PER_TURN = 250;
    private static final long SEED = 1;

    private static final double ROUNDING_MARGIN = 1e-9;

    /** A tour, and a cost that no tour beats. They are equal if the tour is proved least. */
    public record Bounded(Outcome outcome, double lowerBound, boolean optimal) {}

    private final Errand errand;
    private final Reach reach;
    private final Run run;

    public OrderedTours(Errand errand, Reach reach, Run run) {
        this.errand = errand;
        this.reach = reach;
        this.run = run;
    }

    public static boolean canProve(Errand errand) {
        return errand.goalsAhead().length <= (errand.zones().radius() == 0 ? MOST_EXACT_GOALS : MOST_EXACT_ZONES);
    }

    /** Whether {@link #least()} suits an errand that can be proved. */
    public static boolean hasFewEntrances(Errand errand) {
        long entrances = Arrays.stream(errand.goalsAhead())
                .map(goal -> errand.zones().rim(goal).length)
                .sum();
        return entrances <= MOST_EXACT_STOPS
                || (entrances <= MOST_STOPS && entrances * errand.grid().maze().cellCount() <= MOST_EXACT_WORK);
    }

    public Outcome least() {
        Stops stops = Stops.of(errand, reach, Integer.MAX_VALUE);
        Sweep sweep = new Sweep(errand.grid(), run);
        return HeldKarp.order(stops, Legs.exact(errand, stops, sweep, run), run)
                .map(order -> Outcome.found(walk(stops, order, sweep)))
                .orElse(Outcome.UNREACHABLE);
    }

    /** The best tour that a fixed amount of local search finds. */
    public Bounded good() {
        int goals = errand.goalsAhead().length;
        Stops stops = Stops.of(errand, reach, Math.max(1, MOST_STOPS / goals));
        Sweep sweep = new Sweep(errand.grid(), run);
        Legs legs = Legs.withinWork(errand, stops, sweep, run);
        boolean hasChoices = Arrays.stream(stops.ofGoal()).anyMatch(choices -> choices.length > 1);
        Itinerary plan = Itinerary.nearestFirst(stops, legs).orElse(null);
        if (plan == null && (hasChoices || !stops.complete())) {
            throw Refusal.unsupported("One-way tiles left no order that auto could find, though one may exist. "
                    + "Split the goals into smaller tours, or leave goalRadius out.");
        }
        if (plan == null) {
            return new Bounded(Outcome.UNREACHABLE, Double.POSITIVE_INFINITY, false);
        }
        run.reserve(2L * Double.BYTES * goals * goals);
        plan.reorder(0, 0, run);
        double bound =
                roundedUp(stops.complete() ? new LowerBound(stops, legs).below(plan.cost(), run) : farthestGoal(sweep));
        int turns = hasChoices ? TURNS : 1;
        Random random = new Random(SEED);
        for (int turn = 0; turn < turns; turn++) {
            if (hasChoices) {
                plan.reinsert(REINSERTIONS_PER_TURN, random, run);
            }
            plan.reorder(Math.min(MOST_KICKS, KICKS_PER_GOAL * goals) / turns, bound, run);
            plan.chooseStops();
        }
        long[] cells = walk(stops, plan.stops(), sweep);
        double cost = Route.through(
                        Arrays.stream(cells).mapToInt(cell -> (int) cell).toArray(), errand.grid())
                .cost();
        boolean optimal = cost <= bound * (1 + ROUNDING_MARGIN);
        return new Bounded(Outcome.found(cells), optimal ? cost : bound, optimal);
    }

    /** The bound that is left when not all legs between entrances are known. */
    private double farthestGoal(Sweep sweep) {
        sweep.restart(Sweep.Way.FROM_SOURCES, errand.start());
        sweep.finish();
        return (1 - ROUNDING_MARGIN / 2)
                * Arrays.stream(errand.goalsAhead())
                        .mapToDouble(goal -> Arrays.stream(reach.entrances(goal))
                                .mapToDouble(sweep::cost)
                                .min()
                                .orElseThrow())
                        .max()
                        .orElseThrow();
    }

    /** Where all steps cost the same, a tour costs a whole number of them. */
    private double roundedUp(double bound) {
        double step = errand.grid().maze().leastCost();
        return errand.grid().hasOneStepCost() ? Math.ceil(bound / step) * step : bound;
    }

    /** Walks from stop to stop. An open tour ends as soon as it has passed every goal, which may be early. */
    private long[] walk(Stops stops, int[] order, Sweep sweep) {
        Walk walk = new Walk(errand.start(), run);
        for (int stop : order) {
            walk.append(sweep.walk(walk.end(), stops.cells()[stop]));
        }
        if (errand.closed()) {
            walk.append(sweep.walk(walk.end(), errand.start()));
            return walk.cells();
        }
        long[] cells = walk.cells();
        List<Errand.Visit> visits =
                errand.visits(Arrays.stream(cells).mapToInt(cell -> (int) cell).toArray());
        return Arrays.copyOf(cells, visits.get(visits.size() - 1).step() + 1);
    }
}
