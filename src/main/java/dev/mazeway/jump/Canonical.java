package dev.mazeway.jump;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;

/**
 * Of the many equal paths over open ground, jump point search follows one: first a <em>lead</em>, then a <em>scan</em>.
 * With eight moves the leads are the diagonals, each with its two straight parts as scans (Harabor and Grastien 2011). With
 * four moves the leads are north and south, and both scan east and west.
 */
final class Canonical {
    private static final Canonical FOUR_WAY = new Canonical(false);
    private static final Canonical EIGHT_WAY = new Canonical(true);

    private final boolean diagonals;
    private final int[] firstScans = new int[Direction.COUNT];
    private final int[] secondScans = new int[Direction.COUNT];
    private final int[] sides = new int[Direction.COUNT];
    private final int[] turns = new int[Direction.COUNT << Direction.STRAIGHT_COUNT];

    private Canonical(boolean diagonals) {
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

    static Canonical of(Grid grid) {
        return grid.movement().hasDiagonals() ? EIGHT_WAY : FOUR_WAY;
    }

    boolean isLead(int direction) {
        return diagonals ? direction >= Direction.STRAIGHT_COUNT : direction <= Direction.SOUTH.ordinal();
    }

    int firstScan(int lead) {
        return firstScans[lead];
    }

    int secondScan(int lead) {
        return secondScans[lead];
    }

    /** The sides that a scan finds open at a cell and found closed at the cell before. */
    int opened(int scan, int moves, int movesBefore) {
        return moves & ~movesBefore & sides[scan];
    }

    /** The moves worth making from a node: straight on, and a lead's scans or round each corner that a scan just passed. */
    int onward(int arrival, int moves, int movesBefore) {
        int branches = isLead(arrival)
                ? (1 << firstScans[arrival]) | (1 << secondScans[arrival])
                : turns[(arrival << Direction.STRAIGHT_COUNT) | opened(arrival, moves, movesBefore)];
        return moves & ((1 << arrival) | branches);
    }

    /** Every cell of the canonical paths from each node to the next. */
    int[] pathThrough(int[] nodes, Maze maze) {
        int length = 1;
        for (int i = 1; i < nodes.length; i++) {
            int columns = Math.abs(maze.column(nodes[i]) - maze.column(nodes[i - 1]));
            int rows = Math.abs(maze.row(nodes[i]) - maze.row(nodes[i - 1]));
            length += diagonals ? Math.max(columns, rows) : columns + rows;
        }
        int[] cells = new int[length];
        cells[0] = nodes[0];
        int end = 0;
        for (int i = 1; i < nodes.length; i++) {
            int dx = maze.column(nodes[i]) - maze.column(nodes[i - 1]);
            int dy = maze.row(nodes[i]) - maze.row(nodes[i - 1]);
            int leadSteps = diagonals ? Math.min(Math.abs(dx), Math.abs(dy)) : Math.abs(dy);
            int leadX = diagonals ? Integer.signum(dx) : 0;
            end = extend(cells, end, leadSteps, maze.cell(leadX, Integer.signum(dy)));
            dx -= leadSteps * leadX;
            dy -= leadSteps * Integer.signum(dy);
            end = extend(cells, end, Math.abs(dx + dy), maze.cell(Integer.signum(dx), Integer.signum(dy)));
        }
        return cells;
    }

    private static int extend(int[] cells, int end, int steps, int stride) {
        int cell = cells[end];
        for (int i = 1; i <= steps; i++) {
            cell += stride;
            cells[end + i] = cell;
        }
        return end + steps;
    }
}
