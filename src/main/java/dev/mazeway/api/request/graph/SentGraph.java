package dev.mazeway.api.request.graph;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.api.json.SentNumber;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.admission.RequestResources;
import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A graph. Its nodes are in the order of `nodes`, and then of their first mention in `edges`.
 *
 * @param directed If true, each edge leads one way. If false, it leads both ways. It is required with `edges` or `nodes`, and with
 *     a file that does not say.
 * @param edges The edges. A node's successors are generated in this order. Loops and parallel edges are allowed.
 * @param nodes The nodes that have an estimate or a position, or that have no edges. Without estimates, h is 0.
 */
public record SentGraph(
        @Nullable Boolean directed,
        @Nullable List<GraphEdge> edges,
        @Nullable List<GraphNode> nodes) {
    /** What an edge or a node takes as an object of the request. */
    private static final int BYTES_PER_ENTRY = 170;

    /** The fields that send a graph again. Their lists are views, so a large graph is not copied. */
    public static SentGraph of(NamedGraph graph) {
        return new SentGraph(
                graph.isDirected(),
                view(graph.edgeCount(), number -> {
                    NamedGraph.Edge edge = graph.edge(number);
                    return new GraphEdge(
                            graph.name(edge.from()), graph.name(edge.to()), new SentNumber(edge.cost()), edge.action());
                }),
                view(graph.nodeCount(), number -> {
                    NamedGraph.Node node = graph.node(number);
                    return new GraphNode(node.name(), node.h(), node.x(), node.y());
                }));
    }

    private static <T> List<T> view(int size, IntFunction<T> entry) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return entry.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    public boolean hasFields() {
        return directed != null || edges != null || nodes != null;
    }

    public NamedGraph read(RequestResources resources) {
        NamedGraph graph = toGraph();
        long entries = (long) graph.edgeCount() + (nodes == null ? 0 : nodes.size());
        resources.finishReading(graph.bytes() + BYTES_PER_ENTRY * entries, graph.nodeCount());
        return graph;
    }

    /** The lists are checked here, and only up to the first fault: a validator would list thousands. */
    public NamedGraph toGraph() {
        if (directed == null) {
            throw Refusal.invalidField("directed", "is required: true if each edge leads one way, false if both ways");
        }
        if (edges == null && nodes == null) {
            throw Refusal.invalidField("edges", "a graph needs at least one edge or node");
        }
        NamedGraph.Builder builder = new NamedGraph.Builder();
        addNodes(requireNonNullElse(nodes, List.of()), builder);
        addEdges(requireNonNullElse(edges, List.of()), builder);
        return builder.build(directed);
    }

    private static void addNodes(List<GraphNode> nodes, NamedGraph.Builder builder) {
        for (int i = 0; i < nodes.size(); i++) {
            GraphNode node = nodes.get(i);
            String name = name(node.name(), "nodes", i, "name");
            Double h = node.h() == null ? null : number(node.h(), "nodes", i, "h");
            if (builder.node(new NamedGraph.Node(name, h, node.x(), node.y())) != i) {
                throw Refusal.invalidField("nodes[" + i + "].name", Refusal.quote(name) + " is listed twice; keep one");
            }
        }
    }

    private static void addEdges(List<GraphEdge> edges, NamedGraph.Builder builder) {
        boolean haveCosts = edges.stream()
                .anyMatch(edge -> edge.cost() != null && edge.cost().value() != null);
        for (int i = 0; i < edges.size(); i++) {
            GraphEdge edge = edges.get(i);
            int from = builder.node(name(edge.from(), "edges", i, "from"));
            int to = builder.node(name(edge.to(), "edges", i, "to"));
            Double cost = edge.cost() == null ? null : edge.cost().value();
            if (haveCosts && edge.cost() != null && cost == null) {
                throw Refusal.invalidField(
                        "edges[" + i + "].cost",
                        "is null, which is how JavaScript writes Infinity; give a cost, or leave the edge out");
            }
            String action = edge.action() == null ? null : name(edge.action(), "edges", i, "action");
            builder.addEdge(from, to, number(requireNonNullElse(cost, 1.0), "edges", i, "cost"), action);
        }
    }

    private static String name(@Nullable String name, String list, int index, String field) {
        if (name == null || name.length() > NamedGraph.MAX_NAME_LENGTH) {
            throw Refusal.invalidField(
                    list + "[" + index + "]." + field,
                    name == null ? "is required" : "may have at most " + NamedGraph.MAX_NAME_LENGTH + " characters");
        }
        return name;
    }

    private static double number(double number, String list, int index, String field) {
        if (number < 0 || number > NamedGraph.MAX_COST) {
            throw Refusal.invalidField(list + "[" + index + "]." + field, "must lie between 0 and 1e100");
        }
        return Math.abs(number);
    }
}
