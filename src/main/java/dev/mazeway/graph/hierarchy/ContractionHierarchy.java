package dev.mazeway.graph.hierarchy;

import dev.mazeway.graph.ActionRuns;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.Path;
import dev.mazeway.graph.PathProblem;
import dev.mazeway.search.AStarSearch;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Successors;
import dev.mazeway.search.memory.LongDeque;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A contraction hierarchy over any {@link Graph}: a table of shortcuts with which a search settles hundreds of nodes where A* expands
 * tens of thousands. It finds {@linkplain #path paths}, and matrices by {@link Buckets}.
 */
public final class ContractionHierarchy {
    private static final int NO_RANK = -1;

    /** A step that is cheaper than a path by more than this factor could be lost in its rounding, so the path might walk round a cycle for nothing. */
    private static final double MAX_COST_RATIO = 1e12;

    /** Costs that are multiples of 1/256 add up without rounding, as long as their sum stays below the second number. */
    private static final double EXACT_GRAIN = 0x1p-8;

    private static final double MAX_EXACT_SUM = 0x1p42;

    /** The budget of a build, for each edge of the graph. The work is capped at some fifteen seconds. */
    private static final long MAX_BYTES_PER_EDGE = 200;

    private static final long EDGES_SCANNED_PER_EDGE = 3000;
    private static final long MAX_EDGES_SCANNED = 1_000_000_000;

    private static final int BYTES_PER_NODE = 16;
    private static final int SAMPLE_PATHS = 16;

    /** A* with landmarks is about as quick as a search here if without them it expands this many times the nodes. */
    private static final int A_STAR_EXPANSIONS_PER_NODE = 8;

    private final Hierarchy hierarchy;

    private final int[] ranks;
    private final int[] nodes;
    /**
     * The graph's {@linkplain Graph#symmetricPotential potential} p, or 0. The hierarchy holds reduced costs, which along a path from s to t add
     * up to its true cost + p(s) − p(t). So a search from s begins at −p(s), and one from t at p(t).
     */
    private final IntToDoubleFunction potential;

    /** A search from s begins this much higher still, since a heap takes no negative costs. */
    private final double surplus;

    private final boolean hasExactSums;
    private boolean beatsAStar;

    private ContractionHierarchy(
            Graph graph, Hierarchy hierarchy, IntToDoubleFunction potential, boolean hasExactSums) {
        this.hierarchy = hierarchy;
        this.potential = potential;
        this.hasExactSums = hasExactSums;
        this.surplus = hasExactSums ? graph.maxEdgeCost() : 0;
        this.ranks = numberOpenNodes(graph);
        this.nodes = new int[hierarchy.nodeCount()];
        for (int node = 0; node < ranks.length; node++) {
            if (ranks[node] != NO_RANK) {
                ranks[node] = hierarchy.ranks()[ranks[node]];
                nodes[ranks[node]] = node;
            }
        }
    }

    /** None if it would take more than its budget of work. */
    public static Optional<ContractionHierarchy> of(Graph graph, SearchContext context) {
        Optional<ContractionHierarchy> built = context.scoped(() -> contract(graph, context));
        built.ifPresent(hierarchy -> hierarchy.beatsAStar = hierarchy.raceAStar(graph, context));
        return built;
    }

    /** The most memory that building one may take, for a graph with at most so many edges. */
    public static long maxBytesFor(Graph graph, long edges) {
        return (long) BYTES_PER_NODE * graph.nodeCount() + MAX_BYTES_PER_EDGE * edges;
    }

    private static Optional<ContractionHierarchy> contract(Graph graph, SearchContext context) {
        if (graph.nodeCount() > CostKeys.MAX_NODES) {
            return Optional.empty();
        }
        boolean isExact = hasExactSums(graph, context);
        // A symmetric graph takes half the work and memory. Subtracting a potential from inexact costs would add noise
        // to them.
        Optional<IntToDoubleFunction> symmetry = graph.symmetricPotential().filter(any -> isExact);
        IntToDoubleFunction potential = symmetry.orElse(node -> 0);
        context.reserve(graph.nodeCount(), Integer.BYTES);
        int[] numbers = numberOpenNodes(graph);
        RemainingGraph remaining = new RemainingGraph(
                Arrays.stream(numbers).max().orElse(NO_RANK) + 1, symmetry.isPresent() || graph.isSymmetric(), context);
        IntStream.range(0, numbers.length).filter(graph::isOpen).forEach(from -> {
            context.countWork(1);
            graph.outgoing(
                    from,
                    (to, action, cost) -> remaining.addEdge(
                            numbers[from],
                            numbers[(int) to],
                            cost + potential.applyAsDouble(from) - potential.applyAsDouble((int) to),
                            remaining.actionLists().repeat(action, 1)));
        });
        long maxEdgesScanned = Math.min(MAX_EDGES_SCANNED, EDGES_SCANNED_PER_EDGE * 2 * remaining.pairCount());
        return Contraction.of(remaining, maxEdgesScanned, context)
                .map(hierarchy -> new ContractionHierarchy(graph, hierarchy, potential, isExact));
    }

    private static int[] numberOpenNodes(Graph graph) {
        int[] numbers = new int[graph.nodeCount()];
        for (int node = 0, count = 0; node < numbers.length; node++) {
            numbers[node] = graph.isOpen(node) ? count++ : NO_RANK;
        }
        return numbers;
    }

    private static boolean hasExactSums(Graph graph, SearchContext context) {
        Successors edges = new Successors();
        for (int node = 0; node < graph.nodeCount(); node++) {
            context.countWork(1);
            edges.clear();
            graph.outgoing(node, edges);
            for (int i = 0; i < edges.count(); i++) {
                if (!isExact(edges.stepCost(i), graph)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isExact(double cost, Graph graph) {
        return cost * graph.nodeCount() <= MAX_EXACT_SUM && cost == Math.rint(cost / EXACT_GRAIN) * EXACT_GRAIN;
    }

    /** False if it is plain without building one that it would not {@link #hasExactSums()}. */
    public static boolean mayHaveExactSums(Graph graph) {
        return isExact(graph.minEdgeCost(), graph) && isExact(graph.maxEdgeCost(), graph);
    }

    /** Counts the work of both on a seeded sample of paths. */
    private boolean raceAStar(Graph graph, SearchContext context) {
        Random random = new Random(0);
        SearchContext own = context.uncounted(Long.MAX_VALUE);
        SearchContext peer = context.uncounted(Long.MAX_VALUE);

        for (int sample = 0; sample < SAMPLE_PATHS && nodes.length > 0; sample++) {
            int[] start = {nodes[random.nextInt(nodes.length)]};
            int[] goal = {nodes[random.nextInt(nodes.length)]};
            context.runScoped(() -> path(graph, start, goal, own)
                    .ifPresent(found -> AStarSearch.withConsistent(graph.lowerBoundTo(goal[0]))
                            .search(new PathProblem(graph, start, new NodeSet(goal)), peer)));
        }
        return peer.statistics().expanded()
                > A_STAR_EXPANSIONS_PER_NODE * own.statistics().expanded();
    }

    /** False on ground so open that A* heads straight for the goal. The hierarchy then pays for matrices alone. */
    public boolean beatsAStar() {
        return beatsAStar;
    }

    /** Whether its costs are those of any other search to the last bit. */
    public boolean hasExactSums() {
        return hasExactSums;
    }

    public long bytes() {
        return hierarchy.bytes() + (long) Integer.BYTES * (ranks.length + nodes.length);
    }

    /**
     * A least-cost path from any start to any goal. One search climbs from the starts and one from the goals, and the path leads over the
     * best node that both reach. Neither can stop when they first meet, but only once its next node costs more than that path.
     */
    public Optional<Path> path(Graph graph, int[] starts, int[] goals, SearchContext context) {
        UpwardSearch forward = searchFrom(starts, context);
        UpwardSearch backward = searchTo(goals, context);
        for (int goal : goals) {
            if (ranks[goal] != NO_RANK && forward.cost(ranks[goal]) < Double.POSITIVE_INFINITY) {
                return Optional.of(graph.path(new int[] {goal}, new int[0]));
            }
        }
        int top = meet(forward, backward);
        if (top == NO_RANK) {
            return Optional.empty();
        }
        LongDeque climbing = context.newDeque();
        LongDeque descending = context.newDeque();
        int start = forward.edgesDownFrom(top, climbing);
        backward.edgesDownFrom(top, descending);
        ActionRuns path = new ActionRuns(context);
        while (!climbing.isEmpty()) {
            hierarchy.actionLists().unpack(climbing.removeLast(), path);
        }
        while (!descending.isEmpty()) {
            hierarchy.actionLists().unpack(descending.removeFirst(), path);
        }
        Path found = path.toPath(graph, nodes[start]);
        if (found.cost() < MAX_COST_RATIO * graph.minEdgeCost()) {
            return Optional.of(found);
        }
        Path simple = found.withoutCycles();
        return Optional.of(
                simple.actions().length == found.actions().length
                        ? found
                        : graph.path(simple.nodes(), simple.actions()));
    }

    /** The top of the best path, or {@link #NO_RANK}. */
    private static int meet(UpwardSearch forward, UpwardSearch backward) {
        double least = Double.POSITIVE_INFINITY;
        int top = NO_RANK;
        double firstForward = forward.nextCost();
        double firstBackward = backward.nextCost();
        while (true) {
            // A path over a search's next node also pays at least what the other search began with.
            double viaForward = forward.nextCost() + firstBackward;
            double viaBackward = backward.nextCost() + firstForward;
            if (Math.min(viaForward, viaBackward) >= least) {
                break;
            }
            int rank = (viaForward <= viaBackward ? forward : backward).next();
            double cost =
                    rank == UpwardSearch.SKIPPED ? Double.POSITIVE_INFINITY : forward.cost(rank) + backward.cost(rank);
            if (cost < least) {
                least = cost;
                top = rank;
            }
        }
        return top;
    }

    UpwardSearch searchFrom(int[] sources, SearchContext context) {
        return begin(
                new UpwardSearch(hierarchy.forward(), hierarchy.backward(), nodes, context),
                sources,
                node -> surplus - potential.applyAsDouble(node));
    }

    UpwardSearch searchTo(int[] targets, SearchContext context) {
        return begin(new UpwardSearch(hierarchy.backward(), hierarchy.forward(), nodes, context), targets, potential);
    }

    private UpwardSearch begin(UpwardSearch search, int[] roots, IntToDoubleFunction cost) {
        for (int root : roots) {
            if (ranks[root] != NO_RANK) {
                search.addRoot(ranks[root], cost.applyAsDouble(root));
            }
        }
        return search;
    }

    /** The cost in the graph of a path for which the two searches' costs add up to this. */
    double trueCost(double sum) {
        return sum - surplus;
    }
}
