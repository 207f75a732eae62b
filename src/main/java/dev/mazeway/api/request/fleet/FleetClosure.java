package dev.mazeway.api.request.fleet;

import dev.mazeway.maze.Location;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some points that are closed for a while, even to an agent that starts or ends there.
 *
 * @param at The points.
 * @param fromTick The first tick at which they are closed. Default: 0.
 * @param untilTick The first tick at which they are open again, up to 100,000.
 */
@Schema(requiredProperties = "untilTick")
public record FleetClosure(
        @Nullable List<Location> at,
        @Nullable Integer fromTick,
        @Nullable Integer untilTick) implements FleetQuestion.Closure {}
