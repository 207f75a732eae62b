package dev.mazeway.api.request.fleet;

import dev.mazeway.maze.Location;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A place at which an agent on a graph waits on its way, for example to be loaded.
 *
 * @param goal The node.
 * @param dwell The ticks for which the agent waits there, from 0 to 10,000. Default: 0.
 */
@Schema(requiredProperties = "goal")
public record GraphStop(
        Location.@Nullable Named goal, @Nullable Integer dwell) implements FleetQuestion.Stop {}
