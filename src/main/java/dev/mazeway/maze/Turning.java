package dev.mazeway.maze;

import org.jspecify.annotations.Nullable;

/**
 * What it costs to change direction.
 *
 * @param quarterCost for each 90°
 * @param heading faced at the start; without one, the first step is free
 */
public record Turning(double quarterCost, @Nullable Direction heading) {
    public static final Turning FREE = new Turning(0, null);

    public boolean isFree() {
        return quarterCost == 0;
    }

    public double cost(@Nullable Direction before, Direction after) {
        return before == null ? 0 : quarterCost * before.eighthsTo(after) / 2;
    }
}
