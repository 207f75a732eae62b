package dev.mazeway.api.request.maze;

import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Legend;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields that say how to read a maze.
 *
 * @param legend Adds or redefines the tiles of a layout, a grid or a spreadsheet.
 * @param format The dialect of a layout. Default: the first that fits.
 * @param spaced Whether a layout's blanks only separate its cells, as in `S . # .`.
 * @param skipRows The number of lines to drop above a layout or a spreadsheet, such as a title. 0 says that every line is a
 *     row.
 * @param skipFooter The number of lines to drop below a layout or a spreadsheet.
 * @param skipColumns The number of columns to drop at the left of a spreadsheet, such as an index.
 * @param skipEmptyLines If true, the empty lines between a spreadsheet's rows are dropped. If false, they are rows of floor.
 * @param cells Whether the numbers of a spreadsheet or a grid are `tiles` or `costs`. Default: `tiles`.
 * @param wallTiles The tiles of a spreadsheet or a Tiled map that are wall, separated by commas.
 * @param floorTiles The tiles of a spreadsheet that are floor, separated by commas. All others are wall.
 * @param cellSize The side of a cell in a picture, in pixels. Default: 1.
 * @param threshold The brightness (luma) below which a pixel is wall. Default: 127.5.
 * @param invert If true, the light pixels of a picture are the walls.
 * @param margin Whether the empty space around the outer wall of a picture or a layout is `wall` or `floor`.
 * @param gridLines If true, each box between the grid lines of a picture is a cell. If false, each pixel is.
 * @param wallLayers The layers of a Tiled map whose tiles are wall, separated by commas.
 * @param floorLayers Layers of a Tiled map, separated by commas. A cell is wall unless one of them has a tile there.
 * @param wallProperty Properties of a Tiled map, separated by commas. A tile is wall if one of them is true.
 * @param tileCosts With `ignore`, every step on a Tiled map costs 1.
 */
public record ReadingFields(
        @Nullable List<LegendEntry> legend,
        @Nullable Dialect format,
        @Nullable Boolean spaced,
        @Min(0) @Nullable Integer skipRows,
        @Min(0) @Nullable Integer skipFooter,
        @Min(0) @Nullable Integer skipColumns,
        @Nullable Boolean skipEmptyLines,
        Option.@Nullable Cells cells,
        @Nullable String wallTiles,
        @Nullable String floorTiles,
        @Min(1) @Nullable Integer cellSize,
        @DecimalMin("0") @DecimalMax("256") @Nullable Double threshold,
        @Nullable Boolean invert,
        Option.@Nullable Margin margin,
        @Nullable Boolean gridLines,
        @Nullable String wallLayers,
        @Nullable String floorLayers,
        @Nullable String wallProperty,
        Option.@Nullable TileCosts tileCosts) {
    public ReadOptions toOptions() {
        return ReadOptions.NONE
                .with(Option.FORMAT, format)
                .with(Option.LEGEND, legend == null ? null : new Legend(LegendEntry.toTiles(legend, "legend")))
                .with(Option.SPACED, spaced)
                .with(Option.SKIP_ROWS, skipRows)
                .with(Option.SKIP_FOOTER, skipFooter)
                .with(Option.SKIP_COLUMNS, skipColumns)
                .with(Option.SKIP_EMPTY_LINES, skipEmptyLines)
                .with(Option.CELLS, cells)
                .with(Option.WALL_TILES, Option.items(wallTiles))
                .with(Option.FLOOR_TILES, Option.items(floorTiles))
                .with(Option.CELL_SIZE, cellSize)
                .with(Option.THRESHOLD, threshold)
                .with(Option.INVERT, invert)
                .with(Option.MARGIN, margin)
                .with(Option.GRID_LINES, gridLines)
                .with(Option.WALL_LAYERS, Option.items(wallLayers))
                .with(Option.FLOOR_LAYERS, Option.items(floorLayers))
                .with(Option.WALL_PROPERTY, Option.items(wallProperty))
                .with(Option.TILE_COSTS, tileCosts);
    }
}
