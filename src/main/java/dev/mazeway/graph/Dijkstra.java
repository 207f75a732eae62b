package dev.mazeway.graph;

import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.StepConsumer;
import dev.mazeway.search.frontier.BucketFrontier;
import dev.mazeway.search.frontier.Frontier;
import dev.mazeway.search.frontier.OpenList;
import dev.mazeway.search.frontier.PriorityFrontier;
import dev.mazeway.search.memory.SearchTree;

/**
 * Dijkstra's algorithm, one settled node at a time, for work that wants the costs of many nodes rather than one path. It
 * can be restarted in the same memory.
 */
public final class Dijkstra {
    public static final int DONE = -1;

    /** Whether costs are those of paths from the sources, or of paths to them. */
    public enum Way {
        FROM_SOURCES,
        TO_SOURCES;

        public Way reversed() {
            return this == FROM_SOURCES ? TO_SOURCES : FROM_SOURCES;
        }

        /** Passes on the edges that a search this way follows from a node. */
        public void forEachEdge(Graph graph, int node, StepConsumer out) {
            if (this == FROM_SOURCES) {
                graph.outgoing(node, out);
            } else {
                graph.incoming(node, out);
            }
        }
    }

    private final Graph graph;
    private final double scale;
    private final SearchContext context;
    private final SearchTree tree;
    private final OpenList frontier;

    private final Relaxation relaxation = new Relaxation();
    private Way way = Way.FROM_SOURCES;

    public Dijkstra(Graph graph, SearchContext context) {
        this(graph, 0, context);
    }

    /** With a scale above 0, each edge's cost is multiplied by it and rounded down to a whole number. */
    Dijkstra(Graph graph, double scale, SearchContext context) {
        this(
                graph,
                scale,
                BucketFrontier.orHeap(scaled(graph.minEdgeCost(), scale), scaled(graph.maxEdgeCost(), scale), context),
                context);
    }

    /** A search whose sources may {@linkplain #addSource begin at any costs}, which buckets could not hold. */
    public static Dijkstra withHeap(Graph graph, SearchContext context) {
        return new Dijkstra(graph, 0, new PriorityFrontier((g, h) -> g, Heuristic.ZERO, context), context);
    }

    private Dijkstra(Graph graph, double scale, Frontier entries, SearchContext context) {
        this.graph = graph;
        this.scale = scale;
        this.context = context;
        this.tree = context.newTree(graph.nodeCount());
        this.frontier = new OpenList(entries, tree);
    }

    /** Begins again from distinct nodes. */
    public void restart(Way way, int... sources) {
        this.way = way;
        tree.clear();
        frontier.clear();
        for (int source : sources) {
            addSource(source, 0);
        }
    }

    /** Adds one more source, before any node is settled. */
    public void addSource(int source, double cost) {
        int root = tree.nodeOf(source);
        tree.reach(root, SearchTree.NO_PARENT, cost);
        frontier.add(root, source, cost);
        context.countGenerated(frontier.size());
    }

    /** Settles one more node and returns it, or {@link #DONE}. Nodes come in order of cost, to within the cheapest edge. */
    public int next() {
        return nextWithin(Double.POSITIVE_INFINITY);
    }

    /** The same, but never goes on to a node that costs more than {@code maxCost}. */
    public int nextWithin(double maxCost) {
        if (frontier.isEmpty()) {
            return DONE;
        }
        int node = frontier.pop();
        int settled = (int) tree.state(node);
        context.countExpansion(settled);
        tree.markExpanded(node);
        relaxation.parent = node;
        relaxation.parentCost = tree.cost(node);
        relaxation.maxCost = maxCost;
        way.forEachEdge(graph, settled, relaxation);
        return settled;
    }

    /** Relaxes the edges at the node that was just settled. Taking them straight from the graph is a fifth quicker than from a list. */
    private final class Relaxation implements StepConsumer {
        int parent;
        double parentCost;
        double maxCost;

        @Override
        public void add(long state, int action, double edgeCost) {
            int child = tree.nodeOf(state);
            if (tree.isExpanded(child)) {
                return;
            }
            double cost = parentCost + scaled(edgeCost, scale);
            boolean isNew = !tree.isReached(child);
            if (isNew ? cost <= maxCost : cost < tree.cost(child)) {
                tree.reach(child, parent, cost);
                if (isNew) {
                    frontier.add(child, state, cost);
                } else {
                    frontier.replace(child, state, cost);
                }
                context.countGenerated(frontier.size());
            }
        }
    }

    private static double scaled(double cost, double scale) {
        return scale == 0 ? cost : Math.floor(scale * cost);
    }

    /** Begins again from distinct nodes, and settles every node within their reach. */
    public Dijkstra settleAll(Way way, int... sources) {
        restart(way, sources);
        while (!frontier.isEmpty()) {
            next();
        }
        return this;
    }

    /** The least cost of a settled node; infinity for any other. */
    public double cost(int node) {
        return tree.hasExpanded(node) ? tree.cost(tree.nodeOf(node)) : Double.POSITIVE_INFINITY;
    }

    /** The node before a settled one on its path from the sources, or after it on its path to them. A source's is itself. */
    public int parent(int node) {
        int parent = tree.parent(tree.nodeOf(node));
        return parent == SearchTree.NO_PARENT ? node : (int) tree.state(parent);
    }

    /** The action of the edge between a settled node that is no source and its parent. */
    public int action(int node) {
        int parent = parent(node);
        return way == Way.FROM_SOURCES ? graph.action(parent, node) : graph.action(node, parent);
    }
}
