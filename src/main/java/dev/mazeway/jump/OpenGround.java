package dev.mazeway.jump;

import dev.mazeway.maze.Grid;
import dev.mazeway.path.GoalZones;
import dev.mazeway.path.Metric;
import dev.mazeway.path.NearestCell;
import dev.mazeway.search.SearchContext;

/** The distance to one goal if there were no walls: Manhattan with four moves, octile with eight. */
record OpenGround(int goalColumn, int goalRow, int diagonalExtra) implements Remaining {
    static OpenGround to(int goal, Grid grid) {
        int diagonal = grid.movement().hasDiagonals() ? Units.DIAGONAL : 2 * Units.STRAIGHT;
        return new OpenGround(grid.maze().column(goal), grid.maze().row(goal), diagonal - Units.STRAIGHT);
    }

    static Remaining toNearest(GoalZones zones, SearchContext context) {
        OpenGround first = to(zones.goals()[0], zones.grid());
        if (zones.count() == 1) {
            return first;
        }
        Metric metric = Metric.chamfer(1 + (double) first.diagonalExtra / Units.STRAIGHT);
        NearestCell nearest = new NearestCell(zones.grid().maze(), metric, zones.goals(), context);
        return (cell, column, row) -> Math.round(nearest.distance(cell) * Units.STRAIGHT);
    }

    @Override
    public long from(int cell, int column, int row) {
        int columns = Math.abs(column - goalColumn);
        int rows = Math.abs(row - goalRow);
        return (long) Units.STRAIGHT * Math.max(columns, rows) + (long) diagonalExtra * Math.min(columns, rows);
    }
}
