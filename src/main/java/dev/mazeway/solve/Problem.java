package dev.mazeway.solve;

import dev.mazeway.maze.Names;
import java.util.List;

/** What is asked for. */
public enum Problem implements Names.Aliased {
    /** Reach any one goal. */
    PATH,
    /** Visit every goal. */
    TOUR,
    /** Visit the four corners of the smallest rectangle around the open cells. */
    CORNERS;

    @Override
    public List<String> aliases() {
        return this == TOUR ? List.of("food") : List.of();
    }
}
