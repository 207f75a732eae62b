package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a caller says about how to read a file. Each format takes some of these, and refuses the rest.
 *
 * @param cells what the numbers of a spreadsheet are
 * @param cellSize the side of a cell in a picture's pixels
 */
public record ReadOptions(
        @Nullable Dialect dialect,
        Legend legend,
        @Nullable Cells cells,
        @Nullable Integer cellSize,
        Walls walls) {
    public static final ReadOptions NONE = new ReadOptions(null, Legend.EMPTY, null, null, Walls.UNSAID);

    public enum Cells {
        TILES,
        COSTS
    }

    /** The caller's own rule for what is wall. */
    public record Walls(
            List<String> wallTiles, List<String> floorTiles, List<String> wallLayers, List<String> floorLayers) {
        public static final Walls UNSAID = new Walls(List.of(), List.of(), List.of(), List.of());
    }

    /** Refuses any option that was given but is not among those {@code taken} by {@code format}. */
    public void allowOnly(Set<String> taken, String format) {
        Map<String, Boolean> given = new TreeMap<>(Map.of(
                "format", dialect != null,
                "legend", !legend.isEmpty(),
                "cells", cells != null,
                "cellSize", cellSize != null,
                "wallTiles", !walls.wallTiles().isEmpty(),
                "floorTiles", !walls.floorTiles().isEmpty(),
                "wallLayers", !walls.wallLayers().isEmpty(),
                "floorLayers", !walls.floorLayers().isEmpty()));
        given.forEach((option, isGiven) -> {
            if (isGiven && !taken.contains(option)) {
                throw Refusal.invalidField(option, "does not apply to " + format + "; leave it out");
            }
        });
    }
}
