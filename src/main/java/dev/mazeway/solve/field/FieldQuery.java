package dev.mazeway.solve.field;

import dev.mazeway.maze.Location;
import dev.mazeway.solve.Query;
import java.util.List;

/**
 * A question about the least costs of many nodes. It has starts, for a movement range, or goals, for a flow field.
 *
 * @param goalCosts for each goal, what is added to the cost of reaching it
 * @param at the only points whose costs are wanted; empty for all
 */
public record FieldQuery(
        Query.Locations locations,
        Query.Agent agent,
        double maxCost,
        boolean beside,
        double[] goalCosts,
        List<? extends Location> at) {
    public FieldQuery(Query.Locations locations, Query.Agent agent, double maxCost) {
        this(locations, agent, maxCost, false, new double[locations.goals().size()], List.of());
    }

    boolean isRange() {
        return locations.goals().isEmpty();
    }
}
