package dev.mazeway.api;

import dev.mazeway.api.json.LayoutText;
import dev.mazeway.format.Dialect;
import dev.mazeway.format.Layouts;
import dev.mazeway.format.Legend;
import dev.mazeway.format.Level;
import dev.mazeway.format.MapFiles;
import dev.mazeway.format.NumberRows;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields that give a maze. Requests are flat on the wire and share most of their fields, so each kind extends a
 * smaller one. An absent field is null.
 */
@Schema(description = "A maze: give one of layout, grid and costs.")
class MazeRequest {
    @Schema(description = """
                    The maze as rows of text, one character a cell; one string with line breaks works too. \
                    In the plain format # is wall, . or a blank is floor, S is a start and G a goal.""")
    public @Nullable LayoutText layout;

    @Schema(description = "The maze as rows of whole numbers: 0 is floor, 1 is wall, and the legend defines any other.")
    public @Nullable NumberRows grid;

    @Schema(description = "The maze as rows of numbers: the cost of entering each cell. 0 or less is wall.")
    public @Nullable NumberRows costs;

    @Schema(description = "Adds or redefines the tiles of a layout or a grid.")
    public @Nullable List<@Valid LegendEntry> legend;

    @Schema(description = """
                    The dialect of the layout. Default: movingai if it begins with `type octile`, \
                    pacman if its top row is all %, else plain.""")
    public @Nullable Dialect format;

    @Schema(
            description =
                    "The coordinates of the maze's least corner, for maps that reach below zero. Default: (0, 0).")
    public @Nullable Point offset;

    /** The body of a request whose fields came in the query string. */
    byte @Nullable [] file;

    boolean givesMazeFields() {
        return file != null
                || layout != null
                || grid != null
                || costs != null
                || legend != null
                || format != null
                || offset != null;
    }

    Level readMaze(SizeLimits limits) {
        Level level = readCells(limits);
        return offset == null ? level : level.at(offset);
    }

    private Level readCells(SizeLimits limits) {
        requireOneMaze();
        Legend tiles = legend == null
                ? Legend.EMPTY
                : new Legend(legend.stream().map(LegendEntry::toTile).toList());
        if (file != null) {
            return MapFiles.read(file, format, tiles, limits);
        }
        if (layout != null) {
            return Layouts.read(layout.text(), format, layout.hasBlankCells() ? tiles.withBlankCells() : tiles, limits);
        }
        if (format != null) {
            throw Refusal.invalidField("format", "names the dialect of a layout; leave it out with grid or costs");
        }
        if (grid != null) {
            return grid.asGrid(tiles);
        }
        if (legend != null) {
            throw Refusal.invalidField("legend", "costs have no symbols to define; use it with layout or grid");
        }
        return Objects.requireNonNull(costs).asCosts();
    }

    private void requireOneMaze() {
        long given =
                Stream.of(file, layout, grid, costs).filter(Objects::nonNull).count();
        if (given != 1) {
            String fault = given == 0 ? "there is no maze" : "there is more than one maze";
            throw Refusal.invalidField(
                    "layout",
                    fault
                            + "; give exactly one of layout, grid and costs, a file as the body, or in a search a mazeId alone");
        }
    }
}
