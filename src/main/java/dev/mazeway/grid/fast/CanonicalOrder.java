package dev.mazeway.grid.fast;

import dev.mazeway.graph.ActionRuns;
import dev.mazeway.graph.Path;
import dev.mazeway.grid.Grid;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Maze;
import dev.mazeway.search.SearchContext;

/**
 * Of the many equal paths over open ground, jump point search follows only one: first in a <em>primary</em> direction, then
 * straight in a <em>scan</em>. With eight moves the primary directions are the diagonals, and each scans along its two straight
 * parts (Harabor and Grastien 2011). With four moves they are north and south, and both scan east and west.
 */
public final class CanonicalOrder {
    /** A canonical path over open ground. Either of its two runs may have no steps. */
    public record Runs(int primary, int primarySteps, int scan, int scanSteps) {
        public void addTo(ActionRuns path) {
            path.add(primary, primarySteps);
            path.add(scan, scanSteps);
        }
    }

    private static final CanonicalOrder FOUR_WAY = new CanonicalOrder(false);
    private static final CanonicalOrder EIGHT_WAY = new CanonicalOrder(true);

    private final boolean diagonals;
    private final int[] firstScans = new int[Direction.COUNT];
    private final int[] secondScans = new int[Direction.COUNT];
    private final int[] sides = new int[Direction.COUNT];
    private final int[] turns = new int[Direction.COUNT << Direction.STRAIGHT_COUNT];

    private CanonicalOrder(boolean diagonals) {
        this.diagonals = diagonals;
        for (Direction step : Direction.values()) {
            firstScans[step.ordinal()] =
                    (step.isDiagonal() ? Direction.toward(step.dx(), 0) : Direction.EAST).ordinal();
            secondScans[step.ordinal()] =
                    (step.isDiagonal() ? Direction.toward(0, step.dy()) : Direction.WEST).ordinal();
            for (Direction side : Direction.values()) {
                if (!step.isDiagonal() && step.eighthsTo(side) == 2) {
                    addSide(step, side);
                }
            }
        }
    }

    private void addSide(Direction step, Direction side) {
        sides[step.ordinal()] |= side.bit();
        Direction between = Direction.toward(step.dx() + side.dx(), step.dy() + side.dy());
        for (int opened = 0; opened < 1 << Direction.STRAIGHT_COUNT; opened++) {
            if ((opened & side.bit()) != 0) {
                turns[(step.ordinal() << Direction.STRAIGHT_COUNT) | opened] |= side.bit() | between.bit();
            }
        }
    }

    public static CanonicalOrder of(Grid grid) {
        return grid.movement().hasDiagonals() ? EIGHT_WAY : FOUR_WAY;
    }

    public boolean isPrimary(int direction) {
        return diagonals ? direction >= Direction.STRAIGHT_COUNT : direction <= Direction.SOUTH.ordinal();
    }

    public int firstScan(int primary) {
        return firstScans[primary];
    }

    public int secondScan(int primary) {
        return secondScans[primary];
    }

    /** The sides that a scan finds open at a cell and found closed at the cell before. */
    int opened(int scan, int moves, int movesBefore) {
        return moves & ~movesBefore & sides[scan];
    }

    /** The natural and forced neighbours: straight on, and either a primary direction's scans or the turns round a corner. */
    int successorMoves(int arrival, int moves, int movesBefore) {
        int branches = isPrimary(arrival)
                ? (1 << firstScans[arrival]) | (1 << secondScans[arrival])
                : turns[(arrival << Direction.STRAIGHT_COUNT) | opened(arrival, moves, movesBefore)];
        return moves & ((1 << arrival) | branches);
    }

    public Runs runsBetween(int from, int to, Maze maze) {
        int dx = maze.column(to) - maze.column(from);
        int dy = maze.row(to) - maze.row(from);
        int primarySteps = diagonals ? Math.min(Math.abs(dx), Math.abs(dy)) : Math.abs(dy);
        int primaryX = diagonals ? primarySteps * Integer.signum(dx) : 0;
        int primaryY = primarySteps * Integer.signum(dy);
        int scanSteps = Math.abs(dx - primaryX) + Math.abs(dy - primaryY);
        return new Runs(toward(primaryX, primaryY), primarySteps, toward(dx - primaryX, dy - primaryY), scanSteps);
    }

    /** The canonical paths from each node to the next, cell by cell. */
    Path pathThrough(int[] nodes, Grid grid, SearchContext context) {
        ActionRuns path = new ActionRuns(context);
        for (int i = 1; i < nodes.length; i++) {
            runsBetween(nodes[i - 1], nodes[i], grid.maze()).addTo(path);
        }
        return path.toPath(grid, nodes[0]);
    }

    private static int toward(int dx, int dy) {
        return dx == 0 && dy == 0 ? 0 : Direction.toward(dx, dy).ordinal();
    }
}
