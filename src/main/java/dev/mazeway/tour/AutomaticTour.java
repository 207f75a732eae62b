package dev.mazeway.tour;

import dev.mazeway.maze.Refusal;
import dev.mazeway.path.Route;
import dev.mazeway.search.BestFirstSearch;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Order;
import dev.mazeway.search.OverBudget;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Stops;
import dev.mazeway.tour.order.HeldKarp;
import java.util.Arrays;

/**
 * What {@code auto} does for a tour. It runs quick methods before slow ones and keeps the best tour so far, which is the
 * answer if time or memory runs out.
 */
public final class AutomaticTour {
    private static final String HELD_KARP = "held_karp";
    public static final String A_STAR = "astar";

    /** A proof is always tried for up to so many goals, or so many with a radius. */
    private static final int MAX_GOALS = 18;

    private static final int MAX_ZONES = 10;

    /** Held-Karp's steps, 2^goals × stops², up to which it is as quick as local search. */
    private static final long QUICK_PROOF_STEPS = 200_000_000;

    /** Past this many stops, measuring all legs is slower than searching the states, unless the maze is small. */
    private static final int FEW_STOPS = 400;

    private static final long MAX_CELLS_SETTLED = 130_000_000;

    /** Once closest_goal takes more expansions than this, local search is likely to have a tour sooner. */
    private static final long QUICK_EXPANSIONS = 2_000_000;

    private final TourSpec spec;
    private final Stops stops;
    private final double effort;
    private final SearchContext context;
    private Tour best = Tour.none(ClosestGoal.NAME);
    private TourBound bound;

    private AutomaticTour(TourSpec spec, Stops stops, double effort, SearchContext context) {
        this.spec = spec;
        this.stops = stops;
        this.effort = effort;
        this.context = context;
        this.bound = TourBound.overOpenGround(spec);
    }

    /** The method that is likely to answer, for a search that ends before it has any tour. */
    public static String likelyMethod(TourSpec spec) {
        return isProvable(spec) ? HELD_KARP : LocalSearchTour.NAME;
    }

    private static boolean isProvable(TourSpec spec) {
        return spec.goalsAhead().length <= (spec.zones().radius() == 0 ? MAX_GOALS : MAX_ZONES);
    }

    /** Searches for a tour. The effort multiplies the work of local search. */
    public static Tour search(TourSpec spec, Stops stops, double effort, SearchContext context) {
        return new AutomaticTour(spec, stops, effort, context).search();
    }

    private Tour search() {
        try {
            return suitsHeldKarp() && DistanceMatrix.isAffordable(spec.grid(), stops)
                    ? quickProof()
                    : localSearchThenProof();
        } catch (OverBudget stop) {
            if (best.route() == null) {
                throw stop;
            }
            return best.stoppedBy(stop.timeOrMemory());
        }
    }

    private boolean suitsHeldKarp() {
        if (!stops.complete()) {
            return false;
        }
        if (isProvable(spec)) {
            return stops.count() <= FEW_STOPS
                    || (long) stops.count() * spec.grid().maze().cellCount() <= MAX_CELLS_SETTLED;
        }
        return stops.goalCount() <= MAX_GOALS
                && (1L << stops.goalCount()) * stops.count() * stops.count() <= QUICK_PROOF_STEPS
                && DistanceMatrix.isAffordable(spec.grid(), stops);
    }

    private Tour quickProof() {
        walkToClosestGoals(Long.MAX_VALUE);
        try {
            return heldKarp();
        } catch (OverBudget stop) {
            if (stop.kind() == Budget.Kind.MEMORY) {
                searchLocally();
            }
            throw stop;
        }
    }

    private Tour localSearchThenProof() {
        boolean hasWalked = walkToClosestGoals(QUICK_EXPANSIONS);
        searchLocally();
        if (!hasWalked && !best.isOptimal()) {
            walkToClosestGoals(Long.MAX_VALUE);
        }
        if (best.isOptimal() || best.exhausted() != null) {
            return best;
        }
        if (suitsHeldKarp()) {
            return heldKarp();
        }
        if (isProvable(spec) && spec.zones().count() <= TourProblem.MOST_GOALS) {
            return aStar();
        }
        if (best.route() == null && !stops.complete()) {
            throw Refusal.unsupported("One-way tiles left no order that auto could find, though one may exist. "
                    + "Split the goals into smaller tours, or give a smaller goalRadius.");
        }
        return best;
    }

    /** False if it ran out of these expansions. */
    private boolean walkToClosestGoals(long expansions) {
        try {
            ClosestGoal.searchBelow(best.cost(), spec, context.uncounted(expansions))
                    .ifPresent(this::keepIfCheaper);
            return true;
        } catch (OverBudget stop) {
            if (stop.kind() != Budget.Kind.EXPANSIONS) {
                throw stop;
            }
            return false;
        }
    }

    private void searchLocally() {
        Route earlier = best.route();
        LocalSearchTour search = new LocalSearchTour(spec, stops, context);
        best = context.scoped(() -> search.search(effort));
        bound = search.bound();
        if (earlier != null) {
            keepIfCheaper(earlier);
        }
    }

    private void keepIfCheaper(Route route) {
        if (route.cost() < best.cost()) {
            best = new Tour(best.method(), route, bound.beside(route), best.exhausted());
        }
    }

    private Tour heldKarp() {
        return context.scoped(
                        () -> HeldKarp.order(DistanceMatrix.exact(spec.grid(), stops, spec.closed(), context), context))
                .map(order -> Tour.proved(HELD_KARP, Walk.through(order, spec, context)))
                .orElse(Tour.none(HELD_KARP));
    }

    private Tour aStar() {
        TourProblem problem = new TourProblem(spec, context);
        SearchAlgorithm aStar =
                new BestFirstSearch(Order.leastTotal(new TourHeuristics(problem, context)::spanningTree));
        long[] states = aStar.search(problem, context.newTree(problem.stateCount()), context)
                .states();
        return states.length == 0
                ? Tour.none(A_STAR)
                : Tour.proved(
                        A_STAR,
                        Route.through(
                                Arrays.stream(states).mapToInt(problem::cell).toArray(), spec.grid()));
    }
}
