package dev.mazeway;

import dev.mazeway.graph.Goals;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.graph.Reach;
import dev.mazeway.grid.AgentCells;
import dev.mazeway.grid.Footprint;
import dev.mazeway.grid.GoalZones;
import dev.mazeway.grid.Grid;
import dev.mazeway.tour.TourSpec;
import dev.mazeway.tour.matrix.Finish;

/** Goals and tours for an agent of one cell, without a request around them. */
public final class PlainTours {
    private PlainTours() {}

    public static GoalZones zones(Grid grid, int[] cells, int radius) {
        AgentCells agent = new AgentCells(grid.maze(), grid.movement(), Footprint.ONE_CELL, grid.blocked());
        return new GoalZones(grid, cells, Reach.within(radius), agent);
    }

    /** A tour of one stage, which ends at its last goal or back at its start. */
    public static TourSpec spec(int start, Goals goals, boolean closed) {
        return new TourSpec(
                start,
                goals,
                new int[] {goals.count()},
                closed ? Finish.at(start) : Finish.ANYWHERE,
                (targets, context) -> OneToMany.byDijkstra(goals.graph(), context));
    }
}
