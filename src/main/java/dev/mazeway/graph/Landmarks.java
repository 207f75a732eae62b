package dev.mazeway.graph;

import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Distances from a few nodes to all others, which bound any distance by the triangle inequality (Goldberg and Harrelson
 * 2005): from a node to a goal it is at least d(L, goal) − d(L, node). Blocked cells and turns only lengthen paths, so the
 * bound holds under them too.
 *
 * <p>Invariant: the distances are exact for whole-number edge costs that are no greater than the true ones. So the bound
 * is consistent, which rounding the distances themselves would break.
 */
public final class Landmarks {
    public static final String NAME = "landmarks";

    /** A node's distances fill one cache line. */
    private static final int COUNT = 16;

    /** A greater distance is stored as this, as is none at all. Capping keeps the bound consistent. */
    private static final int FAR = Integer.MAX_VALUE;

    /** The table is cut into pages of 2^12 nodes, since a crowded heap may have room for it but not in one piece. */
    private static final int PAGE_BITS = 12;

    /** An edge that costs {@code cost} is stored as {@code units} long. */
    public record Scale(double cost, double units) {}

    private final int[][] pages;
    private final Scale scale;

    /** Whether the way back is as long as the way there, so that d(L, node) − d(L, goal) is a bound as well. */
    private final boolean symmetric;

    /** Places the landmarks in the largest component, each as far as possible from those before it. Without a scale it chooses one. */
    public Landmarks(Graph graph, @Nullable Scale wanted, SearchContext context) {
        Farthest first = context.scoped(() -> farthestInLargestComponent(graph, context));
        // A power of two scales costs exactly, and this one leaves room for four times the farthest distance.
        this.scale = wanted != null
                ? wanted
                : new Scale(
                        1, Math.scalb(1.0, Integer.SIZE - 4 - Math.getExponent(first.cost() + graph.maxEdgeCost())));
        this.symmetric = graph.isSymmetric();
        this.pages = new int[((graph.nodeCount() - 1) >> PAGE_BITS) + 1][];
        Arrays.setAll(
                pages, page -> new int[COUNT * Math.min(1 << PAGE_BITS, graph.nodeCount() - (page << PAGE_BITS))]);
        // Rounding the factor up keeps the scale's own cost from being rounded down by a whole unit.
        double factor = wanted == null ? scale.units() : Math.nextUp(scale.units() / scale.cost());
        measure(new Dijkstra(graph, factor, context), first.node(), context.newIntsOf(graph.nodeCount(), FAR));
    }

    private record Farthest(int node, double cost) {}

    private static Farthest farthestInLargestComponent(Graph graph, SearchContext context) {
        int farthest = context.scoped(() -> {
            context.reserve(1, Components.bytesFor(graph));
            return new Components(graph, context).nodeOfLargest();
        });
        Dijkstra dijkstra = new Dijkstra(graph, context);
        dijkstra.restart(Dijkstra.Way.FROM_SOURCES, farthest);
        for (int node = dijkstra.next(); node != Dijkstra.DONE; node = dijkstra.next()) {
            farthest = node;
        }
        return new Farthest(farthest, dijkstra.cost(farthest));
    }

    public static long bytesFor(Graph graph) {
        return (long) Integer.BYTES * COUNT * graph.nodeCount();
    }

    /** Each goal costs a pass over the landmarks, so they pay only for a few. */
    public static boolean canGuide(int[] goals) {
        return goals.length <= NodeSet.FEW;
    }

    private void measure(Dijkstra dijkstra, int firstLandmark, int[] toNearestLandmark) {
        int landmark = firstLandmark;
        for (int index = 0; index < COUNT; index++) {
            dijkstra.settleAll(Dijkstra.Way.FROM_SOURCES, landmark);
            int farthest = -1;
            for (int node = 0; node < toNearestLandmark.length; node++) {
                int distance = (int) Math.min(FAR, dijkstra.cost(node));
                pages[node >> PAGE_BITS][placeInPage(node) + index] = distance;
                toNearestLandmark[node] = Math.min(toNearestLandmark[node], distance);
                if (toNearestLandmark[node] > farthest && toNearestLandmark[node] != FAR) {
                    farthest = toNearestLandmark[node];
                    landmark = node;
                }
            }
        }
    }

    /** The bound to the nearest goal, in the graph's own costs. */
    public Heuristic heuristic(int[] goals) {
        int[][] ofGoals = Arrays.stream(goals).mapToObj(this::distancesOf).toArray(int[][]::new);
        return state -> {
            int least = FAR;
            for (int[] ofGoal : ofGoals) {
                least = Math.min(least, bound((int) state, ofGoal));
            }
            return least / scale.units() * scale.cost();
        };
    }

    public int[] distancesOf(int node) {
        return Arrays.copyOfRange(pages[node >> PAGE_BITS], placeInPage(node), placeInPage(node) + COUNT);
    }

    /** The bound in units of the scale, to a goal with these {@link #distancesOf distances}. */
    public int bound(int node, int[] ofGoal) {
        int[] page = pages[node >> PAGE_BITS];
        int first = placeInPage(node);
        int bound = 0;
        if (symmetric) {
            for (int index = 0; index < COUNT; index++) {
                bound = Math.max(bound, Math.abs(ofGoal[index] - page[first + index]));
            }
        } else {
            for (int index = 0; index < COUNT; index++) {
                bound = Math.max(bound, ofGoal[index] - page[first + index]);
            }
        }
        return bound;
    }

    private static int placeInPage(int node) {
        return COUNT * (node & ((1 << PAGE_BITS) - 1));
    }
}
