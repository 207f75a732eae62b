package dev.mazeway.api.request.maze;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A name for a cell, such as a shelf's. One cell may have several.
 *
 * @param name The name, which is case-sensitive and has at most 100 characters.
 * @param column The cell's column, from 0 at the left.
 * @param row The cell's row, from 0 at the top, whatever `yAxis` says.
 */
@Schema(requiredProperties = {"name", "column", "row"})
public record PlaceEntry(
        @Nullable String name,
        @Nullable Integer column,
        @Nullable Integer row) {}
