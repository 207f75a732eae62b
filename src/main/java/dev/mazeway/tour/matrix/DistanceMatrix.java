package dev.mazeway.tour.matrix;

import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.mazeway.graph.Dijkstra;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.graph.Path;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The cost of walking from each stop to each other. A leg that was not measured has an estimate, which is the cost of
 * some way to walk it. A leg is infinite exactly if it cannot be walked.
 */
public final class DistanceMatrix {
    /** Up to this many stops times open nodes, every leg is measured. That takes about a second. */
    private static final long MAX_NODES_SETTLED = 20_000_000;

    /** Between so few stops in so large a graph, A* for each leg is likely to beat a search around each stop. */
    private static final int FEW_STOPS = 10;

    private static final int LARGE_GRAPH = 100_000;

    /** A* is tried first, for this part of the expansions that Dijkstra's algorithm would take. */
    private static final int A_STAR_DIVISOR = 16;

    /**
     * The legs that are wanted.
     *
     * @param search makes the search that measures them
     */
    public record Request(Graph graph, Stops stops, Finish finish, OneToMany.Factory search) {}

    final Graph graph;
    final Stops stops;
    final double[][] costs;

    private final Finish finish;
    private final double[] costsToEnd;

    private final BitSet[] measured;

    /** For each stop, the least that a leg from it can cost if it was not measured. */
    private final double[] searchRadii;

    private DistanceMatrix(Request request, SearchContext context) {
        this.graph = request.graph();
        this.stops = request.stops();
        this.finish = request.finish();
        this.costsToEnd = new double[stops.count()];

        this.costs = context.newDoubles(stops.count(), stops.count());
        this.measured = new BitSet[stops.count()];
        this.searchRadii = new double[stops.count()];
        for (int stop = 0; stop < stops.count(); stop++) {
            Arrays.fill(costs[stop], Double.POSITIVE_INFINITY);
            measured[stop] = new BitSet();
            setMeasured(stop, stop, 0);
        }
    }

    /** Measures every leg, however long that takes. */
    public static DistanceMatrix exact(Request request, SearchContext context) {
        DistanceMatrix matrix = new DistanceMatrix(request, context);
        if (!searchesFromEach(request.graph(), request.stops().count())) {
            context.runScoped(() -> matrix.measureByAStar(context));
        }
        if (!IntStream.range(0, matrix.stops.count()).allMatch(matrix::isMeasuredFrom)) {
            context.runScoped(
                    () -> matrix.measureAll(request.search().to(request.stops().nodes(), context)));
        }
        return matrix.withCostsToEnd();
    }

    /** Whether the legs between so many stops are all measured by the request's search, rather than by A* or by estimates. */
    public static boolean searchesFromEach(Graph graph, int stops) {
        boolean areFewAndFar = stops <= FEW_STOPS && graph.openNodeCount() > LARGE_GRAPH;
        return !areFewAndFar && isAffordable(graph, stops);
    }

    /** Measures as many legs as a fixed amount of work allows, and estimates the others. */
    public static DistanceMatrix withinWork(Request request, SearchContext context) {
        if (isAffordable(request.graph(), request.stops())) {
            return exact(request, context);
        }
        DistanceMatrix matrix = new DistanceMatrix(request, context);
        new LegEstimates(matrix, context).fillIn();
        return matrix.withCostsToEnd();
    }

    private DistanceMatrix withCostsToEnd() {
        Arrays.setAll(costsToEnd, from -> finishing(from, end -> costs[from][end]));
        return this;
    }

    /** Whether Dijkstra's algorithm can be run from every stop. */
    public static boolean isAffordable(Graph graph, Stops stops) {
        return isAffordable(graph, stops.count());
    }

    private static boolean isAffordable(Graph graph, int stops) {
        return stops * graph.openNodeCount() <= MAX_NODES_SETTLED;
    }

    /** Makes the first leg free, for a bound on a tour that may begin anywhere. */
    public void startAnywhere() {
        IntStream.range(0, stops.count()).forEach(to -> setMeasured(Stops.START, to, 0));
    }

    public Stops stops() {
        return stops;
    }

    public double cost(int from, int to) {
        return costs[from][to];
    }

    /** What the tour pays after its last goal. */
    public double toEnd(int from) {
        return costsToEnd[from];
    }

    /** The node at which a tour ends most cheaply after its last stop, if it has to end at certain nodes. */
    public int bestEnd(int from) {
        return stops.nodes()[
                Arrays.stream(stops.ends())
                        .filter(end -> costs[from][end] + finishCost(end) == costsToEnd[from])
                        .findFirst()
                        .orElseThrow()];
    }

    private double finishing(int from, IntToDoubleFunction legToEnd) {
        return finish.isAnywhere()
                ? finishCost(from)
                : Arrays.stream(stops.ends())
                        .mapToDouble(end -> legToEnd.applyAsDouble(end) + finishCost(end))
                        .min()
                        .orElse(Double.POSITIVE_INFINITY);
    }

    private double finishCost(int stop) {
        return finish.cost().applyAsDouble(stops.nodes()[stop]);
    }

    /** A cost that the leg cannot beat. */
    public double atLeast(int from, int to) {
        if (measured[from].get(to)) {
            return costs[from][to];
        }
        return Math.max(searchRadii[from], graph.lowerBound(stops.nodes()[from], stops.nodes()[to]));
    }

    public double toEndAtLeast(int from) {
        return finishing(from, end -> atLeast(from, end));
    }

    boolean isMeasuredFrom(int from) {
        return measured[from].cardinality() == stops.count();
    }

    void setMeasured(int from, int to, double cost) {
        costs[from][to] = cost;
        measured[from].set(to);
    }

    /** Measures one leg, unless it is known or the search runs out of expansions. */
    void measure(int from, int to, LegSearch search) {
        if (costs[from][to] <= atLeast(from, to) || search.isExhausted()) {
            return;
        }
        double cost = search.path(stops.nodes()[from], stops.nodes()[to])
                .map(Path::cost)
                .orElse(Double.POSITIVE_INFINITY);
        if (!search.isExhausted()) {
            setMeasured(from, to, cost);
            if (graph.isSymmetric()) {
                setMeasured(to, from, cost);
            }
        }
    }

    private void measureByAStar(SearchContext context) {
        LegSearch search = new LegSearch(graph, stops.count() * graph.openNodeCount() / A_STAR_DIVISOR, context);
        for (int from = 0; from < stops.count(); from++) {
            for (int to = 0; to < stops.count(); to++) {
                measure(from, to, search);
            }
        }
    }

    /**
     * Each search stops at the last stop whose leg is unknown. Where a leg costs the same both ways, the stops farthest from
     * the start go first: those that are left then lie ever closer together, and their searches are short.
     */
    private void measureAll(OneToMany search) {
        measureFrom(Stops.START, search);
        double[] fromStart = costs[Stops.START];
        for (int from : IndirectSort.mergesort(
                0, stops.count(), (one, other) -> Double.compare(fromStart[other], fromStart[one]))) {
            measureFrom(from, search);
        }
    }

    private void measureFrom(int from, OneToMany search) {
        int[] unknown = IntStream.range(0, stops.count())
                .filter(to -> !measured[from].get(to))
                .toArray();
        if (unknown.length == 0) {
            return;
        }
        double[] found = search.costs(
                new int[] {stops.nodes()[from]},
                Arrays.stream(unknown).map(to -> stops.nodes()[to]).toArray());
        for (int i = 0; i < unknown.length; i++) {
            setMeasured(from, unknown[i], found[i]);
            if (graph.isSymmetric()) {
                setMeasured(unknown[i], from, found[i]);
            }
        }
    }

    /** Runs Dijkstra's algorithm from each stop that has a leg to measure, for at most so many nodes. */
    void measureNearby(long nodesPerStop, SearchContext context) {
        Dijkstra dijkstra = new Dijkstra(graph, context);
        NodeSet stopNodes = new NodeSet(stops.nodes());
        for (int from = 0; from < stops.count(); from++) {
            if (!isMeasuredFrom(from)) {
                measureFrom(from, nodesPerStop, stopNodes, dijkstra);
            }
        }
    }

    private void measureFrom(int from, long maxNodes, NodeSet stopNodes, Dijkstra dijkstra) {
        dijkstra.restart(Dijkstra.Way.FROM_SOURCES, stops.nodes()[from]);
        boolean isComplete = true;
        int stopsLeft = stops.count();
        for (long settled = 0; stopsLeft > 0; settled++) {
            int node = dijkstra.next();
            if (node == Dijkstra.DONE) {
                break;
            }
            stopsLeft -= stopNodes.contains(node) ? 1 : 0;
            if (settled == maxNodes) {
                // Nodes are settled out of order by less than the cheapest step.
                searchRadii[from] = Math.max(0, dijkstra.cost(node) - graph.minEdgeCost());
                isComplete = false;
                break;
            }
        }
        for (int to = 0; to < stops.count(); to++) {
            double cost = dijkstra.cost(stops.nodes()[to]);
            if (isComplete || Double.isFinite(cost)) {
                setMeasured(from, to, cost);
            }
        }
    }
}
