package dev.mazeway.grid.subgoal;

import static dev.mazeway.grid.fast.StepUnits.DX;
import static dev.mazeway.grid.fast.StepUnits.DY;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.ActionRuns;
import dev.mazeway.graph.hierarchy.ActionLists;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.fast.CanonicalOrder;
import dev.mazeway.grid.fast.StepUnits;
import dev.mazeway.maze.Direction;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A subgoal graph (Uras, Koenig and Hernández 2013). Its nodes, the subgoals, are the cells at the convex corners of walls. Two cells are
 * neighbours if every path that would be shortest over open ground is free and passes no subgoal. A least-cost path then leads straight from its
 * start to its goal, or from neighbour to neighbour.
 *
 * <p>As in a reduced visibility graph, a subgoal counts only for paths that are tangent to its corner, with the wall at their side. So one
 * with a wall to its north-west or south-east counts for paths that head north-east or south-west, and every subgoal counts for a straight
 * path. That leaves out most of the edges between walls that look like staircases.
 */
final class SubgoalGraph {
    private static final int CLEARANCE_BIT_SETS = 4;

    /** A corner is in a few lists while they are sorted and merged. */
    private static final int BYTES_PER_CORNER = 4 * Integer.BYTES;

    /** Takes a subgoal, and the distance to it. */
    @FunctionalInterface
    interface Neighbours {
        void add(int subgoal, int distance);
    }

    private final Grid grid;
    private final CanonicalOrder order;
    private final int[] cells;

    /** For a cell that is a subgoal, its number. */
    private final int[] subgoals;

    /** For paths that head north-east or south-west, and for those that head north-west or south-east. */
    private final Clearances rising;

    private final Clearances falling;

    /** With four moves a step is 1 long, which leaves room for longer paths. */
    private final int straightLength;

    SubgoalGraph(Grid grid, SearchContext context) {
        context.countWork(grid.nodeCount() / Direction.STRAIGHT_COUNT);
        int[] forRising = cornersOf(grid, Direction.NORTH_WEST, context);
        int[] forFalling = cornersOf(grid, Direction.NORTH_EAST, context);
        context.reserve(CLEARANCE_BIT_SETS, grid.maze().openBits().bytes());
        this.grid = grid;
        this.order = CanonicalOrder.of(grid);
        this.cells = IntStream.concat(Arrays.stream(forRising), Arrays.stream(forFalling))
                .sorted()
                .distinct()
                .toArray();
        this.subgoals = context.newInts(grid.nodeCount());
        this.rising = new Clearances(grid.maze(), forRising);
        this.falling = new Clearances(grid.maze(), forFalling);
        this.straightLength = grid.movement().hasDiagonals() ? StepUnits.STRAIGHT : 1;
        for (int subgoal = 0; subgoal < cells.length; subgoal++) {
            subgoals[cells[subgoal]] = subgoal;
        }
    }

    /** The cells that have the corner of a wall in a diagonal direction, or in the opposite one. */
    private static int[] cornersOf(Grid grid, Direction diagonal, SearchContext context) {
        IntArrayList corners = new IntArrayList();
        for (int cell = 0; cell < grid.nodeCount(); cell++) {
            if (hasCorner(grid, cell, diagonal) || hasCorner(grid, cell, diagonal.opposite())) {
                context.reserve(1, BYTES_PER_CORNER);
                corners.add(cell);
            }
        }
        return corners.toArray();
    }

    private static boolean hasCorner(Grid grid, int cell, Direction diagonal) {
        int sides = Direction.toward(diagonal.dx(), 0).bit()
                | Direction.toward(0, diagonal.dy()).bit();
        return (grid.moves(cell) & sides) == sides && !grid.isOpen(cell + grid.offset(diagonal.ordinal()));
    }

    int count() {
        return cells.length;
    }

    int cell(int subgoal) {
        return cells[subgoal];
    }

    /** Gives the subgoals new numbers, which must again be those from 0 up. */
    void renumber(IntUnaryOperator newNumber) {
        for (int cell : cells.clone()) {
            subgoals[cell] = newNumber.applyAsInt(subgoals[cell]);
            cells[subgoals[cell]] = cell;
        }
    }

    long bytes() {
        return (long) Integer.BYTES * (cells.length + subgoals.length) + rising.bytes() + falling.bytes();
    }

    /** The subgoals to which a path that begins at a cell can go first. One may come twice. */
    void forEachNeighbour(int cell, Neighbours out) {
        forEachNeighbour(cell, true, true, out);
    }

    /** The subgoals to which a path that passes a subgoal can go next. */
    void forEachEdge(int subgoal, Neighbours out) {
        int column = grid.maze().column(cells[subgoal]);
        int row = grid.maze().row(cells[subgoal]);
        forEachNeighbour(cells[subgoal], !rising.isClear(column, row), !falling.isClear(column, row), out);
    }

    private void forEachNeighbour(int cell, boolean mayRise, boolean mayFall, Neighbours out) {
        int column = grid.maze().column(cell);
        int row = grid.maze().row(cell);
        for (int straight = 0; straight < Direction.STRAIGHT_COUNT; straight++) {
            addEnd(
                    cell,
                    straight,
                    Math.min(rising.from(column, row, straight), falling.from(column, row, straight)),
                    0,
                    out);
        }
        for (int quadrant = Direction.STRAIGHT_COUNT; quadrant < Direction.COUNT; quadrant++) {
            if (DX[quadrant] == DY[quadrant] ? mayFall : mayRise) {
                sweep(cell, quadrant, out);
            }
        }
    }

    /**
     * Walks into a quadrant in a {@linkplain CanonicalOrder primary} direction, and scans from each cell. A scan may reach no farther than those
     * before it, or a wall or a subgoal would lie between its end and the origin.
     */
    private void sweep(int origin, int quadrant, Neighbours out) {
        Clearances clearances = DX[quadrant] == DY[quadrant] ? falling : rising;
        boolean hasDiagonals = grid.movement().hasDiagonals();
        int across = order.firstScan(quadrant);
        int along = order.secondScan(quadrant);
        int primary = hasDiagonals ? quadrant : along;
        int stepLength = hasDiagonals ? StepUnits.DIAGONAL : 1;
        int column = grid.maze().column(origin);
        int row = grid.maze().row(origin);
        int acrossLimit = clearances.from(column, row, across);
        int alongLimit = hasDiagonals ? clearances.from(column, row, along) : 0;
        for (int cell = origin, distance = stepLength;
                (hasDiagonals || acrossLimit > 0) && (grid.moves(cell) & (1 << primary)) != 0;
                distance += stepLength) {
            cell += grid.offset(primary);
            column += DX[primary];
            row += DY[primary];
            if (!clearances.isClear(column, row)) {
                if (hasDiagonals) {
                    out.add(subgoals[cell], distance);
                }
                return;
            }
            int clearance = acrossLimit == 0 ? 0 : clearances.from(column, row, across);
            if (clearance < acrossLimit) {
                acrossLimit = clearance;
                addEnd(cell, across, clearance, distance, out);
            }
            clearance = alongLimit == 0 ? 0 : clearances.from(column, row, along);
            if (clearance < alongLimit) {
                alongLimit = clearance;
                addEnd(cell, along, clearance, distance, out);
            }
        }
    }

    /** Adds the cell at which a scan stopped, unless that is a wall. */
    private void addEnd(int from, int scan, int clearance, int distanceBefore, Neighbours out) {
        int last = from + clearance * grid.offset(scan);
        if ((grid.moves(last) & (1 << scan)) != 0) {
            out.add(subgoals[last + grid.offset(scan)], distanceBefore + (clearance + 1) * straightLength);
        }
    }

    /** Whether the canonical path from one cell to another is free. */
    boolean isDirect(int from, int to) {
        CanonicalOrder.Runs runs = order.runsBetween(from, to, grid.maze());
        int turn = from + runs.primarySteps() * grid.offset(runs.primary());
        return isFree(from, runs.primary(), runs.primarySteps()) && isFree(turn, runs.scan(), runs.scanSteps());
    }

    private boolean isFree(int from, int direction, int steps) {
        int step = 0;
        while (step < steps && (grid.moves(from + step * grid.offset(direction)) & (1 << direction)) != 0) {
            step++;
        }
        return step == steps;
    }

    /** Adds the canonical path between two cells that are neighbours, or between which it is free. */
    void addPath(int from, int to, ActionRuns path) {
        order.runsBetween(from, to, grid.maze()).addTo(path);
    }

    long actionsBetween(int subgoal, int neighbour, ActionLists lists) {
        CanonicalOrder.Runs runs = order.runsBetween(cells[subgoal], cells[neighbour], grid.maze());
        return lists.join(
                lists.repeat(runs.primary(), runs.primarySteps()), lists.repeat(runs.scan(), runs.scanSteps()));
    }
}
