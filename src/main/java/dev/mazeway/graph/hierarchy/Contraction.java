package dev.mazeway.graph.hierarchy;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.NodeHeap;
import java.util.Optional;

/**
 * Builds a {@link Hierarchy} (Geisberger, Sanders, Schultes and Delling 2008). It takes the nodes out of a graph one by one, the least
 * important first, and adds a shortcut wherever a least-cost path led through the node that went.
 *
 * <p>A node is the less important, the fewer shortcuts it needs for each edge that it removes, and the lower the hierarchy below it.
 * Priorities are updated lazily: a node's is worked out again when it comes up, and it goes back into the queue if it has risen.
 */
final class Contraction {
    /** A witness search scans this many edges in the time of one expansion. */
    private static final int EDGES_PER_STEP = 16;

    /** One more shortcut for each edge that a node removes weighs as much as this many levels of hierarchy below it. */
    private static final int LEVELS_PER_SHORTCUT = 3;

    /** This share of the work may be done before any node is contracted. */
    private static final double HEAD_START = 0.2;

    /** Hubs go last. If one is still a hub by then, the graph is too dense for a hierarchy. */
    private static final int HUB_PRIORITY = Integer.MAX_VALUE;

    private final RemainingGraph graph;
    private final SearchContext context;
    private final WitnessSearch witnesses;
    private final int[] levels;
    private final UpwardEdges.Builder forward;
    private final UpwardEdges.Builder backward;

    /** For the node that was looked at last: the edges into it, in the order of those out of it. */
    private final DoubleArrayList costsIn = new DoubleArrayList();

    private final LongArrayList actionsIn = new LongArrayList();

    /** For the same node: pairs of indices of its neighbours, between which it needs a shortcut. */
    private final IntArrayList shortcuts = new IntArrayList();

    private Contraction(RemainingGraph graph, SearchContext context) {
        this.graph = graph;
        this.context = context;
        this.witnesses = new WitnessSearch(graph, context);
        this.levels = context.newInts(graph.nodeCount());
        this.forward = new UpwardEdges.Builder(graph.nodeCount(), context);
        this.backward = new UpwardEdges.Builder(graph.nodeCount(), context);
    }

    /** Empties the graph. None if its witness searches would have to scan more than so many edges. */
    static Optional<Hierarchy> of(RemainingGraph graph, long maxEdgesScanned, SearchContext context) {
        return new Contraction(graph, context).run(maxEdgesScanned);
    }

    private Optional<Hierarchy> run(long maxEdgesScanned) {
        int nodeCount = graph.nodeCount();
        NodeHeap queue = context.newHeap();
        for (int node = 0; node < nodeCount; node++) {
            queue.add(node, 0, 0);
        }
        int[] ranks = context.newInts(nodeCount);
        while (queue.size() > 0) {
            double queued = queue.leastPriority();
            int node = queue.removeLeast();
            if (graph.edgesOf(node).isHub()) {
                if (queued >= HUB_PRIORITY) {
                    return Optional.empty();
                }
                queue.add(node, HUB_PRIORITY, 0);
                continue;
            }
            findShortcuts(node);
            // The work grows about as the square of the progress, so a build that is over that pace gives up early.
            double progress = 1 - (double) queue.size() / nodeCount;
            if (witnesses.edgesScanned() > maxEdgesScanned * (HEAD_START + (1 - HEAD_START) * progress * progress)) {
                return Optional.empty();
            }
            if (priority(node) > queued) {
                queue.add(node, priority(node), 0);
            } else {
                ranks[node] = queue.size();
                contract(node);
            }
        }
        UpwardEdges up = forward.build(ranks);
        UpwardEdges down = backward.build(ranks);
        return Optional.of(
                new Hierarchy(ranks, up, graph.isSymmetric ? up.withActions(down.actions()) : down, graph.actionLists));
    }

    /** It is a whole number, so that many nodes tie, and go in the order of their numbers. That suits the processor's cache. */
    private int priority(int node) {
        int pairs = shortcuts.size() / 2;
        int edgesAdded = graph.isSymmetric ? 2 * pairs : pairs;
        return levels[node] + LEVELS_PER_SHORTCUT * edgesAdded / Math.max(1, graph.edgesOf(node).count);
    }

    private void findShortcuts(int node) {
        RemainingGraph.Edges out = graph.edgesOf(node);
        long scannedBefore = witnesses.edgesScanned();
        costsIn.elementsCount = 0;
        actionsIn.elementsCount = 0;
        shortcuts.elementsCount = 0;
        for (int from = 0; from < out.count; from++) {
            RemainingGraph.Edges ofSource = graph.edgesOf(out.heads[from]);
            int edgeIn = ofSource.indexOf(node);
            costsIn.add(ofSource.costs[edgeIn]);
            actionsIn.add(ofSource.actions[edgeIn]);
            // In a symmetric graph, one search settles a pair both ways.
            int firstTarget = graph.isSymmetric ? from + 1 : 0;
            for (int to = firstTarget; to < out.count; to++) {
                double through = costsIn.get(from) + out.costs[to];
                if (to != from && through < Double.POSITIVE_INFINITY) {
                    witnesses.addTarget(out.heads[to], through);
                }
            }
            witnesses.run(out.heads[from], node);
            for (int to = firstTarget; to < out.count; to++) {
                if (witnesses.takeIfMissed(out.heads[to])) {
                    shortcuts.add(from, to);
                }
            }
        }

        context.countWork(1 + (witnesses.edgesScanned() - scannedBefore) / EDGES_PER_STEP);
    }

    private void contract(int node) {
        RemainingGraph.Edges out = graph.edgesOf(node);
        for (int i = 0; i < out.count; i++) {
            forward.add(out.heads[i], out.costs[i], out.actions[i]);
            backward.add(out.heads[i], costsIn.get(i), actionsIn.get(i));
            levels[out.heads[i]] = Math.max(levels[out.heads[i]], levels[node] + 1);
        }
        forward.endNode();
        backward.endNode();
        graph.remove(node);
        long bytesBefore = graph.actionLists.bytes();
        for (int pair = 0; pair < shortcuts.size(); pair += 2) {
            addShortcut(out, shortcuts.get(pair), shortcuts.get(pair + 1));
            if (graph.isSymmetric) {
                addShortcut(out, shortcuts.get(pair + 1), shortcuts.get(pair));
            }
        }
        context.reserve(1, graph.actionLists.bytes() - bytesBefore);
    }

    private void addShortcut(RemainingGraph.Edges out, int from, int to) {
        graph.addEdge(
                out.heads[from],
                out.heads[to],
                costsIn.get(from) + out.costs[to],
                graph.actionLists.join(actionsIn.get(from), out.actions[to]));
    }
}
