package dev.mazeway.graph.hierarchy;

/**
 * A graph after {@link Contraction}. Its nodes are ranked by importance, from 0 at the top. Between any two that are joined there is a
 * least-cost path that first only climbs, and then only descends.
 *
 * @param ranks by the numbers that the nodes had in the graph
 * @param forward the edges that a path climbs
 * @param backward the edges that it descends, at the node that they enter
 */
record Hierarchy(int[] ranks, UpwardEdges forward, UpwardEdges backward, ActionLists actionLists) {
    /** Costs that differ by less than this factor count as equal, since the order of a sum changes its last bits. */
    static final double TOLERANCE = 1 + 0x1p-46;

    int nodeCount() {
        return ranks.length;
    }

    long bytes() {
        boolean isShared = forward.heads() == backward.heads();
        return (long) Integer.BYTES * ranks.length
                + forward.bytes()
                + (isShared ? (long) Long.BYTES * backward.actions().length : backward.bytes())
                + actionLists.bytes();
    }
}
