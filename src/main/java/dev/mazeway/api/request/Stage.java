package dev.mazeway.api.request;

import dev.mazeway.maze.Location;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A stage of a tour.
 *
 * @param goals The goals of this stage, which are visited in any order.
 */
public record Stage(@Nullable List<Location> goals) {
    List<Location> given() {
        return Objects.requireNonNullElse(goals, List.of());
    }
}
