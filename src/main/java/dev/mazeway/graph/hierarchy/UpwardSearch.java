package dev.mazeway.graph.hierarchy;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.GrowableArray;
import dev.mazeway.search.memory.Labels;
import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.search.memory.LongHeap;

/**
 * Dijkstra's algorithm over the edges that lead up a hierarchy, with stall-on-demand: a node that is cheaper to reach from above lies on no
 * least-cost path that only climbs, so its edges are not followed. Nodes are known by their ranks.
 */
final class UpwardSearch {
    /** What {@link #next} returns if it settled no node. */
    static final int SKIPPED = -1;

    private static final int NO_EDGE = -1;

    /** The place of an entry that stands for all nodes without one. */
    private static final int UNREACHED = 0;

    private final UpwardEdges up;
    private final UpwardEdges fromAbove;
    private final int[] nodes;
    private final SearchContext context;
    private final LongHeap heap;

    /** For each node that was reached, where its entry begins. A {@link SearchTree} would take longer to clear than this takes to search. */
    private final Labels places;

    /** An entry is two words: the bits of the node's cost, and then its parent in the high half and the edge from the parent in the low. */
    private final GrowableArray storage;

    private long[] entries;
    private int size = 2;

    /** The {@code nodes} are the graph's numbers for the ranks. */
    UpwardSearch(UpwardEdges up, UpwardEdges fromAbove, int[] nodes, SearchContext context) {
        this.up = up;
        this.fromAbove = fromAbove;
        this.nodes = nodes;
        this.context = context;
        this.heap = context.newLongHeap();
        this.places = context.newLabels(nodes.length);
        this.storage = context.memory().newArray();
        this.entries = storage.array();
        entries[UNREACHED] = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);
    }

    void addRoot(int rank, double cost) {
        relax(rank, cost, rank, NO_EDGE);
    }

    /** No node that is still to be settled costs less. Infinite once there is none. */
    double nextCost() {
        return heap.isEmpty() ? Double.POSITIVE_INFINITY : CostKeys.cost(heap.least());
    }

    /** Takes the next node and returns it, or {@link #SKIPPED} if it is stalled or was taken before. */
    int next() {
        long key = heap.removeLeast();
        int rank = CostKeys.node(key);
        double cost = cost(rank);
        if (key != CostKeys.of(cost, rank) || isStalled(rank, cost)) {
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
        int place = placeOf(rank);
        if (cost >= Double.longBitsToDouble(entries[place])) {
            return;
        }

        if (place == UNREACHED) {
            if (size == entries.length) {
                entries = storage.doubled(entries);
            }
            place = size;
            size += 2;
            places.set(rank, place);
        }
        entries[place] = Double.doubleToRawLongBits(cost);
        entries[place + 1] = (long) parent << Integer.SIZE | Integer.toUnsignedLong(edge);
        heap.add(CostKeys.of(cost, rank));
        context.countGenerated(heap.size());
    }

    /** A place from {@link Labels#NONE} up is masked to {@link #UNREACHED}. A branch would be hard to predict. */
    private int placeOf(int rank) {
        long place = places.get(rank);
        return (int) (place & ((place - Labels.NONE) >> (Long.SIZE - 1)));
    }

    /** The cost of the best path so far to a node; infinity if it was not reached. */
    double cost(int rank) {
        return Double.longBitsToDouble(entries[placeOf(rank)]);
    }

    /** Adds the action lists of the edges between a node and its root, the highest first, and returns the root. */
    int edgesDownFrom(int rank, LongDeque actionLists) {
        long link = entries[placeOf(rank) + 1];
        while ((int) link != NO_EDGE) {
            actionLists.addLast(up.actions()[(int) link]);
            link = entries[placeOf((int) (link >> Integer.SIZE)) + 1];
        }
        return (int) (link >> Integer.SIZE);
    }
}
