package dev.mazeway.fleet.rules;

import dev.mazeway.graph.NodeSet;
import java.util.List;

/**
 * What one agent is to do: serve its stops in order, and then reach its goal.
 *
 * @param heading one of {@link Headings}
 * @param goal the nodes at which it may end, such as the faces of a shelf
 */
public record Agent(int start, int heading, List<Stop> stops, NodeSet goal) {
    /** A stop is served by waiting for {@code dwell} ticks in a row on one of its nodes. */
    public record Stop(NodeSet nodes, int dwell) {}

    public static Agent between(int start, int... goal) {
        return new Agent(start, Headings.NONE, List.of(), new NodeSet(goal));
    }
}
