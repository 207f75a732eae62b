package dev.mazeway.api.request;

import dev.mazeway.format.Level;
import dev.mazeway.maze.Turning;
import dev.mazeway.solve.FieldQuery;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.PositiveOrZero;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Schema(description = "A maze with starts, for a movement range, or with goals, for a flow field. Marks are not used.")
public class DistancesRequest extends MovementRequest {
    @Schema(description = "Cells that cost more than this are out of reach. Default: no limit.")
    @PositiveOrZero
    public @Nullable Double maxCost;

    public FieldQuery toQuery(Level level) {
        return new FieldQuery(
                places(), agent(level, Turning.FREE), Objects.requireNonNullElse(maxCost, Double.POSITIVE_INFINITY));
    }
}
