package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields that say where a path begins and ends.
 *
 * @param start Where the path begins. Default: the starts that the maze marks.
 * @param starts Several starts, in place of `start`. The path begins at one of them.
 * @param goal Where the path ends. Default: the goals that the maze marks.
 * @param goals Several goals, in place of `goal`. A path ends at any one of them, and a tour visits them all.
 */
public record EndFields(
        @Nullable Location start,
        @Nullable List<Location> starts,
        @Nullable Location goal,
        @Nullable List<Location> goals) {
    public List<Location> allStarts() {
        return oneOrMany("start", start, starts);
    }

    boolean hasStarts() {
        return start != null || starts != null;
    }

    boolean hasGoals() {
        return goal != null || goals != null;
    }

    static <T> List<T> oneOrMany(String name, @Nullable T one, @Nullable List<T> many) {
        if (one != null && many != null) {
            throw Refusal.invalidField(name, "give " + name + " or " + name + "s, not both");
        }
        return one != null ? List.of(one) : requireNonNullElse(many, List.of());
    }
}
