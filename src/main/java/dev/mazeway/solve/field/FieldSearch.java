package dev.mazeway.solve.field;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntDoubleHashMap;
import dev.mazeway.graph.Costs;
import dev.mazeway.graph.Dijkstra;
import dev.mazeway.graph.Graph;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Successors;
import dev.mazeway.solve.world.Geometry;
import dev.mazeway.solve.world.World;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** One run of Dijkstra's algorithm from the sources of a field. It goes only as far as the costs that are asked for need. */
final class FieldSearch {
    /** A sum that is less by only this factor may differ by rounding alone. */
    private static final double CLEARLY_LESS = 1 - 1e-14;

    /** The nodes at which the search begins, in order, each with the least of the costs that were given for it. */
    record Sources(IntArrayList nodes, IntDoubleHashMap costs) {
        Sources() {
            this(new IntArrayList(), new IntDoubleHashMap());
        }

        void add(int node, double cost) {
            if (!costs.containsKey(node)) {
                nodes.add(node);
            }
            costs.put(node, Math.min(cost, costOf(node)));
        }

        double costOf(int node) {
            return costs.getOrDefault(node, Double.POSITIVE_INFINITY);
        }
    }

    private final World world;
    private final FieldQuery query;
    private final Dijkstra.Way way;
    private final double maxCost;
    private final Sources sources;
    private final SearchContext context;
    private final boolean hasGoalCosts;
    private final boolean hasTies;
    private final Dijkstra dijkstra;
    private final Successors edges = new Successors();
    private double[] costs = new double[0];
    private char[] steps = new char[0];

    /** The cost of a node that was settled lately. */
    private double reached;

    FieldSearch(World world, FieldQuery query, Sources sources, SearchContext context) {
        this.world = world;
        this.query = query;
        this.way = query.isRange() ? Dijkstra.Way.FROM_SOURCES : Dijkstra.Way.TO_SOURCES;
        this.maxCost = Costs.upTo(query.maxCost());
        this.sources = sources;
        this.context = context;
        this.hasGoalCosts = Arrays.stream(query.goalCosts()).anyMatch(cost -> cost > 0);
        this.hasTies = world.geometry().hasFreeDiagonals();

        this.dijkstra = hasGoalCosts ? Dijkstra.withHeap(world.graph(), context) : new Dijkstra(world.graph(), context);
        dijkstra.restart(way);
        sources.nodes().stream()
                .filter(node -> world.graph().isOpen(node) && sources.costOf(node) <= maxCost)
                .forEach(node -> dijkstra.addSource(node, sources.costOf(node)));
    }

    /** The field over the smallest window that holds all nodes within reach. */
    Field everywhere() {
        BitSet settled = new BitSet();
        for (int node = dijkstra.nextWithin(maxCost); node != Dijkstra.DONE; node = dijkstra.nextWithin(maxCost)) {
            settled.set(node);
        }
        Geometry.Window window = world.geometry().around(settled);
        allocate(window.width() * window.height());
        for (int row = 0, index = 0; row < window.height(); row++) {
            int first = window.first() + row * window.rowStep();
            for (int node = first; node < first + window.width(); node++, index++) {
                if (settled.get(node)) {
                    noteSettled(node, index);
                }
            }
        }
        return new Field(window, costs, steps, context.statistics());
    }

    Field at(int[] nodes) {
        allocate(nodes.length);
        IntArrayList searchedAlone = new IntArrayList();
        for (int index = 0; index < nodes.length; index++) {
            context.countWork(1);
            int node = nodes[index];
            Optional<Graph> freed = way == Dijkstra.Way.TO_SOURCES ? world.graphFreeing(node) : Optional.empty();
            if (freed.isPresent() && world.geometry().mayPassCornerOf(node)) {
                searchedAlone.add(index);
            } else if (freed.isPresent()) {
                noteFirstStep(node, freed.get(), index);
            } else if (world.graph().isOpen(node) && settle(node)) {
                noteSettled(node, index);
            }
        }
        for (int index : searchedAlone.toArray()) {
            int[] unit = {nodes[index]};
            context.countWork((long) query.locations().blocked().size()
                    + query.locations().noExit().size()
                    + sources.nodes().size());
            Field own = context.scoped(() -> new FieldSearch(world.from(unit), query, sources, context).at(unit));
            costs[index] = own.costs()[0];
            steps[index] = own.steps()[0];
        }
        return new Field(null, costs, steps, context.statistics());
    }

    private void allocate(int size) {
        context.keep((long) (Double.BYTES + Character.BYTES) * size);
        costs = new double[size];
        steps = new char[size];
        Arrays.fill(costs, Field.OUT_OF_REACH);
        Arrays.fill(steps, Field.NO_STEP);
    }

    /** False if the node is out of reach. */
    private boolean settle(int node) {
        while (Double.isInfinite(dijkstra.cost(node))) {
            if (dijkstra.nextWithin(maxCost) == Dijkstra.DONE) {
                return false;
            }
        }
        return true;
    }

    private void noteSettled(int node, int index) {
        costs[index] = dijkstra.cost(node);
        if (hasGoalCosts ? costs[index] < CLEARLY_LESS * sources.costOf(node) : costs[index] > 0) {
            int action = dijkstra.action(node);
            steps[index] = (char) (hasTies && !world.geometry().isStraight(action) ? straightestAction(node) : action);
        }
    }

    /** Where a straight step ties with a diagonal one, taking it keeps a unit from zigzagging. */
    private int straightestAction(int node) {
        edges.clear();
        way.reversed().forEachEdge(world.graph(), node, edges);
        return IntStream.range(0, edges.count())
                .filter(edge -> dijkstra.cost((int) edges.state(edge)) < dijkstra.cost(node)
                        && costBy(edge) == dijkstra.cost(node))
                .map(edges::action)
                .min()
                .orElse(dijkstra.action(node));
    }

    /** For a unit that is in its own way. The search never passes its node, so its cost is that of its best first step. */
    private void noteFirstStep(int node, Graph freed, int index) {
        edges.clear();
        freed.outgoing(node, edges);
        double staying = sources.costOf(node);
        int best = cheapestEdge();
        // Once a node costs as much as the best way so far, no later one can lead to a better way.
        while (edges.count() > 0 && reached < Math.min(staying, costBy(best))) {
            int settled = dijkstra.nextWithin(maxCost);
            reached = settled == Dijkstra.DONE ? Double.POSITIVE_INFINITY : dijkstra.cost(settled);
            best = edges.indexOf(settled, 0, false) < 0 ? best : cheapestEdge();
        }
        boolean moves = edges.count() > 0 && costBy(best) < CLEARLY_LESS * staying;
        double cost = moves ? costBy(best) : staying;
        if (Double.isFinite(cost) && cost <= maxCost) {
            costs[index] = cost;
            steps[index] = moves ? (char) edges.action(best) : Field.NO_STEP;
        }
    }

    /** The first among equals, which is a straight step if one of those ties. */
    private int cheapestEdge() {
        return IntStream.range(0, edges.count()).reduce(0, (best, edge) -> costBy(edge) < costBy(best) ? edge : best);
    }

    private double costBy(int edge) {
        return dijkstra.cost((int) edges.state(edge)) + edges.stepCost(edge);
    }
}
