package dev.mazeway.api.request.fleet;

import dev.mazeway.maze.Location;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * An agent of a fleet.
 *
 * @param name Any text, which the reply repeats.
 * @param start Where the agent stands at tick 0. No two agents may share a start.
 * @param goal Where the agent is to go. Leave it out if the fleet has `goals` or `gatherAt`.
 */
@Schema(requiredProperties = "start")
public record FleetAgent(
        @Nullable String name,
        @Nullable Location start,
        @Nullable Location goal) implements FleetQuestion.Agent {}
