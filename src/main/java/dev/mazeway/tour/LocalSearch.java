package dev.mazeway.tour;

import dev.mazeway.search.Run;
import java.util.Random;

/**
 * Iterated local search (Martin, Otto and Felten 1991): kick the order, descend, and keep the result unless it is worse.
 * The kicks are seeded and counted, so the same input always gives the same order.
 */
final class LocalSearch {
    private static final long SEED = 1;

    /** A kick shuffles stretches of up to so many nodes, which a descent can repair nearby. */
    private static final int LONGEST_STRETCH = 30;

    /** The kicks stop early if their descents move more nodes than this on average, which bounds the time. */
    private static final long NODES_MOVED_PER_KICK = 10_000;

    private LocalSearch() {}

    /**
     * An order of the nodes, from the first to the last, that costs no more than 0, 1, 2, … does.
     *
     * @param enough a cost that cannot be beaten
     */
    static int[] improve(double[][] costs, int kicks, double enough, Run run) {
        Sequence order = new Sequence(costs);
        ThreeOpt descent = new ThreeOpt(order, costs);
        descent.descend(run);
        Sequence best = new Sequence(costs);
        best.copy(order);
        Random random = new Random(SEED);
        for (int kick = 0; kick < kicks && order.size() > 4 && best.cost() > enough + descent.leastGain(); kick++) {
            if (order.nodesMoved() > NODES_MOVED_PER_KICK * kicks) {
                break;
            }
            doubleBridge(order, descent, random);
            descent.descend(run);
            // Taking equal tours lets the search drift over the plateaus of which grids are full.
            if (order.cost() <= best.cost() + descent.leastGain() / kicks) {
                best.copy(order);
            } else {
                order.copy(best);
            }
        }
        return best.nodes();
    }

    /** Turns three stretches A B C into C B A, which changes four edges: no single 3-opt move undoes it. */
    private static void doubleBridge(Sequence order, ThreeOpt descent, Random random) {
        int longest = Math.min(LONGEST_STRETCH, (order.size() - 2) / 3);
        int a = 1 + random.nextInt(longest);
        int b = 1 + random.nextInt(longest);
        int c = 1 + random.nextInt(longest);
        int cut = random.nextInt(order.size() - 1 - a - b - c);
        descent.unsettleAround(cut, cut + a, cut + a + b, cut + a + b + c);
        order.swap(cut, cut + a, cut + a + b + c);
        order.swap(cut, cut + b, cut + b + c);
    }
}
