package dev.mazeway.graph;

import dev.mazeway.search.StepConsumer;
import java.util.BitSet;

/**
 * A graph with some nodes closed, and with its costs multiplied by a scale that makes them whole. It copies nothing, and its paths still have
 * their true costs.
 */
public record GraphView(Graph graph, BitSet closed, double scale) implements Graph {
    /** The graph itself, if the view would change nothing. */
    public static Graph of(Graph graph, BitSet closed, double scale) {
        return closed.isEmpty() && scale == 1 ? graph : new GraphView(graph, closed, scale);
    }

    @Override
    public int nodeCount() {
        return graph.nodeCount();
    }

    @Override
    public boolean isOpen(int node) {
        return !closed.get(node);
    }

    @Override
    public void outgoing(int node, StepConsumer out) {
        graph.outgoing(node, seenFrom(node, out));
    }

    @Override
    public void incoming(int node, StepConsumer out) {
        graph.incoming(node, seenFrom(node, out));
    }

    private StepConsumer seenFrom(int node, StepConsumer out) {
        return (other, action, cost) -> {
            if (isOpen(node) && isOpen((int) other)) {
                out.add(other, action, scaled(cost));
            }
        };
    }

    private double scaled(double cost) {
        return scale == 1 ? cost : Math.rint(cost * scale);
    }

    @Override
    public double minEdgeCost() {
        return scaled(graph.minEdgeCost());
    }

    @Override
    public double maxEdgeCost() {
        return scaled(graph.maxEdgeCost());
    }

    @Override
    public boolean hasOneWayEdges() {
        return graph.hasOneWayEdges();
    }

    @Override
    public boolean isSymmetric() {
        return graph.isSymmetric();
    }

    @Override
    public Path path(int[] nodes, int[] actions) {
        return graph.path(nodes, actions);
    }
}
