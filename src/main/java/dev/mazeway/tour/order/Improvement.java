package dev.mazeway.tour.order;

import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.Stops;
import java.util.Random;

/** Improves an itinerary by turns at choosing the order and choosing the stops, and keeps the best so far. */
public final class Improvement {
    private static final long SEED = 1;
    private static final int KICKS_PER_GOAL = 100;
    private static final int MAX_KICKS = 20_000;

    /** A kick changes a smaller part of a larger tour, so that gets more kicks without a gain. With this many goals it gets them all. */
    private static final int GOALS_FOR_ALL_KICKS = 500;

    private static final int TURNS = 32;

    /** The search stops after so many turns without a gain, for each per cent that the tour lies above the bound. */
    private static final int PATIENCE = 2;

    /** The places that reinsertion may price, for each pair of goals and in all. */
    private static final long PLACES_PER_PAIR = 6000;

    private static final long MAX_PLACES = 30_000_000;

    private final Random random = new Random(SEED);
    private final SearchContext context;
    private Itinerary best;

    public Improvement(Itinerary first, SearchContext context) {
        this.best = first;
        this.context = context;
    }

    /** The best so far, also if a budget has ended the search. */
    public Itinerary best() {
        return best;
    }

    /** Takes the gains that need no search. */
    public void descend() {
        reorder(0, 0, 0);
        offer(best.withBestStops(context));
    }

    /**
     * Searches for a better itinerary.
     *
     * @param effort multiplies the work
     * @param lowerBound a cost that cannot be beaten
     */
    public void search(double effort, double lowerBound) {
        Stops stops = best.legs().stops();
        long goals = stops.goalCount();
        long kicks = (long) (effort * Math.min(MAX_KICKS, KICKS_PER_GOAL * goals));
        if (!stops.offerChoices()) {
            reorder(kicks, kicks * goals / GOALS_FOR_ALL_KICKS, lowerBound);
            return;
        }
        long places = (long) (effort * Math.min(MAX_PLACES, PLACES_PER_PAIR * goals * goals));
        Reinsertion reinsertion = new Reinsertion(best.legs(), random, context);
        for (int turn = 0, fruitless = 0;
                turn < TURNS && fruitless < PATIENCE * 100 * (1 - lowerBound / best.cost());
                turn++) {
            double before = best.cost();
            reinsertion.improve(best, places / TURNS, this::offer);
            reorder(kicks / TURNS, kicks, lowerBound);
            offer(best.withBestStops(context));
            fruitless = best.cost() < before ? 0 : fruitless + 1;
        }
    }

    private void reorder(long kicks, long patience, double lowerBound) {
        context.runScoped(() -> {
            LocalSearch search = new LocalSearch(best, context);
            try {
                search.improve(kicks, patience, lowerBound, random, context);
            } finally {
                offer(search.best());
            }
        });
    }

    private void offer(Itinerary other) {
        if (other.cost() <= best.cost()) {
            best = other;
        }
    }
}
