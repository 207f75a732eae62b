package dev.mazeway.fleet.rules;

import dev.mazeway.graph.Graph;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.Path;
import dev.mazeway.search.StepConsumer;

/**
 * A graph as a fleet moves on it. An edge's cost is the number of ticks that it takes, and there are no loops.
 *
 * @param tickCost the cost that an agent covers in one tick
 * @param blockedStarts the nodes that may be left but not entered, because they are blocked under an agent's start
 * @param hasHeadings whether the graph is one of squares
 */
public record TickGraph(Graph graph, double tickCost, NodeSet blockedStarts, boolean hasHeadings) implements Graph {
    /** A quotient within one part in a billion of a whole number is that number. */
    private static final double ROUNDING = 1 - 1e-9;

    private double ticks(double cost) {
        return Math.max(1, Math.ceil(cost / tickCost * ROUNDING));
    }

    /** One of {@link Headings}. */
    public int directionOf(int action) {
        return hasHeadings && action < Headings.COUNT ? action : Headings.NONE;
    }

    @Override
    public int nodeCount() {
        return graph.nodeCount();
    }

    @Override
    public void outgoing(int node, StepConsumer out) {
        graph.outgoing(node, (next, action, cost) -> {
            if (next != node && !blockedStarts.contains((int) next)) {
                out.add(next, action, ticks(cost));
            }
        });
    }

    @Override
    public void incoming(int node, StepConsumer out) {
        graph.incoming(node, (before, action, cost) -> {
            if (before != node && !blockedStarts.contains(node)) {
                out.add(before, action, ticks(cost));
            }
        });
    }

    @Override
    public double minEdgeCost() {
        return ticks(graph.minEdgeCost());
    }

    @Override
    public double maxEdgeCost() {
        return ticks(graph.maxEdgeCost());
    }

    @Override
    public boolean hasOneWayEdges() {
        return graph.hasOneWayEdges() || blockedStarts.nodes().length > 0;
    }

    @Override
    public double lowerBound(int from, int to) {
        return graph.lowerBound(from, to) / tickCost * ROUNDING;
    }

    @Override
    public Path path(int[] nodes, int[] actions) {
        return graph.path(nodes, actions);
    }
}
