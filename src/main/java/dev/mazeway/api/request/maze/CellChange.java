package dev.mazeway.api.request.maze;

import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.change.Changes;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of cells, which reaches toward greater x and y, and one of `symbol`, `cost` and `addCost`.
 *
 * @param x The least x of the rectangle.
 * @param y The least y of the rectangle.
 * @param width The number of columns. Default: 1.
 * @param height The number of rows. Default: 1.
 * @param symbol Turns the cells into this tile, with its mark. The maze must use the symbol, or its dialect or
 *     `changes.legend` must define it.
 * @param cost Turns the cells into plain floor of this cost, or into wall at 0. Thin walls stay.
 * @param addCost Adds this to the cost of each cell, whenever its tile is open.
 */
@Schema(requiredProperties = {"x", "y"})
public record CellChange(
        @Nullable Integer x,
        @Nullable Integer y,
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable String symbol,
        @Nullable Double cost,
        @Nullable Double addCost) {

    Changes.Rectangle toRectangle(int index) {
        if (x == null || y == null) {
            throw wrong(index, x == null ? ".x" : ".y", "is required");
        }
        Changes.Rectangle cells = new Changes.Rectangle(
                new Point(x, y),
                Objects.requireNonNullElse(width, 1),
                Objects.requireNonNullElse(height, 1),
                toEdit(index));
        if (cells.width() < 1 || cells.height() < 1) {
            throw wrong(index, cells.width() < 1 ? ".width" : ".height", "must be 1 or more");
        }
        return cells;
    }

    private Changes.Edit toEdit(int index) {
        if (symbol != null && cost == null && addCost == null) {
            return new Changes.SetSymbol(symbol);
        }
        if (cost != null && symbol == null && addCost == null) {
            if (cost != 0 && !Tile.isValidCost(cost)) {
                throw wrong(index, ".cost", Tile.COST_RULE + ", or be 0 for a wall");
            }
            return new Changes.SetCost(Math.abs(cost));
        }
        if (addCost != null && symbol == null && cost == null) {
            if (!Tile.isValidCost(addCost)) {
                throw wrong(index, ".addCost", Tile.COST_RULE);
            }
            return new Changes.AddCost(addCost);
        }
        throw wrong(index, "", "give exactly one of symbol, cost and addCost");
    }

    private static Refusal wrong(int index, String field, String message) {
        return Refusal.invalidField("changes.cells[" + index + "]" + field, message);
    }
}
