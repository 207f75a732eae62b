package dev.mazeway.api.request.fleet;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Location;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An agent of a fleet.
 *
 * @param name Any text, which the reply repeats.
 * @param start Where the agent stands at tick 0. No two agents may share a start.
 * @param goal Where the agent is to end, which may be a shelf. Leave it out if the fleet has `goals` or `gatherAt`.
 * @param stops The stops that the agent serves, in this order, before it goes to its goal.
 * @param heading The way that the agent faces at tick 0: North, East, South or West. Default: none, so its first step needs no
 *     turn.
 */
@Schema(requiredProperties = "start")
public record FleetAgent(
        @Nullable String name,
        @Nullable Location start,
        @Nullable Location goal,
        @Nullable List<FleetStop> stops,
        @Nullable Direction heading)
        implements FleetQuestion.Agent {}
