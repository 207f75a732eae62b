package dev.mazeway.api.reply;

import dev.mazeway.api.request.graph.SentGraph;
import dev.mazeway.graph.NamedGraph;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A graph that the server keeps.
 *
 * @param graphId The id to use in requests. It is a hash of the graph, and so the same on every server.
 * @param directed Whether each edge leads one way.
 * @param nodeCount The number of nodes.
 * @param edgeCount The number of edges.
 * @param graph The request fields that send this graph again, after a `graph_not_found`.
 */
public record KeptGraphReply(
        String graphId,
        boolean directed,
        int nodeCount,
        int edgeCount,
        @Nullable SentGraph graph) {
    /**
     * The graphs that are always there.
     *
     * @param graphs The examples and the server's catalog, by name. None has the field `graph`.
     */
    public record GraphListReply(List<KeptGraphReply> graphs) {}

    public static KeptGraphReply of(String id, NamedGraph graph, boolean withGraph) {
        return new KeptGraphReply(
                id, graph.isDirected(), graph.nodeCount(), graph.edgeCount(), withGraph ? SentGraph.of(graph) : null);
    }
}
