package dev.mazeway.tour.matrix;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.Dijkstra;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.NodeHeap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Fills in a matrix that is too large to measure. A good tour has few long legs, so the work goes into the legs between
 * near stops, and a long leg is priced as the cheapest chain of short ones.
 */
final class LegEstimates {
    /** The nodes that Dijkstra's algorithm may settle around all stops together. */
    private static final long NODES_AROUND_STOPS = 8_000_000;

    /** Where that would show each stop fewer neighbours than this, it only looks whether the stops all lie close together. */
    private static final int MIN_NEIGHBOURS_SEEN = 4;

    private static final long NODES_AROUND_CLOSE_STOPS = 500_000;

    private static final long A_STAR_EXPANSIONS = 4_000_000;
    private static final int NEIGHBOURS = 10;

    /** Chains to this many stops are enough to tell which are a stop's neighbours. */
    private static final int NEARBY_STOPS = 64;

    private final DistanceMatrix matrix;
    private final Stops stops;
    private final SearchContext context;

    /** For each stop, the ends of the legs that chains are made of. */
    private final IntArrayList[] links;

    LegEstimates(DistanceMatrix matrix, SearchContext context) {
        this.matrix = matrix;
        this.stops = matrix.stops;
        this.context = context;
        this.links = new IntArrayList[stops.count()];
    }

    void fillIn() {
        long nodes = MIN_NEIGHBOURS_SEEN * matrix.graph.openNodeCount() <= NODES_AROUND_STOPS
                ? NODES_AROUND_STOPS
                : NODES_AROUND_CLOSE_STOPS;
        context.runScoped(() -> matrix.measureNearby(nodes / stops.count(), context));
        if (IntStream.range(0, stops.count()).allMatch(matrix::isMeasuredFrom)) {
            return;
        }
        Arrays.setAll(
                links,
                from -> IntArrayList.from(
                        NearestNeighbours.of(from, stops.count(), NEIGHBOURS, to -> matrix.cost(from, to))));
        context.runScoped(() -> new Voronoi(matrix.graph, stops.nodes()).forEachCrossing(this::link, context));
        context.runScoped(() -> priceChains(NEARBY_STOPS));
        context.runScoped(this::measureNeighbours);
        context.runScoped(() -> priceChains(stops.count()));
        if (Arrays.stream(matrix.costs).flatMapToDouble(Arrays::stream).anyMatch(Double::isInfinite)) {
            context.runScoped(this::priceThroughHubs);
        }
    }

    private void link(int from, int to, double cost) {
        matrix.costs[from][to] = Math.min(matrix.costs[from][to], cost);
        if (!links[from].contains(to)) {
            links[from].add(to);
        }
    }

    /** Measures the legs from each stop to its nearest goals, the nearest first, until the expansions are spent. */
    private void measureNeighbours() {
        int[][] neighbours = IntStream.range(0, stops.count())
                .mapToObj(this::nearestStopsOfGoals)
                .toArray(int[][]::new);
        LegSearch search = new LegSearch(matrix.graph, A_STAR_EXPANSIONS, context);
        for (int rank = 0; rank < neighbours[0].length; rank++) {
            for (int from = 0; from < stops.count(); from++) {
                int to = neighbours[from][rank];
                matrix.measure(from, to, search);
                link(from, to, matrix.cost(from, to));
                link(to, from, matrix.cost(to, from));
            }
        }
    }

    private int[] nearestStopsOfGoals(int from) {
        context.countWork(stops.count());
        double[] costs = matrix.costs[from];
        int[] nearest = Arrays.stream(stops.ofGoal())
                .mapToInt(choices -> Arrays.stream(choices)
                        .reduce((a, b) -> costs[b] < costs[a] ? b : a)
                        .orElseThrow())
                .toArray();
        return Arrays.stream(NearestNeighbours.of(-1, nearest.length, NEIGHBOURS, goal -> costs[nearest[goal]]))
                .map(goal -> nearest[goal])
                .toArray();
    }

    /** Dijkstra's algorithm over the links, from each stop to its {@code reach} nearest. */
    private void priceChains(int reach) {
        NodeHeap heap = context.newHeap();
        double[] chains = new double[stops.count()];
        double[][] linkCosts = new double[stops.count()][];
        Arrays.setAll(
                linkCosts,
                from -> links[from].stream()
                        .mapToDouble(to -> matrix.cost(from, to))
                        .toArray());
        for (int from = 0; from < stops.count(); from++) {
            context.countWork(reach);
            Arrays.fill(chains, Double.POSITIVE_INFINITY);
            chains[from] = 0;
            heap.clear();
            heap.add(from, 0, 0);
            for (int settled = 0; settled < reach && heap.size() > 0; ) {
                double cost = heap.leastPriority();
                int via = heap.removeLeast();
                if (cost > chains[via]) {
                    continue;
                }
                settled++;
                matrix.costs[from][via] = Math.min(matrix.costs[from][via], cost);
                for (int i = 0; i < linkCosts[via].length; i++) {
                    int to = links[via].get(i);
                    if (cost + linkCosts[via][i] < chains[to]) {
                        chains[to] = cost + linkCosts[via][i];
                        heap.add(to, chains[to], 0);
                    }
                }
            }
        }
    }

    /**
     * With one-way edges the links may miss a leg that can be walked. Stops that can reach each other can reach the same
     * others, so measuring to and from one of them, the hub, finds a way for all their legs.
     */
    private void priceThroughHubs() {
        Dijkstra dijkstra = new Dijkstra(matrix.graph, context);
        BitSet priced = new BitSet();
        for (int hub = 0; hub < stops.count(); hub = priced.nextClearBit(hub)) {
            double[] fromHub = costsOfStops(Dijkstra.Way.FROM_SOURCES, hub, dijkstra);
            double[] toHub = costsOfStops(Dijkstra.Way.TO_SOURCES, hub, dijkstra);
            for (int from = 0; from < stops.count(); from++) {
                if (Double.isFinite(fromHub[from] + toHub[from])) {
                    priced.set(from);
                    for (int to = 0; to < stops.count(); to++) {
                        matrix.costs[from][to] = Math.min(matrix.costs[from][to], toHub[from] + fromHub[to]);
                    }
                }
            }
        }
    }

    private double[] costsOfStops(Dijkstra.Way way, int hub, Dijkstra dijkstra) {
        dijkstra.settleAll(way, stops.nodes()[hub]);
        return Arrays.stream(stops.nodes()).mapToDouble(dijkstra::cost).toArray();
    }
}
