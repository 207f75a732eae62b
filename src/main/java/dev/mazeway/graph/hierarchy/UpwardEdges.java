package dev.mazeway.graph.hierarchy;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;

/**
 * The edges between each node of a hierarchy and more important ones, all taken the same way. Those of the node of rank r are
 * {@code first[r]} up to {@code first[r + 1]}.
 *
 * @param heads the rank of each edge's more important end
 * @param actions the {@link ActionLists list} of each edge's actions, in the order in which a path takes them
 */
record UpwardEdges(int[] first, int[] heads, double[] costs, long[] actions) {
    private static final int BYTES_PER_EDGE = Integer.BYTES + Double.BYTES + Long.BYTES;

    UpwardEdges withActions(long[] others) {
        return new UpwardEdges(first, heads, costs, others);
    }

    long bytes() {
        return (long) Integer.BYTES * first.length + (long) BYTES_PER_EDGE * heads.length;
    }

    /** Takes the nodes as they are contracted, which is from the last rank to the first. */
    static final class Builder {
        /** The lists grow by half at a time. */
        private static final int BYTES_PER_LISTED_EDGE = 3 * BYTES_PER_EDGE / 2;

        private final SearchContext context;
        private final int[] ends;
        private final IntArrayList heads = new IntArrayList();
        private final DoubleArrayList costs = new DoubleArrayList();
        private final LongArrayList actions = new LongArrayList();
        private int nodes;

        Builder(int nodeCount, SearchContext context) {
            this.context = context;
            this.ends = context.newInts(nodeCount + 1);
        }

        /** An infinite cost is no edge. */
        void add(int head, double cost, long actionList) {
            if (cost < Double.POSITIVE_INFINITY) {
                context.reserve(1, BYTES_PER_LISTED_EDGE);
                heads.add(head);
                costs.add(cost);
                actions.add(actionList);
            }
        }

        void endNode() {
            ends[++nodes] = heads.size();
        }

        UpwardEdges build(int[] ranks) {
            context.reserve(heads.size(), BYTES_PER_EDGE);
            int[] first = context.newInts(ends.length);
            Arrays.setAll(first, rank -> heads.size() - ends[nodes - rank]);
            UpwardEdges edges = new UpwardEdges(
                    first,
                    heads.reverse().toArray(),
                    costs.reverse().toArray(),
                    actions.reverse().toArray());
            Arrays.setAll(edges.heads, edge -> ranks[edges.heads[edge]]);
            heads.release();
            costs.release();
            actions.release();
            context.reserve(-edges.heads.length, BYTES_PER_LISTED_EDGE);
            return edges;
        }
    }
}
