package dev.mazeway.graph;

import dev.mazeway.search.Heuristic;
import dev.mazeway.search.StepConsumer;
import dev.mazeway.search.Successors;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** A directed graph whose nodes are numbered from 0. Each edge has an action and a cost that is not negative. */
public interface Graph {
    int nodeCount();

    /** The nodes that a search can meet. It is less than {@link #nodeCount} if some numbers stand for walls. */
    default long openNodeCount() {
        return nodeCount();
    }

    /** False for a number that stands for a wall, which has no edges. */
    default boolean isOpen(int node) {
        return true;
    }

    /** Adds the edges out of a node, always in the same order. */
    void outgoing(int node, StepConsumer out);

    /** Adds the edges into a node, each with the node at which it begins. */
    void incoming(int node, StepConsumer out);

    /** The action of the cheapest edge between two nodes that have one. */
    default int action(int from, int to) {
        Successors edges = new Successors();
        outgoing(from, edges);
        return edges.action(edges.indexOf(to, 0, false));
    }

    /** The node to which an action leads from one that has it. */
    default int successor(int node, int action) {
        Successors edges = new Successors();
        outgoing(node, edges);
        return (int) edges.state(edges.indexOfAction(action));
    }

    double minEdgeCost();

    double maxEdgeCost();

    /** Whether some edge may have none that leads back. */
    default boolean hasOneWayEdges() {
        return true;
    }

    /** Whether every edge is known to have one that leads back at the same cost. */
    default boolean isSymmetric() {
        return false;
    }

    /**
     * A potential p under which every edge has one that leads back at the same reduced cost, c(u, v) + p(u) − p(v), if one is known. It lies
     * between 0 and the greatest cost of an edge. Reduced costs have the same least-cost paths as the true ones.
     */
    default Optional<IntToDoubleFunction> symmetricPotential() {
        return Optional.empty();
    }

    /** A cost that no path from one node to another beats. As a heuristic it is consistent. It may be 0. */
    default double lowerBound(int from, int to) {
        return 0;
    }

    default Heuristic lowerBoundTo(int goal) {
        return node -> lowerBound((int) node, goal);
    }

    /** This graph with any irrational costs rounded up, so that paths of equal cost tie exactly in a search. */
    default Graph withExactSums() {
        return this;
    }

    /** The path along some edges, with its true cost. */
    Path path(int[] nodes, int[] actions);

    default boolean hasOneEdgeCost() {
        return minEdgeCost() == maxEdgeCost();
    }
}
