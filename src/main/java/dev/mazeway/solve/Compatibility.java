package dev.mazeway.solve;

import dev.mazeway.maze.Refusal;

/** Which method takes which option. An option is honoured or refused, never dropped. */
final class Compatibility {
    private Compatibility() {}

    static void check(Query query) {
        Algorithm algorithm = query.method().algorithm();
        boolean hasDepthLimit = query.method().depthLimit() != null;
        if (algorithm == Algorithm.DLS && !hasDepthLimit) {
            throw Refusal.invalidField("depthLimit", "dls needs the most steps that a path may have");
        }
        if (hasDepthLimit && algorithm != Algorithm.DLS && algorithm != Algorithm.IDS) {
            throw Refusal.invalidField("depthLimit", "only dls and ids take one; name one of them, or leave it out");
        }
    }
}
