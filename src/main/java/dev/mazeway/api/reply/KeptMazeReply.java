package dev.mazeway.api.reply;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.json.write.NumberTable;
import dev.mazeway.api.json.write.Points;
import dev.mazeway.api.request.maze.LegendEntry;
import dev.mazeway.api.request.maze.SentMaze;
import dev.mazeway.api.request.maze.ShapeFields;
import dev.mazeway.format.Redrawing;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.YAxis;
import dev.mazeway.search.budget.ResourceListener;
import dev.mazeway.service.store.RequestMaze;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A maze that the server keeps. Its points count y from the top, unless the request said otherwise.
 *
 * @param mazeId The id to use in requests. It is a hash of the maze, and so the same on every server.
 * @param width The number of columns.
 * @param height The number of rows.
 * @param openCells The number of cells that are not wall.
 * @param starts The starts that the maze marks.
 * @param goals The goals that the maze marks.
 * @param maze The request fields that send this maze again, after a `maze_not_found`.
 */
public record KeptMazeReply(
        String mazeId,
        int width,
        int height,
        long openCells,
        Points starts,
        Points goals,
        @Schema(implementation = SentMaze.class) @Nullable Fields maze) {

    /** A {@link SentMaze}, in types that are quick to write. */
    record Fields(
            @Nullable List<String> layout,
            @Nullable NumberTable grid,
            @Nullable NumberTable costs,
            @Nullable List<LegendEntry> legend,
            @Nullable Dialect format,
            @Nullable Point offset,
            @Nullable Integer skipRows,
            @Nullable Integer skipFooter,
            @Nullable Boolean spaced,
            @JsonUnwrapped ShapeFields shape) {

        static Fields of(Redrawing drawing) {
            Maze maze = drawing.maze();
            List<String> layout = drawing.layout();
            NumberTable numbers =
                    layout != null ? null : new NumberTable(maze.width(), maze.height(), drawing.numbers());
            List<LegendEntry> legend =
                    drawing.legend().stream().map(LegendEntry::of).toList();
            // Skipping no lines says that every line is a row.
            Integer skipped =
                    layout != null && Layouts.hasRowsInDoubt(layout, Legend.EMPTY.with(drawing.legend())) ? 0 : null;
            return new Fields(
                    layout,
                    drawing.isCosts() ? null : numbers,
                    drawing.isCosts() ? numbers : null,
                    legend.isEmpty() ? null : legend,
                    maze.dialect(),
                    maze.offset().equals(Point.ORIGIN) ? null : maze.offset(),
                    skipped,
                    skipped,
                    drawing.hasBlankEdge() ? false : null,
                    ShapeFields.of(maze));
        }
    }

    public static KeptMazeReply of(RequestMaze kept, YAxis yAxis, boolean withMaze, ResourceListener memory) {
        Maze maze = kept.maze();
        // Drawing the rows takes their characters, and about as much memory again as the maze.
        memory.keep(withMaze ? (long) Character.BYTES * maze.cellCount() + maze.bytes() : 0);
        Frame frame = new Frame(maze, yAxis);
        return new KeptMazeReply(
                Objects.requireNonNull(kept.id()),
                maze.width(),
                maze.height(),
                maze.openCellCount(),
                new Points(maze.marks(Role.START), frame),
                new Points(maze.marks(Role.GOAL), frame),
                withMaze ? Fields.of(new Redrawing(maze)) : null);
    }
}
