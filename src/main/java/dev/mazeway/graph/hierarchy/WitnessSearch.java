package dev.mazeway.graph.hierarchy;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.LongHeap;
import java.util.Arrays;

/**
 * Looks for witnesses: paths that avoid a node, and cost no more than those through it. Where there is one, contracting the node needs no
 * shortcut. It is Dijkstra's algorithm with a limit. A witness that it misses costs a needless shortcut, but never a wrong answer.
 */
final class WitnessSearch {
    /** With fewer, the needless shortcuts slow the build down, and the searches too. */
    private static final int MAX_SETTLED = 1000;

    private final RemainingGraph graph;
    private final double[] costs;

    /** For a target without a witness so far, the most that one may cost. Negative for all other nodes. */
    private final double[] wanted;

    private final IntArrayList reached = new IntArrayList();
    private final LongHeap heap;
    private int targetsLeft;
    private long edgesScanned;

    WitnessSearch(RemainingGraph graph, SearchContext context) {
        this.graph = graph;
        this.costs = context.newDoubles(graph.nodeCount());
        this.wanted = context.newDoubles(graph.nodeCount());
        this.heap = context.newLongHeap();
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        Arrays.fill(wanted, -1);
    }

    /** Asks the next search for a path to a target of at most this cost. */
    void addTarget(int target, double cost) {
        wanted[target] = cost * Hierarchy.TOLERANCE;
        targetsLeft++;
    }

    /** Whether the last search found no witness for one of its targets. Asking forgets the target. */
    boolean takeIfMissed(int target) {
        boolean isMissed = wanted[target] >= 0;
        wanted[target] = -1;
        return isMissed;
    }

    /** The targets must be neighbours of the avoided node. */
    void run(int source, int avoided) {
        // No path improves on a cost of 0, so none enters the avoided node.
        reach(avoided, 0);
        reach(source, 0);
        heap.add(CostKeys.of(0, source));
        double limit = Double.POSITIVE_INFINITY;
        for (int settled = 0, limitFor = 0; targetsLeft > 0 && heap.size() > 0 && settled < MAX_SETTLED; ) {
            if (limitFor != targetsLeft) {
                limitFor = targetsLeft;
                limit = limit(graph.edgesOf(avoided));
            }
            long key = heap.removeLeast();
            int node = CostKeys.node(key);
            if (CostKeys.cost(key) > limit) {
                break;
            }
            // Following all edges of a hub would cost more than the shortcuts that it spares.
            if (key == CostKeys.of(costs[node], node) && !graph.edgesOf(node).isHub()) {
                relax(graph.edgesOf(node), costs[node], limit);
                settled++;
            }
        }
        for (int i = 0; i < reached.size(); i++) {
            costs[reached.buffer[i]] = Double.POSITIVE_INFINITY;
        }
        reached.elementsCount = 0;
        heap.clear();
        targetsLeft = 0;
    }

    private void relax(RemainingGraph.Edges edges, double costSoFar, double limit) {
        edgesScanned += edges.count;
        for (int i = 0; i < edges.count; i++) {
            int head = edges.heads[i];
            double cost = costSoFar + edges.costs[i];
            if (cost <= wanted[head]) {
                wanted[head] = -1;
                targetsLeft--;
            }
            if (cost <= limit && cost < costs[head]) {
                reach(head, cost);
                heap.add(CostKeys.of(cost, head));
            }
        }
    }

    private void reach(int node, double cost) {
        reached.add(node);
        costs[node] = cost;
    }

    /** From a node that costs more than this, no edge can complete a witness. */
    private double limit(RemainingGraph.Edges targets) {
        double limit = 0;
        for (int i = 0; i < targets.count; i++) {
            limit = Math.max(limit, wanted[targets.heads[i]] - graph.leastCostsIn[targets.heads[i]]);
        }
        return limit;
    }

    /** The work of all searches so far. */
    long edgesScanned() {
        return edgesScanned;
    }
}
