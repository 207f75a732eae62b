package dev.mazeway.api.request.fleet;

import dev.mazeway.maze.Location;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A place at which an agent waits on its way, for example to be loaded.
 *
 * @param goal The cell, or a shelf, which is served from any of its faces.
 * @param dwell The ticks for which the agent waits there, from 0 to 10,000. Default: 0.
 */
@Schema(requiredProperties = "goal")
public record FleetStop(@Nullable Location goal, @Nullable Integer dwell) implements FleetQuestion.Stop {}
