package dev.mazeway.tour.order;

import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.Stops;
import java.util.Random;

/**
 * Iterated local search (Martin, Otto and Felten 1991): kick the order, descend, and keep the result unless it is worse.
 * It keeps the stops as they are. The kicks are seeded and counted, so the same input always gives the same order.
 *
 * <p>Its nodes are the start, the visits, and the end of the tour. Their costs are scaled to whole numbers, so that sums
 * are exact: a gain is then real however small it is beside the costliest leg.
 */
final class LocalSearch {
    /** A kick shuffles segments of up to so many nodes, which a descent can repair nearby. */
    private static final int MAX_SEGMENT = 30;

    /** The kicks stop early if their descents move more nodes than this on average, which bounds the time. */
    private static final long NODES_MOVED_PER_KICK = 10_000;

    private final Itinerary first;
    private final double scale;
    private final Sequence order;
    private final Sequence best;
    private final ThreeOpt descent;

    LocalSearch(Itinerary first, SearchContext context) {
        int end = first.size() + 1;

        // A leg costlier than the whole tour is as good as impossible, and a finite price keeps the sums meaningful.
        double prohibitive = 2 * first.cost();
        this.first = first;
        this.scale = Math.scalb(1.0, Long.SIZE - 6 - Math.getExponent(prohibitive * (end + 1)));
        long[][] costs = context.newLongs(end + 1, end + 1);
        for (int from = 0; from < end; from++) {
            for (int to = 1; to <= end; to++) {
                costs[from][to] = scaled(Math.min(prohibitive, first.legTo(to - 1, first.stopBefore(from))));
            }
            costs[from][0] = scaled(Math.min(prohibitive, first.legs().cost(first.stopBefore(from), Stops.START)));
            costs[end][from] = costs[from][end];
        }
        this.order = new Sequence(costs);
        this.best = new Sequence(costs);
        this.descent = new ThreeOpt(order, costs);
    }

    private long scaled(double cost) {
        return Math.round(cost * scale);
    }

    /**
     * Kicks the order up to so many times.
     *
     * @param patience it stops after so many kicks in a row without a gain
     * @param lowerBound a cost that cannot be beaten
     */
    void improve(long kicks, long patience, double lowerBound, Random random, SearchContext context) {
        descent.descend(context);
        best.copy(order);
        for (long kick = 0, lastGain = 0;
                kick < Math.min(kicks, lastGain + patience) && order.size() > 4 && best.cost() > scaled(lowerBound);
                kick++) {
            if (order.nodesMoved() > NODES_MOVED_PER_KICK * kicks) {
                break;
            }
            doubleBridge(random);
            descent.descend(context);
            lastGain = order.cost() < best.cost() ? kick : lastGain;
            // Taking equal tours lets the search drift over the plateaus of which grids are full.
            if (order.cost() <= best.cost()) {
                best.copy(order);
            } else {
                order.copy(best);
            }
        }
    }

    /** The best order so far, also if a budget has ended {@link #improve}. */
    Itinerary best() {
        Itinerary itinerary = new Itinerary(first.legs());
        for (int position = 1; position <= first.size(); position++) {
            int place = best.node(position) - 1;
            itinerary.add(first.goalAt(place), first.stopAt(place));
        }
        return itinerary;
    }

    /** Turns three segments A B C into C B A, which changes four edges: no single 3-opt move undoes it. */
    private void doubleBridge(Random random) {
        int longest = Math.min(MAX_SEGMENT, (order.size() - 2) / 3);
        int a = 1 + random.nextInt(longest);
        int b = 1 + random.nextInt(longest);
        int c = 1 + random.nextInt(longest);
        int cut = random.nextInt(order.size() - 1 - a - b - c);
        descent.activateAround(cut, cut + a, cut + a + b, cut + a + b + c);
        order.swap(cut, cut + a, cut + a + b + c);
        order.swap(cut, cut + b, cut + b + c);
    }
}
