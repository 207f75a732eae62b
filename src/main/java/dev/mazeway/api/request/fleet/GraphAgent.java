package dev.mazeway.api.request.fleet;

import dev.mazeway.maze.Location;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An agent of a fleet on a graph.
 *
 * @param name Any text, which the reply repeats.
 * @param start The node on which the agent stands at tick 0. No two agents may share a start.
 * @param goal Where the agent is to go. Leave it out if the fleet has `goals` or `gatherAt`.
 * @param stops The stops that the agent serves, in this order, before it goes to its goal.
 */
@Schema(requiredProperties = "start")
public record GraphAgent(
        @Nullable String name,
        Location.@Nullable Named start,
        Location.@Nullable Named goal,
        @Nullable List<GraphStop> stops)
        implements FleetQuestion.Agent {}
