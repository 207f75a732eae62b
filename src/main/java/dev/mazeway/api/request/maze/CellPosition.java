package dev.mazeway.api.request.maze;

import dev.mazeway.maze.Position;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A cell, counted from 0 at the top left, whatever `yAxis` and `offset` say.
 *
 * @param column The column of the cell.
 * @param row The row of the cell.
 */
@Schema(requiredProperties = {"column", "row"})
public record CellPosition(
        @Nullable Integer column, @Nullable Integer row) {

    static CellPosition of(Position position) {
        return new CellPosition(position.column(), position.row());
    }

    static Position toPosition(@Nullable CellPosition given, String field) {
        if (given == null || given.column == null || given.row == null) {
            throw Refusal.invalidField(field, "needs a column and a row, counted from 0 at the top left");
        }
        return new Position(given.column, given.row);
    }
}
