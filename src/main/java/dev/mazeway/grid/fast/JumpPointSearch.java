package dev.mazeway.grid.fast;

import static dev.mazeway.grid.fast.StepUnits.DX;
import static dev.mazeway.grid.fast.StepUnits.DY;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.Path;
import dev.mazeway.grid.Grid;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.Labels;
import java.util.Optional;

/**
 * A* over jump points (Harabor and Grastien 2011). From each node it follows the paths in {@link CanonicalOrder} until they
 * pass a corner, and only the cells there become nodes. Most cells along a primary direction are skipped too, so the way to
 * a successor can have one bend.
 */
public final class JumpPointSearch {

    /** Stands for the goal's row and column when there are several goals, at which the rays then stop by themselves. */
    private static final int NOWHERE = -(1 << 20);

    /**
     * Once a primary jump has entered another band of 2^3 rows, it ends in a node as soon as a scan finds something. Jumps along
     * one line then meet in that node. Without this, a lattice of pillars takes time that grows with the cube of its side.
     */
    private static final int BAND_BITS = 3;

    private final Grid grid;
    private final CanonicalOrder canonical;
    private final Rays rays;
    private final GridHeuristic heuristic;
    private final NodeSet goals;
    private final int goalColumn;
    private final int goalRow;
    private final SearchContext context;
    private final Labels labels;

    /** For each labelled cell, the node that it was reached from; a start is its own. */
    private final Labels parents;

    private final CellHeap open;
    private int expanding;
    private int waiting;

    private JumpPointSearch(Grid grid, int[] goals, JpsTables tables, SearchContext context) {
        ExtraStops extra = canUseJumpTable(grid, goals) ? null : new ExtraStops(grid, goals);
        this.grid = grid;
        this.canonical = CanonicalOrder.of(grid);
        this.rays = extra == null && tables.jumps() != null ? tables.jumps() : new BitRays(grid, tables.walls(), extra);
        this.heuristic = tables.landmarks() != null
                ? GridHeuristic.landmarks(grid, goals, tables.landmarks())
                : GridHeuristic.octile(grid, goals, context);
        this.goals = new NodeSet(goals);
        this.goalColumn = goals.length == 1 ? grid.maze().column(goals[0]) : NOWHERE;
        this.goalRow = goals.length == 1 ? grid.maze().row(goals[0]) : NOWHERE;
        this.context = context;
        this.labels = context.newLabels(grid.maze().cellCount());
        this.parents = context.newLabels(grid.maze().cellCount());
        this.open = new CellHeap(context);
    }

    /** A {@link JumpTable} knows nothing of blocked cells, and its rays would pass several goals unseen. */
    public static boolean canUseJumpTable(Grid grid, int[] goals) {
        return goals.length == 1 && !grid.hasBlockedCells();
    }

    /** A least-cost path, if there is one. The grid must {@link UniformGrid#allowsJumps allow jumps}. */
    public static Optional<Path> search(
            UniformGrid uniform, int[] starts, int[] goals, JpsTables tables, SearchContext context) {
        return new JumpPointSearch(uniform.grid, goals, tables, context).from(starts);
    }

    private Optional<Path> from(int[] starts) {
        for (int start : starts) {
            expanding = start;
            relax(start, grid.maze().column(start), grid.maze().row(start), 0, CellLabel.NO_ARRIVAL);
        }
        while (waiting > 0) {
            int cell = open.pop();
            long label = labels.get(cell);
            if (CellLabel.isExpanded(label)) {
                continue;
            }
            if (goals.contains(cell)) {
                return Optional.of(pathTo(cell));
            }
            context.countExpansion(cell);
            waiting--;
            labels.replace(cell, CellLabel.expanded(label));
            expand(cell, CellLabel.cost(label), CellLabel.arrival(label));
        }
        return Optional.empty();
    }

    private void expand(int cell, long cost, int arrival) {
        expanding = cell;
        int row = grid.maze().row(cell);
        int column = cell - row * grid.maze().width();
        int moves = grid.moves(cell);
        if (arrival != CellLabel.NO_ARRIVAL) {
            moves = canonical.successorMoves(arrival, moves, grid.moves(cell - grid.offset(arrival)));
        }
        for (; moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            if (canonical.isPrimary(direction)) {
                jumpPrimary(cell, column, row, cost, direction);
            } else {
                addJumpPoint(cell, column, row, cost, direction, scanSteps(cell, column, row, direction));
            }
        }
    }

    private void jumpPrimary(int cell, int column, int row, long cost, int direction) {
        // A table's rays know nothing of the goal, so the jump also stops where a scan would run into it.
        int rowsToGoal = (goalRow - row) * DY[direction];
        int toGoalLine = DX[direction] == 0 ? rowsToGoal : Math.min(rowsToGoal, (goalColumn - column) * DX[direction]);
        int stride = grid.offset(direction);
        int steps = 0;
        while (true) {
            int ray = rays.primary(
                    cell + steps * stride, column + steps * DX[direction], row + steps * DY[direction], direction);
            if (toGoalLine > steps && toGoalLine - steps <= Math.abs(ray)) {
                steps = toGoalLine;
            } else if (ray > 0) {
                steps += ray;
            } else {
                context.countWork(steps - ray);
                return;
            }
            int at = cell + steps * stride;
            int atColumn = column + steps * DX[direction];
            int atRow = row + steps * DY[direction];
            long atCost = cost + (long) steps * StepUnits.ofStep(direction);
            int first = scanSteps(at, atColumn, atRow, canonical.firstScan(direction));
            int second = scanSteps(at, atColumn, atRow, canonical.secondScan(direction));
            boolean leftItsBand = atRow >> BAND_BITS != row >> BAND_BITS;
            // With four moves so many paths tie that a jump which has passed the goal's row is seldom needed.
            boolean passedGoal = DX[direction] == 0 && steps >= toGoalLine;
            boolean waits = Math.max(first, second) > 0 && (leftItsBand || passedGoal);
            if (waits || goals.contains(at)) {
                relax(at, atColumn, atRow, atCost, direction);
                return;
            }
            addJumpPoint(at, atColumn, atRow, atCost, canonical.firstScan(direction), first);
            addJumpPoint(at, atColumn, atRow, atCost, canonical.secondScan(direction), second);
        }
    }

    /** The steps of a scan to a jump point or the goal; 0 or less if it finds neither. */
    private int scanSteps(int cell, int column, int row, int scan) {
        int ray = rays.scan(cell, column, row, scan);
        if (DX[scan] == 0 ? column != goalColumn : row != goalRow) {
            return ray;
        }
        int toGoal = (goalColumn - column) * DX[scan] + (goalRow - row) * DY[scan];
        return toGoal > 0 && toGoal <= Math.abs(ray) ? toGoal : ray;
    }

    private void addJumpPoint(int cell, int column, int row, long cost, int scan, int steps) {
        if (steps > 0) {
            int next = cell + steps * grid.offset(scan);
            relax(
                    next,
                    column + steps * DX[scan],
                    row + steps * DY[scan],
                    cost + (long) steps * StepUnits.STRAIGHT,
                    scan);
        }
    }

    /** With a consistent heuristic, no expanded cell is ever improved. */
    private void relax(int cell, int column, int row, long cost, int arrival) {
        long known = labels.get(cell);
        if (cost < CellLabel.cost(known)) {
            labels.set(cell, CellLabel.of(cost, arrival));
            parents.set(cell, expanding);
            open.add(cell, cost + heuristic.estimate(cell, column, row));
            waiting += known < Labels.NONE ? 0 : 1;
            context.countGenerated(waiting);
        }
    }

    private int parent(int cell) {
        return (int) parents.get(cell);
    }

    private Path pathTo(int goal) {
        IntArrayList nodes = IntArrayList.from(goal);
        for (int cell = goal; parent(cell) != cell; cell = parent(cell)) {
            nodes.add(parent(cell));
        }
        return canonical.pathThrough(nodes.reverse().toArray(), grid, context);
    }
}
