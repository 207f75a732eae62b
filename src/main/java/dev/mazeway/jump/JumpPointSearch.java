package dev.mazeway.jump;

import static dev.mazeway.jump.Offsets.DX;
import static dev.mazeway.jump.Offsets.DY;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Movement;
import dev.mazeway.path.CellSet;
import dev.mazeway.path.GoalZones;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.Labels;
import org.jspecify.annotations.Nullable;

/**
 * A* over jump points (Harabor and Grastien 2011). From each node it follows the {@link Canonical} paths until they pass a
 * corner, and only the cells there become nodes. Most cells along a lead are no nodes, so a successor may lie a lead and a scan away.
 */
public final class JumpPointSearch {

    /** With several goals the rays find them, and this stands for the row and column of the one goal. */
    private static final int NOWHERE = -(1 << 20);

    /**
     * A lead that enters another band of 2^3 rows stops at its next find, as a node. Leads along one line then meet there and go on
     * as one; without that, a lattice of pillars takes time that grows with the cube of its side.
     */
    private static final int BAND_BITS = 3;

    private final Grid grid;
    private final Canonical canonical;
    private final Rays rays;
    private final Remaining remaining;
    private final CellSet goals;
    private final int goalColumn;
    private final int goalRow;
    private final SearchContext context;
    private final Labels labels;

    /** For each labelled cell, the node that it was reached from; a start is its own. */
    private final Labels parents;

    private final LevelHeap open;
    private int expanding;
    private int waiting;

    private JumpPointSearch(GoalZones zones, Rays rays, Remaining remaining, SearchContext context) {
        this.grid = zones.grid();
        this.canonical = Canonical.of(grid);
        this.rays = rays;
        this.remaining = remaining;
        this.goals = new CellSet(zones.goals());
        this.goalColumn = zones.count() == 1 ? grid.maze().column(zones.goals()[0]) : NOWHERE;
        this.goalRow = zones.count() == 1 ? grid.maze().row(zones.goals()[0]) : NOWHERE;
        this.context = context;
        this.labels = context.memory().newLabels(grid.maze().cellCount());
        this.parents = context.memory().newLabels(grid.maze().cellCount());
        this.open = new LevelHeap(context);
    }

    /** What a search can lean on. Without a table it scans the wall bits, and finds the same nodes. */
    public record Aids(
            WallBits walls,
            @Nullable JumpTable table,
            @Nullable Landmarks landmarks) {}

    /** Offsets must cost alike and work both ways, and diagonals, if any, must cost √2 and cut no corners. */
    public static boolean canSearch(Grid grid) {
        return Units.measure(grid)
                && !grid.maze().hasOneWayTiles()
                && (!grid.movement().hasDiagonals() || grid.movement().equals(Movement.EIGHT_WAY));
    }

    /** Whether a {@link JumpTable} can serve this search. */
    public static boolean canUseTable(GoalZones goals) {
        return goals.count() == 1 && goals.grid().blocked().isEmpty();
    }

    /** The cells of a least-cost path; none if there is no path. The goals must have no radius. */
    public static int[] search(int[] starts, GoalZones goals, Aids aids, SearchContext context) {
        Grid grid = goals.grid();
        ExtraStops extra = canUseTable(goals) ? null : new ExtraStops(grid, goals.goals());
        Rays rays = extra == null && aids.table() != null ? aids.table() : new BitRays(grid, aids.walls(), extra);
        Remaining remaining =
                aids.landmarks() != null ? aids.landmarks().remaining(goals) : OpenGround.toNearest(goals, context);
        return new JumpPointSearch(goals, rays, remaining, context).from(starts);
    }

    private int[] from(int[] starts) {
        for (int start : starts) {
            expanding = start;
            offer(start, grid.maze().column(start), grid.maze().row(start), 0, CellLabel.NO_ARRIVAL);
        }
        while (waiting > 0) {
            int cell = open.pop();
            long label = labels.get(cell);
            if (CellLabel.isExpanded(label)) {
                continue;
            }
            if (goals.contains(cell)) {
                return pathTo(cell);
            }
            context.expand(cell);
            waiting--;
            labels.replace(cell, CellLabel.expanded(label));
            expand(cell, CellLabel.cost(label), CellLabel.arrival(label));
        }
        return new int[0];
    }

    private void expand(int cell, long cost, int arrival) {
        expanding = cell;
        int row = grid.maze().row(cell);
        int column = cell - row * grid.maze().width();
        int moves = grid.moves(cell);
        if (arrival != CellLabel.NO_ARRIVAL) {
            moves = canonical.onward(arrival, moves, grid.moves(grid.behind(cell, arrival)));
        }
        for (; moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            if (canonical.isLead(direction)) {
                lead(cell, column, row, cost, direction);
            } else {
                jump(cell, column, row, cost, direction, reach(cell, column, row, direction));
            }
        }
    }

    private void lead(int cell, int column, int row, long cost, int direction) {
        // A table's rays know nothing of the goal, so the lead also stops where a scan would run into it.
        int rowsToGoal = (goalRow - row) * DY[direction];
        int toGoalLine = DX[direction] == 0 ? rowsToGoal : Math.min(rowsToGoal, (goalColumn - column) * DX[direction]);
        int stride = grid.neighbour(0, direction);
        int steps = 0;
        while (true) {
            int ray = rays.lead(
                    cell + steps * stride, column + steps * DX[direction], row + steps * DY[direction], direction);
            if (toGoalLine > steps && toGoalLine - steps <= Math.abs(ray)) {
                steps = toGoalLine;
            } else if (ray > 0) {
                steps += ray;
            } else {
                context.work(steps - ray);
                return;
            }
            int at = cell + steps * stride;
            int atColumn = column + steps * DX[direction];
            int atRow = row + steps * DY[direction];
            long atCost = cost + (long) steps * Units.ofStep(direction);
            int first = reach(at, atColumn, atRow, canonical.firstScan(direction));
            int second = reach(at, atColumn, atRow, canonical.secondScan(direction));
            boolean leftItsBand = atRow >> BAND_BITS != row >> BAND_BITS;
            // With four moves so many paths tie that a lead which has passed the goal's row is seldom needed.
            boolean passedGoal = DX[direction] == 0 && steps >= toGoalLine;
            boolean waits = Math.max(first, second) > 0 && (leftItsBand || passedGoal);
            if (waits || goals.contains(at)) {
                offer(at, atColumn, atRow, atCost, direction);
                return;
            }
            jump(at, atColumn, atRow, atCost, canonical.firstScan(direction), first);
            jump(at, atColumn, atRow, atCost, canonical.secondScan(direction), second);
        }
    }

    /** The steps of a scan to a jump point or the goal; 0 or less if it finds neither. */
    private int reach(int cell, int column, int row, int scan) {
        int ray = rays.scan(cell, column, row, scan);
        if (DX[scan] == 0 ? column != goalColumn : row != goalRow) {
            return ray;
        }
        int toGoal = (goalColumn - column) * DX[scan] + (goalRow - row) * DY[scan];
        return toGoal > 0 && toGoal <= Math.abs(ray) ? toGoal : ray;
    }

    private void jump(int cell, int column, int row, long cost, int scan, int steps) {
        if (steps > 0) {
            int next = cell + steps * grid.neighbour(0, scan);
            offer(next, column + steps * DX[scan], row + steps * DY[scan], cost + (long) steps * Units.STRAIGHT, scan);
        }
    }

    /** With a consistent heuristic, no expanded cell is ever improved. */
    private void offer(int cell, int column, int row, long cost, int arrival) {
        long known = labels.get(cell);
        if (cost < CellLabel.cost(known)) {
            labels.set(cell, CellLabel.of(cost, arrival));
            parents.set(cell, expanding);
            open.add(cell, cost + remaining.from(cell, column, row));
            waiting += known < Labels.NONE ? 0 : 1;
            context.generate(waiting);
        }
    }

    private int parent(int cell) {
        return (int) parents.get(cell);
    }

    private int[] pathTo(int goal) {
        IntArrayList nodes = IntArrayList.from(goal);
        for (int cell = goal; parent(cell) != cell; cell = parent(cell)) {
            nodes.add(parent(cell));
        }
        return canonical.pathThrough(nodes.reverse().toArray(), grid.maze());
    }
}
