package dev.mazeway.api;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.NotEmpty;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Schema(description = "A category of tile.")
record LegendEntry(
        @Schema(
                description = "One character of a layout, or a number of a grid.",
                requiredMode = Schema.RequiredMode.REQUIRED)
        @NotEmpty(message = "is required")
        @Nullable
        String symbol,

        @Schema(description = "False makes it a wall. Default: true.") @Nullable
        Boolean passable,

        @Schema(description = "The cost of entering it, from 1e-12 to 1e12. Default: 1.")
        @DecimalMin(value = "1e-12", message = COST_RANGE)
        @DecimalMax(value = "1e12", message = COST_RANGE)
        @Nullable
        Double cost,

        @Schema(description = "Makes every such tile a start or a goal.") @Nullable
        Role role,

        @Schema(
                description =
                        "The only steps that leave it. With one, it is not entered against that step. Default: all.")
        @Nullable
        List<Direction> exits) {

    private static final String COST_RANGE = "must lie between 1e-12 and 1e12; a wall has passable: false and no cost";

    static LegendEntry of(Tile tile) {
        List<Direction> exits = Arrays.stream(Direction.values())
                .filter(step -> (tile.exits() & step.bit()) != 0)
                .toList();
        return new LegendEntry(
                tile.symbol(),
                tile.isOpen(),
                tile.isOpen() ? tile.cost() : null,
                tile.role(),
                tile.exits() == Tile.ANY_EXIT ? null : exits);
    }

    Tile toTile() {
        double entryCost = Objects.requireNonNullElse(passable, true) ? Objects.requireNonNullElse(cost, 1.0) : 0;
        int exitBits = exits == null
                ? Tile.ANY_EXIT
                : exits.stream().distinct().mapToInt(Direction::bit).sum();
        return new Tile(Objects.requireNonNull(symbol), entryCost, role, exitBits);
    }
}
