package dev.mazeway.tour;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.maze.Maze;
import dev.mazeway.path.CellSet;
import dev.mazeway.path.Sweep;
import dev.mazeway.search.Run;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The cost of walking from each stop to each other.
 *
 * <p>A thousand sweeps of a large maze take too long, and a good tour has few long legs. So each sweep may get a share of
 * the work, and a leg beyond its horizon is priced as a detour by way of other stops: never too low, and seldom much too
 * high. A leg is infinite exactly if it cannot be walked.
 */
final class Legs {
    /** Cells that the sweeps of all stops may settle together, and those that the hubs may. */
    private static final long SHARED_WORK = 8_000_000;

    private static final long HUB_WORK = 7_000_000;
    private static final int MOST_HUBS = 16;
    private static final int DETOUR_NEIGHBOURS = 12;
    private static final int DETOUR_PASSES = 4;

    private final Stops stops;
    private final Sweep sweep;
    private final boolean closed;
    private final CellSet stopCells;
    private final double[][] costs;

    /** For each stop, the cost up to which its legs are exact; those beyond cost at least this. */
    private final double[] horizons;

    private Legs(Errand errand, Stops stops, Sweep sweep, Run run) {
        run.reserve((long) Double.BYTES * stops.count() * stops.count());
        this.stops = stops;
        this.sweep = sweep;
        this.closed = errand.closed();
        this.stopCells = new CellSet(stops.cells());
        this.costs = new double[stops.count()][stops.count()];
        this.horizons = new double[stops.count()];
    }

    static Legs exact(Errand errand, Stops stops, Sweep sweep, Run run) {
        Legs legs = new Legs(errand, stops, sweep, run);
        IntStream.range(0, stops.count()).forEach(stop -> legs.measureFrom(stop, Long.MAX_VALUE, 0));
        return legs;
    }

    static Legs withinWork(Errand errand, Stops stops, Sweep sweep, Run run) {
        Legs legs = new Legs(errand, stops, sweep, run);
        Maze maze = errand.grid().maze();
        IntStream.range(0, stops.count())
                .forEach(stop -> legs.measureFrom(stop, SHARED_WORK / stops.count(), maze.leastCost()));
        if (Arrays.stream(legs.horizons).anyMatch(Double::isFinite)) {
            legs.priceDetours(legs.measureHubs(Math.min(MOST_HUBS, HUB_WORK / (2L * maze.cellCount()))), run);
        }
        return legs;
    }

    double cost(int from, int to) {
        return costs[from][to];
    }

    /** What the tour pays after its last goal. */
    double home(int from) {
        return closed ? costs[from][Stops.START] : 0;
    }

    /** A cost that the leg cannot beat. */
    double atLeast(int from, int to) {
        return Math.min(costs[from][to], horizons[from]);
    }

    /** Cells leave a sweep out of order by less than {@code leastStep}. */
    private void measureFrom(int stop, long work, double leastStep) {
        sweep.restart(Sweep.Way.FROM_SOURCES, stops.cells()[stop]);
        horizons[stop] = Double.POSITIVE_INFINITY;
        int stopsLeft = stops.count();
        for (long settled = 0; stopsLeft > 0; settled++) {
            int cell = sweep.next();
            if (cell == Sweep.DONE) {
                break;
            }
            stopsLeft -= stopCells.contains(cell) ? 1 : 0;
            if (settled == work) {
                horizons[stop] = Math.max(0, sweep.cost(cell) - leastStep);
                break;
            }
        }
        Arrays.setAll(costs[stop], to -> sweep.cost(stops.cells()[to]));
    }

    /** Measures all legs from and to the start and some stops far apart, which joins clusters of goals. */
    private int[] measureHubs(long most) {
        IntArrayList hubs = new IntArrayList();
        double[] fromHubs = new double[stops.count()];
        Arrays.fill(fromHubs, Double.POSITIVE_INFINITY);
        int hub = Stops.START;
        do {
            hubs.add(hub);
            measureFrom(hub, Long.MAX_VALUE, 0);
            sweep.restart(Sweep.Way.TO_SOURCES, stops.cells()[hub]);
            sweep.finish();
            int farthest = 0;
            for (int stop = 0; stop < stops.count(); stop++) {
                costs[stop][hub] = sweep.cost(stops.cells()[stop]);
                fromHubs[stop] = Math.min(fromHubs[stop], costs[hub][stop]);
                farthest = fromHubs[stop] > fromHubs[farthest] ? stop : farthest;
            }
            hub = farthest;
        } while (hubs.size() < most);
        // Past a one-way tile there may be no way back to the start, and so no detour to price a leg by.
        for (int stop = 0; stop < stops.count(); stop++) {
            if (Double.isInfinite(costs[stop][Stops.START]) && Double.isFinite(horizons[stop])) {
                measureFrom(stop, Long.MAX_VALUE, 0);
            }
        }
        return hubs.toArray();
    }

    private void priceDetours(int[] hubs, Run run) {
        int[][] ways = new int[stops.count()][];
        Arrays.setAll(
                ways,
                stop -> IntStream.concat(
                                Arrays.stream(hubs),
                                Arrays.stream(
                                        Nearest.of(stop, stops.count(), DETOUR_NEIGHBOURS, to -> costs[stop][to])))
                        .toArray());
        for (int pass = 0; pass < DETOUR_PASSES; pass++) {
            for (int from = 0; from < stops.count(); from++) {
                double[] row = costs[from];
                for (int via : ways[from]) {
                    double[] onward = costs[via];
                    double first = row[via];
                    for (int to = 0; to < row.length; to++) {
                        row[to] = Math.min(row[to], first + onward[to]);
                    }
                }
                run.work(row.length);
            }
        }
    }
}
