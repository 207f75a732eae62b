package dev.mazeway.fleet.rules;

import java.util.List;

/**
 * Agents on a graph.
 *
 * @param agents at least one, on different starts
 * @param isSquad whether all agents have the same set of goals, of which any may take any. They then stay there, and make no stops.
 */
public record Fleet(TickGraph graph, List<Agent> agents, boolean isSquad, Rules rules) {
    public int[] starts() {
        return agents.stream().mapToInt(Agent::start).toArray();
    }
}
