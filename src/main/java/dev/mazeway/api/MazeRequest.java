package dev.mazeway.api;

import dev.mazeway.api.json.LayoutText;
import dev.mazeway.format.Dialect;
import dev.mazeway.format.Layouts;
import dev.mazeway.format.Legend;
import dev.mazeway.format.Level;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.MapFiles;
import dev.mazeway.format.NumberRows;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Min;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields that give a maze. Requests are flat on the wire and share most of their fields, so each kind extends a
 * smaller one. An absent field is null.
 */
@Schema(description = "A maze: give one of layout, grid and costs.")
class MazeRequest {
    /** More than a query string has room for. */
    private static final int MOST_ITEMS = 8192;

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

    // Options for reading a file. They come only in a query string, where OpenApiOperations describes them.
    @Schema(hidden = true)
    public ReadOptions.@Nullable Cells cells;

    @Schema(hidden = true)
    @Min(1)
    public @Nullable Integer cellSize;

    @Schema(hidden = true)
    public @Nullable String wallTiles;

    @Schema(hidden = true)
    public @Nullable String floorTiles;

    @Schema(hidden = true)
    public @Nullable String wallLayers;

    @Schema(hidden = true)
    public @Nullable String floorLayers;

    /** The body of a request whose fields came in the query string. */
    @Nullable
    List<MapFile> files;

    boolean givesMazeFields() {
        return Stream.of(
                        files,
                        layout,
                        grid,
                        costs,
                        legend,
                        format,
                        offset,
                        cells,
                        cellSize,
                        wallTiles,
                        floorTiles,
                        wallLayers,
                        floorLayers)
                .anyMatch(Objects::nonNull);
    }

    /** Reads the maze, and lets go of the form in which it came, which may be many times as large. */
    Level takeMaze(SizeLimits limits) {
        Level level = readCells(limits);
        files = null;
        layout = null;
        grid = null;
        costs = null;
        return offset == null ? level : level.at(offset);
    }

    private Level readCells(SizeLimits limits) {
        requireOneMaze();
        Legend tiles = legend == null ? Legend.EMPTY : new Legend(LegendEntry.toTiles(legend));
        ReadOptions.Walls walls =
                new ReadOptions.Walls(items(wallTiles), items(floorTiles), items(wallLayers), items(floorLayers));
        ReadOptions options = new ReadOptions(format, tiles, cells, cellSize, walls);
        if (files != null) {
            return MapFiles.read(files, options, limits);
        }
        if (layout != null) {
            options.allowOnly(Layouts.OPTIONS, "a layout");
            return Layouts.read(layout.text(), format, layout.hasBlankCells() ? tiles.withBlankCells() : tiles, limits);
        }
        if (grid != null) {
            options.allowOnly(Set.of("legend"), "a grid");
            return grid.asGrid(tiles);
        }
        options.allowOnly(Set.of(), "costs");
        return Objects.requireNonNull(costs).asCosts();
    }

    private static List<String> items(@Nullable String list) {
        return list == null
                ? List.of()
                : Arrays.stream(list.split(",", MOST_ITEMS))
                        .map(String::strip)
                        .filter(item -> !item.isEmpty())
                        .toList();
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
