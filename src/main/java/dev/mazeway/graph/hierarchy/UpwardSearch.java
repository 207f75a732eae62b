package dev.mazeway.graph.hierarchy;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.GrowableArray;
import dev.mazeway.search.memory.Labels;
import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.search.memory.NodeHeap;

/**
 * Dijkstra's algorithm over the edges that lead up a hierarchy, with stall-on-demand: a node that is cheaper to reach from above lies on no
 * least-cost path that only climbs, so its edges are not followed. Nodes are known by their ranks.
 */
final class UpwardSearch {
    /** What {@link #next} returns if it settled no node. */
    static final int SKIPPED = -1;

    private static final int NO_EDGE = -1;

    private final UpwardEdges up;
    private final UpwardEdges fromAbove;
    private final int[] nodes;
    private final SearchContext context;
    private final NodeHeap heap;

    /** For each node that was reached, where its entry begins. A {@link SearchTree} would take longer to clear than this takes to search. */
    private final Labels places;

    /** An entry is two words: the bits of the node's cost, and then its parent above the edge from that. */
    private final GrowableArray storage;

    private long[] entries;
    private int size;

    /** The {@code nodes} are the graph's numbers for the ranks. */
    UpwardSearch(UpwardEdges up, UpwardEdges fromAbove, int[] nodes, SearchContext context) {
        this.up = up;
        this.fromAbove = fromAbove;
        this.nodes = nodes;
        this.context = context;
        this.heap = context.newHeap();
        this.places = context.newLabels(nodes.length);
        this.storage = context.memory().newArray();
        this.entries = storage.array();
    }

    void addRoot(int rank, double cost) {
        relax(rank, cost, rank, NO_EDGE);
    }

    /** No node that is still to be settled costs less. Infinite once there is none. */
    double nextCost() {
        return heap.size() == 0 ? Double.POSITIVE_INFINITY : heap.leastPriority();
    }

    /** Takes the next node and returns it, or {@link #SKIPPED} if it is stalled or was taken before. */
    int next() {
        double cost = heap.leastPriority();
        int rank = heap.removeLeast();
        if (cost > cost(rank) || isStalled(rank, cost)) {
            return SKIPPED;
        }
        context.countExpansion(nodes[rank]);
        for (int edge = up.first()[rank], end = up.first()[rank + 1]; edge < end; edge++) {
            relax(up.heads()[edge], cost + up.costs()[edge], rank, edge);
        }
        return rank;
    }

    private boolean isStalled(int rank, double cost) {
        double clearlyLess = cost / Hierarchy.TOLERANCE;
        for (int edge = fromAbove.first()[rank], end = fromAbove.first()[rank + 1]; edge < end; edge++) {
            if (cost(fromAbove.heads()[edge]) + fromAbove.costs()[edge] < clearlyLess) {
                return true;
            }
        }
        return false;
    }

    private void relax(int rank, double cost, int parent, int edge) {
        long place = places.get(rank);
        if (place >= Labels.NONE) {
            if (size == entries.length) {
                entries = storage.doubled(entries);
            }
            place = size;
            size += 2;
            places.set(rank, place);
        } else if (cost >= Double.longBitsToDouble(entries[(int) place])) {
            return;
        }
        entries[(int) place] = Double.doubleToRawLongBits(cost);
        entries[(int) place + 1] = (long) parent << Integer.SIZE | Integer.toUnsignedLong(edge);
        heap.add(rank, cost, 0);
        context.countGenerated(heap.size());
    }

    /** The cost of the best path so far to a node; infinity if it was not reached. */
    double cost(int rank) {
        long place = places.get(rank);
        return place < Labels.NONE ? Double.longBitsToDouble(entries[(int) place]) : Double.POSITIVE_INFINITY;
    }

    /** Adds the action lists of the edges between a node and its root, the highest first, and returns the root. */
    int edgesDownFrom(int rank, LongDeque actionLists) {
        long link = entries[(int) places.get(rank) + 1];
        while ((int) link != NO_EDGE) {
            actionLists.addLast(up.actions()[(int) link]);
            link = entries[(int) places.get((int) (link >> Integer.SIZE)) + 1];
        }
        return (int) (link >> Integer.SIZE);
    }
}
