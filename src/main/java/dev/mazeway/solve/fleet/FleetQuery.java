package dev.mazeway.solve.fleet;

import dev.mazeway.fleet.FleetPlanner;
import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.maze.Location;
import dev.mazeway.solve.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question about many agents in one maze or graph.
 *
 * @param locations a start for each agent, and the goals as {@code goalKind} says
 * @param errands one for each agent
 */
public record FleetQuery(
        Query.Locations locations, GoalKind goalKind, List<Errand> errands, Traffic traffic, FleetPlanner.Aim aim) {
    /** What the goals are. */
    public enum GoalKind {
        /** One for each agent, in their order. */
        OWN,
        /** Any agent may take any of them. */
        ANY,
        /** One point, around which the agents gather. */
        GATHER
    }

    /**
     * What an agent does between its start and its goal.
     *
     * @param heading the action that it faces at the start, if any
     */
    public record Errand(@Nullable Integer heading, List<Stop> stops) {}

    public record Stop(Location goal, int dwell) {}

    /** Some points that are closed from one tick up to, but not including, another. */
    public record Closure(List<? extends Location> at, int fromTick, int untilTick) {}

    /**
     * The rules for all agents.
     *
     * @param tickCost none for the world's cheapest step
     */
    public record Traffic(
            AtGoal atGoal, boolean following, @Nullable Double tickCost, int turnTicks, List<Closure> closures) {}
}
