package dev.mazeway.format;

import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import org.jspecify.annotations.Nullable;

/** A convention for drawing a maze as text. */
public enum Dialect {
    MOVINGAI("@OTW", ".GS", "", ""),
    PACMAN("%", " oG1234", "P", "."),
    PLAIN("#%█1+-|", " .0", "SAPsap", "GEBFgebf");

    private final String walls;
    private final String floors;
    private final String starts;
    private final String goals;

    Dialect(String walls, String floors, String starts, String goals) {
        this.walls = walls;
        this.floors = floors;
        this.starts = starts;
        this.goals = goals;
    }

    /** What one code point means under a legend, if anything. */
    @Nullable
    Tile tile(String symbol, Legend legend) {
        if (legend.defines(symbol)) {
            return legend.tile(symbol);
        }
        if (walls.contains(symbol)) {
            return Tile.wall(symbol);
        }
        if (floors.contains(symbol)) {
            return Tile.floor(symbol);
        }
        if (starts.contains(symbol)) {
            return Tile.mark(symbol, Role.START);
        }
        return goals.contains(symbol) ? Tile.mark(symbol, Role.GOAL) : null;
    }
}
