package dev.mazeway.graph.hierarchy;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.ActionRuns;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.Labels;
import dev.mazeway.search.memory.LongDeque;
import java.util.Arrays;
import java.util.Optional;

/**
 * Hub labels of a symmetric graph with whole-number costs (Abraham, Delling, Goldberg and Werneck 2012). A node's label lists some hubs, and its
 * distance to each. Any two nodes that are joined share a hub on a least-cost path between them, so a query reads two labels and searches
 * nothing.
 *
 * <p>The labels are built down a {@link Hierarchy}: a node takes the hubs of the neighbours above it, and drops each hub to which some
 * higher one offers as short a way. Nodes are known by their ranks.
 */
public final class HubLabels {
    /** No distance in a label is greater, and no caller's distance to a node may be. */
    private static final int MAX_DISTANCE = 1 << 30;

    /** Indices into a label, into a node's edges and into a query's nodes have this many bits. */
    private static final int INDEX_BITS = 16;

    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;
    private static final int INTS_PER_HUB = 3;
    private static final int BYTES_PER_LABEL = 24;

    /** So many hubs are compared in the time of one expansion. */
    private static final int HUBS_PER_STEP = 64;

    /**
     * The best way between two sets of nodes.
     *
     * @param start an index into the one set
     * @param goal an index into the other
     */
    public record Meeting(int start, int goal, int hub) {}

    private final Hierarchy hierarchy;

    /**
     * A label has its hubs in rising order, each followed by its distance. After all these comes the first step toward each hub: in
     * the high bits an index into the node's edges, and in the low bits the hub's index in the label at the other end of that edge.
     */
    private final int[][] labels;

    private long bytes;

    private HubLabels(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        this.labels = new int[hierarchy.nodeCount()][];
        this.bytes = hierarchy.bytes();
    }

    /** Empties the graph. None if contracting it would scan more than so many edges, or labels cannot hold it. */
    public static Optional<HubLabels> of(RemainingGraph graph, long maxEdgesScanned, SearchContext context) {
        if (leastBytesFor(graph) > context.memory().bytesLeft()) {
            return Optional.empty();
        }
        return context.scoped(() -> Contraction.of(graph, maxEdgesScanned, context))
                .map(HubLabels::new)
                .filter(labels -> labels.fill(context));
    }

    /**
     * An estimate that spares a contraction whose labels could not fit. Labels grow with the number of ways round obstacles, which is about the edges
     * less the nodes. On the benchmark's maps a label has at least a third of the square root of that; this takes a quarter.
     */
    private static long leastBytesFor(RemainingGraph graph) {
        double cycles = (double) Math.max(0, graph.pairCount() - graph.nodeCount());
        long hubsPerLabel = (long) (Math.sqrt(cycles) / 4);
        return hubsPerLabel * INTS_PER_HUB * Integer.BYTES * graph.nodeCount();
    }

    private boolean fill(SearchContext context) {
        context.reserve(1, bytes);
        int[] distances = context.newIntsOf(labels.length, MAX_DISTANCE);
        int[] steps = context.newInts(labels.length);
        for (int node = 0; node < labels.length; node++) {
            int[] candidates = gatherHubs(node, distances, steps);
            if (candidates.length == 0) {
                return false;
            }
            int[] hubs = Arrays.stream(candidates)
                    .filter(hub -> !isDominated(hub, distances))
                    .toArray();
            int[] label = new int[INTS_PER_HUB * hubs.length];
            for (int i = 0; i < hubs.length; i++) {
                label[2 * i] = hubs[i];
                label[2 * i + 1] = distances[hubs[i]];
                label[2 * hubs.length + i] = steps[hubs[i]];
            }
            labels[node] = label;
            Arrays.stream(candidates).forEach(hub -> distances[hub] = MAX_DISTANCE);
            long labelBytes = BYTES_PER_LABEL + (long) Integer.BYTES * label.length;
            bytes += labelBytes;

            context.reserve(1, labelBytes);
            context.countWork(1 + (long) candidates.length * hubs.length / HUBS_PER_STEP);
        }
        return true;
    }

    /** The node and the hubs of its neighbours, in rising order, with the best way to each. None if a label could not hold them. */
    private int[] gatherHubs(int node, int[] distances, int[] steps) {
        UpwardEdges up = hierarchy.forward();
        IntArrayList hubs = IntArrayList.from(node);
        distances[node] = 0;
        int edgeCount = up.first()[node + 1] - up.first()[node];
        for (int edge = 0; edge < edgeCount; edge++) {
            int[] above = labels[up.heads()[up.first()[node] + edge]];
            long cost = (long) up.costs()[up.first()[node] + edge];
            for (int i = 0; i < above.length / INTS_PER_HUB; i++) {
                int hub = above[2 * i];
                long distance = cost + above[2 * i + 1];
                if (distance >= MAX_DISTANCE) {
                    return new int[0];
                }
                if (distances[hub] == MAX_DISTANCE) {
                    hubs.add(hub);
                }
                if (distance < distances[hub]) {
                    distances[hub] = (int) distance;
                    steps[hub] = edge << INDEX_BITS | i;
                }
            }
        }
        return Math.max(edgeCount, hubs.size()) > INDEX_MASK
                ? new int[0]
                : hubs.sort().toArray();
    }

    private boolean isDominated(int hub, int[] distances) {
        int[] label = labels[hub];
        // A hub's last entry is itself, and the node that is being labelled has no label yet.
        for (int i = label == null ? -1 : 2 * (label.length / INTS_PER_HUB - 2); i >= 0; i -= 2) {
            if (distances[label[i]] + label[i + 1] <= distances[hub]) {
                return true;
            }
        }
        return false;
    }

    /** The rank of a node of the graph. */
    public int rank(int node) {
        return hierarchy.ranks()[node];
    }

    public long bytes() {
        return bytes;
    }

    /** Each of the two lists has ranks, each followed by a distance that a path by way of it pays besides. */
    public Optional<Meeting> meet(IntArrayList starts, IntArrayList goals, SearchContext context) {
        Labels fromStarts = context.newLabels(labels.length).whole();
        for (int start = 0; start < starts.size() / 2; start++) {
            int[] label = labels[starts.get(2 * start)];
            long offset = (long) starts.get(2 * start + 1) << INDEX_BITS | start;
            for (int i = 0, end = 2 * (label.length / INTS_PER_HUB); i < end; i += 2) {
                long known = fromStarts.get(label[i]);
                long change = offset + ((long) label[i + 1] << INDEX_BITS) - known;
                // This is the lesser of the two without a branch, which would be mispredicted half the time.
                fromStarts.replace(label[i], known + (change & (change >> (Long.SIZE - 1))));
            }
        }
        long least = Labels.NONE;
        int bestGoal = 0;
        int bestHub = 0;
        for (int goal = 0; goal < goals.size() / 2; goal++) {
            int[] label = labels[goals.get(2 * goal)];
            long offset = goals.get(2 * goal + 1);
            for (int i = 0, end = 2 * (label.length / INTS_PER_HUB); i < end; i += 2) {
                long total = fromStarts.get(label[i]) + ((offset + label[i + 1]) << INDEX_BITS);
                if (total < least) {
                    least = total;
                    bestGoal = goal;
                    bestHub = label[i];
                }
            }
        }
        return least == Labels.NONE
                ? Optional.empty()
                : Optional.of(new Meeting((int) least & INDEX_MASK, bestGoal, bestHub));
    }

    /** Adds the way from one node to another over a hub of both. */
    public void addWay(int from, int hub, int to, ActionRuns path, SearchContext context) {
        LongDeque edges = context.newDeque();
        edgesUpTo(hub, from, hierarchy.forward(), edges);
        int climbing = edges.size();
        edgesUpTo(hub, to, hierarchy.backward(), edges);
        for (int i = 0; i < climbing; i++) {
            hierarchy.actionLists().unpack(edges.removeFirst(), path);
        }
        while (!edges.isEmpty()) {
            hierarchy.actionLists().unpack(edges.removeLast(), path);
        }
    }

    private void edgesUpTo(int hub, int from, UpwardEdges up, LongDeque actionLists) {
        int index = 0;
        while (labels[from][2 * index] != hub) {
            index++;
        }
        for (int node = from; node != hub; ) {
            int step = labels[node][2 * (labels[node].length / INTS_PER_HUB) + index];
            int edge = up.first()[node] + (step >>> INDEX_BITS);
            actionLists.addLast(up.actions()[edge]);
            node = up.heads()[edge];
            index = step & INDEX_MASK;
        }
    }
}
