package dev.mazeway.graph;

import dev.mazeway.search.SearchContext;
import java.util.Arrays;

/** Goals that are each reached at one node alone. */
public record NodeGoals(Graph graph, int[] nodes) implements Goals {
    @Override
    public int count() {
        return nodes.length;
    }

    @Override
    public Goals range(int from, int to) {
        return new NodeGoals(graph, Arrays.copyOfRange(nodes, from, to));
    }

    @Override
    public int diameter() {
        return 0;
    }

    @Override
    public int stepsOutside(int goal, int node) {
        return nodes[goal] == node ? 0 : 1;
    }

    @Override
    public int[] zone(int goal) {
        return graph.isOpen(nodes[goal]) ? new int[] {nodes[goal]} : new int[0];
    }

    @Override
    public NodeSet ends(SearchContext context) {
        return new NodeSet(Arrays.stream(nodes).filter(graph::isOpen).distinct().toArray());
    }
}
