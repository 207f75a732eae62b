package dev.mazeway.api.reply;

import dev.mazeway.api.json.Numbers;
import dev.mazeway.api.json.Steps;
import dev.mazeway.maze.Box;
import dev.mazeway.solve.Field;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        description =
                "The smallest rectangle around the cells within reach. Cell (x + i, y + j) is entry j × width + i of both lists.")
public record DistancesReply(
        @Schema(description = "As in a search's reply.") @Nullable
        String mazeId,

        @Schema(description = "The least x of the rectangle.")
        int x,

        @Schema(description = "The least y of the rectangle.")
        int y,

        @Schema(description = "Its columns; 0 if every goal is blocked.")
        int width,

        @Schema(description = "Its rows.") int height,

        @Schema(description = "The least cost from a start or to a goal; -1 out of reach.")
        Numbers costs,

        @Schema(
                description =
                        "The step into the cell from a start, or out of it toward a goal; \"\" on those cells and out of reach.")
        Steps actions,

        @Schema(description = "The work done.") SearchReply.Stats stats) {

    public static DistancesReply of(Field field, @Nullable String mazeId) {
        Box box = field.distances().box();
        double[] costs = field.distances().costs();
        byte[] steps = field.distances().steps();
        return new DistancesReply(
                mazeId,
                field.leastCorner().x(),
                field.leastCorner().y(),
                box.width(),
                box.height(),
                new Numbers(costs.length, index -> costs[field.inReadingOrder(index)]),
                new Steps(steps.length, index -> steps[field.inReadingOrder(index)]),
                SearchReply.Stats.of(field.statistics()));
    }
}
