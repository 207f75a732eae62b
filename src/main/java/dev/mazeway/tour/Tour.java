package dev.mazeway.tour;

import org.jspecify.annotations.Nullable;

/**
 * What a method that orders goals has found.
 *
 * @param cells the path; empty if no order works
 * @param lowerBound a cost that no tour beats, from a method that may not prove its tour least
 */
public record Tour(int[] cells, boolean optimal, @Nullable Double lowerBound) {
    static final Tour NONE = new Tour(new int[0], false, null);
}
