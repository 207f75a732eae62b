package dev.mazeway.api.request.maze;

import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.YAxis;
import dev.mazeway.maze.change.Changes;
import dev.mazeway.service.Limits;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to alter in a maze.
 *
 * @param legend Tiles that replace those of the same symbol, as for a boat or a flyer. They are applied before `cells`.
 * @param cells Rectangles of cells to alter, in this order.
 */
public record MazeChanges(
        @Nullable List<LegendEntry> legend, @Nullable List<CellChange> cells) {

    /** The rectangles may cover the largest maze this many times. */
    private static final int MAX_COVERS = 4;

    /** The changes of the first and then the second, of which either may be absent. */
    public static Changes toChanges(
            @Nullable MazeChanges first, @Nullable MazeChanges second, YAxis yAxis, Limits limits) {
        if (first == null && second == null) {
            return Changes.NONE;
        }
        List<MazeChanges> both =
                Stream.of(first, second).filter(Objects::nonNull).toList();
        Changes changes = new Changes(
                both.stream().flatMap(MazeChanges::tiles).toList(),
                both.stream().flatMap(MazeChanges::rectangles).toList(),
                yAxis);
        if (changes.cells().size() > 1 && changes.area() > (double) MAX_COVERS * limits.cells()) {
            throw Refusal.tooLarge("A quarter of the area of the changes' rectangles", limits.cells(), "cells");
        }
        return changes;
    }

    private Stream<Tile> tiles() {
        return legend == null
                ? Stream.empty()
                : new Legend(LegendEntry.toTiles(legend, "changes.legend")).bySymbol().values().stream();
    }

    private Stream<Changes.Rectangle> rectangles() {
        List<CellChange> listed = Objects.requireNonNullElse(cells, List.of());
        return IntStream.range(0, listed.size())
                .mapToObj(index -> listed.get(index).toRectangle(index));
    }
}
