package dev.mazeway.graph.hierarchy;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that are not yet contracted, with their edges and shortcuts. Two nodes that are joined either way list each other, with an
 * infinite cost where there is no edge that way.
 */
public final class RemainingGraph {
    /** A node with more neighbours than this is a hub. Contracting a node looks at every pair of them, so a hub must lose some first. */
    private static final int MAX_NEIGHBOURS = 500;

    private static final int BYTES_PER_INDEXED_EDGE = 32;

    private static final int BYTES_PER_NODE = 96;
    private static final int BYTES_PER_EDGE = Integer.BYTES + Double.BYTES + Long.BYTES;

    /** The neighbours of one node, and the edges to them. */
    static final class Edges {
        int[] heads = new int[0];
        double[] costs = new double[0];
        long[] actions = new long[0];
        int count;

        /** A hub finds its neighbours by this, and not by a scan. */
        private @Nullable IntIntHashMap indexes;

        boolean isHub() {
            return count > MAX_NEIGHBOURS;
        }

        int indexOf(int head) {
            if (indexes != null) {
                return indexes.getOrDefault(head, -1);
            }
            int index = count - 1;
            while (index >= 0 && heads[index] != head) {
                index--;
            }
            return index;
        }

        void remove(int index) {
            count--;
            if (indexes != null) {
                indexes.put(heads[count], index);
                indexes.remove(heads[index]);
            }
            heads[index] = heads[count];
            costs[index] = costs[count];
            actions[index] = actions[count];
        }
    }

    final boolean isSymmetric;
    final ActionLists actionLists = new ActionLists();

    /** No edge into a node costs less, and so no shortcut does. */
    final double[] leastCostsIn;

    private final Edges[] edges;
    private final Edges none = new Edges();
    private final SearchContext context;

    /** A symmetric graph must be given each edge both ways, at the same cost. */
    public RemainingGraph(int nodeCount, boolean isSymmetric, SearchContext context) {
        context.reserve(nodeCount, BYTES_PER_NODE);
        this.isSymmetric = isSymmetric;
        this.context = context;
        this.leastCostsIn = context.newDoubles(nodeCount);
        this.edges = new Edges[nodeCount];
        Arrays.fill(leastCostsIn, Double.POSITIVE_INFINITY);
        Arrays.setAll(edges, node -> new Edges());
    }

    public ActionLists actionLists() {
        return actionLists;
    }

    int nodeCount() {
        return edges.length;
    }

    /** The pairs of nodes that are joined. */
    long pairCount() {
        return Arrays.stream(edges).mapToLong(list -> list.count).sum() / 2;
    }

    Edges edgesOf(int node) {
        return edges[node];
    }

    /** Of several edges between two nodes, the cheapest stays. */
    public void addEdge(int from, int to, double cost, long actions) {
        if (from == to) {
            return;
        }
        Edges out = edges[from];
        int index = out.indexOf(to);
        if (index < 0) {
            index = append(out, to);
            append(edges[to], from);
        }
        if (cost < out.costs[index]) {
            leastCostsIn[to] = Math.min(leastCostsIn[to], cost);
            out.costs[index] = cost;
            out.actions[index] = actions;
        }
    }

    private int append(Edges list, int head) {
        if (list.count == MAX_NEIGHBOURS && list.indexes == null) {
            list.indexes = IntIntHashMap.from(
                    Arrays.copyOf(list.heads, list.count),
                    IntStream.range(0, list.count).toArray());
        }
        if (list.indexes != null) {
            context.reserve(1, BYTES_PER_INDEXED_EDGE);
            list.indexes.put(head, list.count);
        }
        if (list.count == list.heads.length) {
            int more = 4 + list.count / 8 * 4;
            context.reserve(more, BYTES_PER_EDGE);
            list.heads = Arrays.copyOf(list.heads, list.count + more);
            list.costs = Arrays.copyOf(list.costs, list.count + more);
            list.actions = Arrays.copyOf(list.actions, list.count + more);
        }
        list.heads[list.count] = head;
        list.costs[list.count] = Double.POSITIVE_INFINITY;
        return list.count++;
    }

    void remove(int node) {
        Edges removed = edges[node];
        for (int i = 0; i < removed.count; i++) {
            Edges ofNeighbour = edges[removed.heads[i]];
            ofNeighbour.remove(ofNeighbour.indexOf(node));
        }
        edges[node] = none;
        context.reserve(-removed.heads.length, BYTES_PER_EDGE);
    }
}
