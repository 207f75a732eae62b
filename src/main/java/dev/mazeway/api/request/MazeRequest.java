package dev.mazeway.api.request;

import dev.mazeway.api.json.LayoutText;
import dev.mazeway.format.Dialect;
import dev.mazeway.format.Legend;
import dev.mazeway.format.Level;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.MapFiles;
import dev.mazeway.format.NumberRows;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.Readings;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields that give a maze. Requests are flat on the wire and share most of their fields, so each kind extends a
 * smaller one. An absent field is null.
 */
@Schema(description = "A maze: give one of layout, grid and costs.")
public class MazeRequest {

    @Schema(description = """
                    The maze as rows of text, one character a cell; one string with line breaks works too. \
                    In the plain format # is wall, . or a blank is floor, S is a start and G a goal.""")
    public @Nullable LayoutText layout;

    @Schema(description = "The maze as rows of whole numbers: 0 is floor, 1 is wall, and the legend defines any other.")
    public @Nullable NumberRows grid;

    @Schema(description = "The maze as rows of numbers: the cost of entering each cell. 0 or less is wall.")
    public @Nullable NumberRows costs;

    @Schema(description = "Adds or redefines the tiles of a layout or a grid.")
    public @Nullable List<LegendEntry> legend;

    @Schema(description = """
                    The dialect of the layout. Default: movingai if it begins with `type octile`, \
                    pacman if its top row is all %, else plain.""")
    public @Nullable Dialect format;

    @Schema(
            description =
                    "The coordinates of the maze's least corner, for maps that reach below zero. Default: (0, 0).")
    public @Nullable Point offset;

    @Schema(
            description =
                    "For a layout: whether its blanks only separate the cells, as in `S . # .`. Default: told from the layout, or asked.")
    public @Nullable Boolean spaced;

    @Schema(
            description =
                    "For a layout or a spreadsheet: the lines above it, such as a title, which are dropped. 0 keeps even a line that gives the size.")
    @Min(0)
    public @Nullable Integer skipRows;

    @Schema(description = "For a layout or a spreadsheet: the lines below it, which are dropped.")
    @Min(0)
    public @Nullable Integer skipFooter;

    @Schema(description = "For a spreadsheet: the columns at its left, such as an index, which are dropped.")
    @Min(0)
    public @Nullable Integer skipColumns;

    @Schema(description = "For rows of numbers: costs reads each as the cost of entering its cell. Default: tiles.")
    public Option.@Nullable Cells cells;

    @Schema(description = "For a spreadsheet or a Tiled map: the tiles that are wall, separated by commas.")
    public @Nullable String wallTiles;

    @Schema(description = "For a spreadsheet: the tiles that are floor, separated by commas. All others are wall.")
    public @Nullable String floorTiles;

    @Schema(description = "For a picture: the side of a cell in pixels. Default: 1.")
    @Min(1)
    public @Nullable Integer cellSize;

    @Schema(description = "For a picture: the luma below which a pixel is wall. Default: 127.5.")
    @DecimalMin("0")
    @DecimalMax("256")
    public @Nullable Double threshold;

    @Schema(description = "For a picture: true makes the light pixels walls.")
    public @Nullable Boolean invert;

    @Schema(description = "For a picture: wall closes the floor around the outer wall, and floor leaves it.")
    public Option.@Nullable Margin margin;

    @Schema(
            description =
                    "For a picture: true makes a cell of each box between grid lines, and false makes the lines walls.")
    public @Nullable Boolean gridLines;

    @Schema(description = "For a Tiled map: the layers whose tiles are wall, separated by commas.")
    public @Nullable String wallLayers;

    @Schema(description = "For a Tiled map: a cell is wall unless one of these layers has a tile there.")
    public @Nullable String floorLayers;

    @Schema(description = "For a Tiled map: the tiles with one of these properties set to true are wall.")
    public @Nullable String wallProperty;

    @Schema(description = "For a Tiled map: ignore counts every step as 1.")
    public Option.@Nullable TileCosts tileCosts;

    /** The body of a request whose fields came in the query string. */
    @Nullable
    List<MapFile> files;

    private boolean wasRead;

    /** Whether the maze was read from this request, rather than found by its id. */
    public boolean sentItsMaze() {
        return wasRead;
    }

    public boolean givesMazeFields() {
        return givesCells() || offset != null || !readOptions().given().isEmpty();
    }

    public boolean givesCells() {
        return files != null || layout != null || grid != null || costs != null;
    }

    public ReadOptions readOptions() {
        return ReadOptions.NONE
                .with(Option.FORMAT, format)
                .with(Option.LEGEND, legend == null ? null : new Legend(LegendEntry.toTiles(legend)))
                .with(Option.SPACED, spaced)
                .with(Option.SKIP_ROWS, skipRows)
                .with(Option.SKIP_FOOTER, skipFooter)
                .with(Option.SKIP_COLUMNS, skipColumns)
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

    /** Reads the maze, and lets go of the JSON in which it came, which may be many times as large. */
    public Level takeMaze(SizeLimits limits) {
        Level level = Readings.read(source(limits), readOptions(), this::suits);
        wasRead = true;
        layout = null;
        grid = null;
        costs = null;
        return level;
    }

    /** Whether the rest of the request could be answered on this reading of its maze. */
    boolean suits(Level level) {
        return true;
    }

    Readings.Source source(SizeLimits limits) {
        requireOneMaze();
        Readings.Source cells = files != null
                ? MapFiles.source(files, limits)
                : layout != null
                        ? layout.source(limits)
                        : grid != null ? grid::asGrid : Objects.requireNonNull(costs)::asCosts;
        Point corner = offset;
        return corner == null ? cells : options -> cells.read(options).at(corner);
    }

    private void requireOneMaze() {
        long given =
                Stream.of(files, layout, grid, costs).filter(Objects::nonNull).count();
        if (given != 1) {
            String fault = given == 0 ? "there is no maze" : "there is more than one maze";
            throw Refusal.invalidField(
                    "layout",
                    fault
                            + "; give exactly one of layout, grid and costs, a file as the body, or in a search a mazeId alone");
        }
    }
}
