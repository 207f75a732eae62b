package dev.mazeway.tour.matrix;

import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.path.CellSet;
import dev.mazeway.path.Dijkstra;
import dev.mazeway.path.Metric;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The cost of walking from each stop to each other. A leg that was not measured has an estimate, which is the cost of
 * some way to walk it. A leg is infinite exactly if it cannot be walked.
 */
public final class DistanceMatrix {
    /** Up to this many stops times open cells, every leg is measured. That takes about a second. */
    private static final long MAX_CELLS_SETTLED = 20_000_000;

    /** A* is tried first, for this part of the expansions that Dijkstra's algorithm would take. */
    private static final int A_STAR_DIVISOR = 16;

    final Grid grid;
    final Stops stops;
    final double[][] costs;

    private final boolean closed;
    private final Metric metric;
    private final BitSet[] measured;

    /** For each stop, the least that a leg from it can cost if it was not measured. */
    private final double[] horizons;

    private DistanceMatrix(Grid grid, Stops stops, boolean closed, SearchContext context) {
        context.reserve((long) Double.BYTES * stops.count() * stops.count());
        this.grid = grid;
        this.stops = stops;
        this.closed = closed;
        this.metric =
                Metric.chamfer(grid.movement().hasDiagonals() ? grid.movement().diagonalCost() : 2);
        this.costs = new double[stops.count()][stops.count()];
        this.measured = new BitSet[stops.count()];
        this.horizons = new double[stops.count()];
        for (int stop = 0; stop < stops.count(); stop++) {
            Arrays.fill(costs[stop], Double.POSITIVE_INFINITY);
            measured[stop] = new BitSet();
            setMeasured(stop, stop, 0);
        }
    }

    /** Measures every leg, however long that takes. */
    public static DistanceMatrix exact(Grid grid, Stops stops, boolean closed, SearchContext context) {
        DistanceMatrix matrix = new DistanceMatrix(grid, stops, closed, context);
        if (!isAffordable(grid, stops)) {
            context.runScoped(() -> matrix.measureByAStar(context));
        }
        context.runScoped(() -> matrix.measureRest(Long.MAX_VALUE, context));
        return matrix;
    }

    /** Measures as many legs as a fixed amount of work allows, and estimates the others. */
    public static DistanceMatrix withinWork(Grid grid, Stops stops, boolean closed, SearchContext context) {
        if (isAffordable(grid, stops)) {
            return exact(grid, stops, closed, context);
        }
        DistanceMatrix matrix = new DistanceMatrix(grid, stops, closed, context);
        new LegEstimates(matrix, context).fillIn();
        return matrix;
    }

    /** Whether Dijkstra's algorithm can be run from every stop. */
    public static boolean isAffordable(Grid grid, Stops stops) {
        return stops.count() * grid.maze().openCellCount() <= MAX_CELLS_SETTLED;
    }

    public Stops stops() {
        return stops;
    }

    public double cost(int from, int to) {
        return costs[from][to];
    }

    /** What the tour pays after its last goal. */
    public double home(int from) {
        return closed ? costs[from][Stops.START] : 0;
    }

    /** A cost that the leg cannot beat. */
    public double atLeast(int from, int to) {
        if (measured[from].get(to)) {
            return costs[from][to];
        }
        Maze maze = grid.maze();
        int columns = Math.abs(maze.column(stops.cells()[from]) - maze.column(stops.cells()[to]));
        int rows = Math.abs(maze.row(stops.cells()[from]) - maze.row(stops.cells()[to]));
        return Math.max(horizons[from], maze.leastCost() * metric.distance(columns, rows));
    }

    public double homeAtLeast(int from) {
        return closed ? atLeast(from, Stops.START) : 0;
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
        if (costs[from][to] <= atLeast(from, to) || search.isSpent()) {
            return;
        }
        double cost = search.cost(stops.cells()[from], stops.cells()[to]);
        if (!search.isSpent()) {
            setMeasured(from, to, cost);
            if (grid.isSymmetric()) {
                setMeasured(to, from, cost);
            }
        }
    }

    private void measureByAStar(SearchContext context) {
        LegSearch search = new LegSearch(grid, stops.count() * grid.maze().openCellCount() / A_STAR_DIVISOR, context);
        for (int from = 0; from < stops.count(); from++) {
            for (int to = 0; to < stops.count(); to++) {
                measure(from, to, search);
            }
        }
    }

    /** Runs Dijkstra's algorithm from each stop that has a leg to measure, for at most so many cells. */
    void measureRest(long cellsPerStop, SearchContext context) {
        Dijkstra dijkstra = new Dijkstra(grid, context);
        CellSet stopCells = new CellSet(stops.cells());
        for (int from = 0; from < stops.count(); from++) {
            if (!isMeasuredFrom(from)) {
                measureFrom(from, cellsPerStop, stopCells, dijkstra);
            }
        }
    }

    private void measureFrom(int from, long maxCells, CellSet stopCells, Dijkstra dijkstra) {
        dijkstra.restart(Dijkstra.Way.FROM_SOURCES, stops.cells()[from]);
        boolean isComplete = true;
        int stopsLeft = stops.count();
        for (long settled = 0; stopsLeft > 0; settled++) {
            int cell = dijkstra.next();
            if (cell == Dijkstra.DONE) {
                break;
            }
            stopsLeft -= stopCells.contains(cell) ? 1 : 0;
            if (settled == maxCells) {
                // Cells are settled out of order by less than the cheapest step.
                horizons[from] = Math.max(0, dijkstra.cost(cell) - grid.maze().leastCost());
                isComplete = false;
                break;
            }
        }
        for (int to = 0; to < stops.count(); to++) {
            double cost = dijkstra.cost(stops.cells()[to]);
            if (isComplete || Double.isFinite(cost)) {
                setMeasured(from, to, cost);
            }
        }
    }
}
