package dev.mazeway.solve.matrix;

import dev.mazeway.graph.Reach;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Job;
import dev.mazeway.solve.Parts;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.world.NodeResolver;
import dev.mazeway.solve.world.World;

/**
 * Prepares to find the least cost from each start to each goal. A start at which the agent fits is that very position, so that a row agrees with
 * searches from it. Any other start stands for all positions that reach it.
 */
public record MatrixJob(World.Factory worlds, Query.Locations locations, Query.Agent agent, Reach reach)
        implements Job<Parts<Matrix>> {
    @Override
    public Parts<Matrix> run(SearchContext context) {
        NodeResolver nodes = new NodeResolver(worlds.open(locations, agent, context), context);
        int[] origins = nodes.all(locations.starts(), "origin");
        if (reach.isExact()) {
            nodes.requireOpenOrShelf(origins, "origin", Refusal.Code.START_BLOCKED, NodeResolver.OR_BESIDE);
        }
        int[] targets = nodes.checkedGoals(nodes.all(locations.goals(), "target"), "target", !reach.isExact());
        context.keep((long) Double.BYTES * origins.length * targets.length);
        return new MatrixParts(nodes.world(), locations, origins, targets, reach);
    }
}
