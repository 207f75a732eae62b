package dev.mazeway.tour;

import dev.mazeway.path.Sweep;
import dev.mazeway.search.Run;
import java.util.Arrays;

/** The least-cost tour of a few goals, by {@link HeldKarp} over the legs between their entrances. */
public final class ExactTour {
    private static final int MOST_GOALS = 18;
    private static final int MOST_ZONES = 10;

    /** Past this many entrances, measuring all legs is slower than searching the states, unless the maze is small. */
    private static final int FEW_ENTRANCES = 400;

    private static final long MOST_CELLS_SWEPT = 130_000_000;

    private ExactTour() {}

    /** Whether the least cost can be proved at all, by this method or by A*. */
    public static boolean isProvable(Errand errand) {
        return errand.goalsAhead().length <= (errand.zones().radius() == 0 ? MOST_GOALS : MOST_ZONES);
    }

    /** Whether this method is the quicker one for a provable errand. */
    public static boolean hasFewEntrances(Errand errand) {
        long entrances = Arrays.stream(errand.goalsAhead())
                .map(goal -> errand.zones().rim(goal).length)
                .sum();
        return entrances <= FEW_ENTRANCES
                || (entrances <= Stops.MOST && entrances * errand.grid().maze().cellCount() <= MOST_CELLS_SWEPT);
    }

    /** Every goal must be within reach. */
    public static Tour search(Errand errand, Reach reach, Run run) {
        Stops stops = Stops.of(errand, reach, Integer.MAX_VALUE);
        Sweep sweep = new Sweep(errand.grid(), run);
        return HeldKarp.order(stops, Legs.exact(errand, stops, sweep, run), run)
                .map(order -> new Tour(Walk.through(stops.cellsOf(order), errand, sweep, run), true, null))
                .orElse(Tour.NONE);
    }
}
