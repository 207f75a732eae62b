package dev.mazeway.graph;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.StepConsumer;
import dev.mazeway.search.memory.LongDeque;
import java.util.BitSet;

/** A flood fill, for work that asks which nodes can be reached and not at what cost. */
public final class Flood {
    private Flood() {}

    /** The sources, and the nodes that have a path from them or to them. */
    public static BitSet fill(Graph graph, Dijkstra.Way way, int[] sources, SearchContext context) {
        BitSet nodes = new BitSet(graph.nodeCount());
        context.runScoped(() -> {
            LongDeque waiting = context.newDeque();
            StepConsumer visit = (next, action, cost) -> {
                if (!nodes.get((int) next)) {
                    nodes.set((int) next);
                    waiting.addLast(next);
                }
            };
            for (int source : sources) {
                nodes.set(source);
                waiting.addLast(source);
            }
            while (!waiting.isEmpty()) {
                context.countWork(1);
                way.forEachEdge(graph, (int) waiting.removeFirst(), visit);
            }
        });
        return nodes;
    }
}
