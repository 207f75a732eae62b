package dev.mazeway.tour;

import dev.mazeway.graph.Goals;
import dev.mazeway.graph.Path;
import dev.mazeway.search.AStarSearch;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchResult;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Stops;
import dev.mazeway.tour.order.FirstItinerary;
import dev.mazeway.tour.order.HeldKarp;
import dev.mazeway.tour.order.Improvement;
import dev.mazeway.tour.order.Itinerary;

/**
 * What {@code auto} does for a tour. It runs quick methods before slow ones and keeps the best tour so far, which is the
 * answer if time or memory runs out.
 */
public final class AutomaticTour {
    static final String HELD_KARP = "held_karp";
    static final String LOCAL_SEARCH = "local_search";
    public static final String A_STAR = "astar";

    /** A proof is always tried for up to so many goals, or so many with a radius. */
    private static final int MAX_GOALS = 18;

    private static final int MAX_ZONES = 10;

    /** Held-Karp's steps, 2^goals × stops², up to which it is as quick as local search. */
    private static final long QUICK_PROOF_STEPS = 200_000_000;

    /** Past this many stops, measuring all legs is slower than searching the states, unless the graph is small. */
    private static final int FEW_STOPS = 400;

    private static final long MAX_NODES_SETTLED = 130_000_000;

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
        this.bound = TourBound.ofFarthestGoal(spec);
    }

    /** The method that is likely to answer, for a search that ends before it has any tour. */
    public static String likelyMethod(TourSpec spec) {
        return isProvable(spec) ? HELD_KARP : LOCAL_SEARCH;
    }

    private static boolean isProvable(TourSpec spec) {
        return spec.goalsAhead().length <= maxProvable(spec.goals());
    }

    static int maxProvable(Goals goals) {
        return goals.areSingleNodes() ? MAX_GOALS : MAX_ZONES;
    }

    static boolean isQuickToProve(Stops stops) {
        return stops.goalCount() <= MAX_GOALS
                && (1L << stops.goalCount()) * stops.count() * stops.count() <= QUICK_PROOF_STEPS;
    }

    /** Searches for a tour. The effort multiplies the work of local search. */
    public static Tour search(Reachability reach, double effort, SearchContext context) {
        return reach.spec().stageCount() > 1
                ? new StagedTour(reach, reach.spec(), effort, context).search()
                : new AutomaticTour(reach.spec(), reach.stops(), effort, context).search();
    }

    private Tour search() {
        try {
            return stops.goalCount() == 0 || (suitsHeldKarp() && DistanceMatrix.isAffordable(spec.graph(), stops))
                    ? quickProof()
                    : localSearchThenProof();
        } catch (OverBudget stop) {
            return best.stoppedBy(stop);
        }
    }

    private boolean suitsHeldKarp() {
        if (!stops.complete()) {
            return false;
        }
        if (isProvable(spec)) {
            return stops.count() <= FEW_STOPS
                    || (long) stops.count() * spec.graph().nodeCount() <= MAX_NODES_SETTLED;
        }
        return isQuickToProve(stops) && DistanceMatrix.isAffordable(spec.graph(), stops);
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
        if (isProvable(spec) && spec.goals().count() <= TourProblem.MAX_GOALS) {
            return aStar();
        }
        return best.path() == null && !stops.complete() ? Tour.UNDECIDED : best;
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
        Path earlier = best.path();
        best = context.scoped(this::localSearch);
        if (earlier != null) {
            keepIfCheaper(earlier);
        }
    }

    /** The best tour that a fixed amount of local search finds. It raises the bound, and has no path if no order of the stops works. */
    private Tour localSearch() {
        DistanceMatrix legs = DistanceMatrix.withinWork(spec.legsBetween(stops), context);
        Itinerary first = FirstItinerary.find(legs, context).orElse(null);
        if (first == null) {
            return Tour.none(LOCAL_SEARCH);
        }
        Improvement improvement = new Improvement(first, context);
        Budget.Kind exhausted = null;
        try {
            improvement.descend();
            double cost = improvement.best().cost();
            double least = context.scoped(() -> stops.complete()
                    ? TourBound.byRelaxation(legs, cost, spec.graph(), context)
                    : TourBound.costToFarthestGoal(spec, context));
            bound = new TourBound(least, spec.graph());
            improvement.search(effort, bound.optimalUpTo());
        } catch (OverBudget stop) {
            exhausted = stop.timeOrMemory();
        }
        Path path = PathBuilder.through(improvement.best(), spec, context);
        return new Tour(LOCAL_SEARCH, path, bound.reportedWith(path), exhausted);
    }

    private void keepIfCheaper(Path path) {
        if (path.cost() < best.cost()) {
            best = new Tour(best.method(), path, bound.reportedWith(path), best.exhausted());
            context.beginImproving();
        }
    }

    private Tour heldKarp() {
        return context.scoped(() -> HeldKarp.order(DistanceMatrix.exact(spec.legsBetween(stops), context), context))
                .map(order -> Tour.proved(HELD_KARP, PathBuilder.through(order, spec, context)))
                .orElse(Tour.none(HELD_KARP));
    }

    private Tour aStar() {
        TourProblem problem = new TourProblem(spec, context);
        SearchResult result = AStarSearch.withConsistent(new TourHeuristics(problem, context)::spanningTree)
                .search(problem, context);
        return result.status() == Status.FOUND ? Tour.proved(A_STAR, problem.pathOf(result)) : Tour.none(A_STAR);
    }
}
