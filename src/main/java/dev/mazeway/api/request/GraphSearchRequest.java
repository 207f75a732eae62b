package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.world.GraphWorld;
import dev.mazeway.solve.world.World;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A graph with named nodes, and a question about it.
 *
 * @param directed Required. If true, each edge leads one way. If false, it leads both ways.
 * @param edges The edges. A node's successors are generated in this order. Loops and parallel edges are allowed.
 * @param nodes The nodes that have an estimate or a position, or that have no edges. Without estimates, h is 0.
 * @param start The name of the node at which the path begins.
 * @param starts Several starts, in place of `start`.
 * @param goal The name of the node at which the path ends.
 * @param goals Several goals, in place of `goal`. The path ends at any one of them.
 */
public record GraphSearchRequest(
        @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
        Boolean directed,

        @Nullable List<GraphEdge> edges,
        @Nullable List<GraphNode> nodes,
        @Nullable String start,
        @Nullable List<String> starts,
        @Nullable String goal,
        @Nullable List<String> goals,
        @JsonUnwrapped @Valid StrategyFields strategy,
        @JsonUnwrapped @Valid OutputFields output) {
    /** A reply may repeat a name many thousands of times. */
    private static final int MAX_NAME_LENGTH = 1000;

    /** No sum of such numbers overflows. */
    private static final double MAX_NUMBER = 1e100;

    /** The lists are checked here, and only up to the first fault: a validator would list thousands. */
    public NamedGraph toGraph() {
        if (directed == null) {
            throw Refusal.invalidField("directed", "is required: true if each edge leads one way, false if both ways");
        }
        NamedGraph.Builder builder = new NamedGraph.Builder();
        List<GraphNode> listed = requireNonNullElse(nodes, List.of());
        for (int i = 0; i < listed.size(); i++) {
            if (builder.node(name(listed.get(i).name(), "nodes", i, "name")) != i) {
                throw Refusal.invalidField(
                        "nodes[" + i + "].name",
                        Refusal.quote(String.valueOf(listed.get(i).name())) + " is listed twice; keep one");
            }
        }
        for (int i = 0; edges != null && i < edges.size(); i++) {
            GraphEdge edge = edges.get(i);
            int from = builder.node(name(edge.from(), "edges", i, "from"));
            int to = builder.node(name(edge.to(), "edges", i, "to"));
            double cost = number(requireNonNullElse(edge.cost(), 1.0), "edges", i, "cost");
            String action = edge.action() == null ? null : name(edge.action(), "edges", i, "action");
            builder.addEdge(from, to, cost, action);
            if (!directed && from != to) {
                builder.addEdge(to, from, cost, action);
            }
        }
        return builder.build();
    }

    /** The graph with its estimates. The listed nodes have the first numbers, in their order. */
    public World.Factory toWorld(NamedGraph graph) {
        if (nodes == null || nodes.stream().allMatch(node -> node.h() == null)) {
            return GraphWorld.of(graph, null);
        }
        double[] h = new double[graph.nodeCount()];
        Arrays.setAll(h, node -> {
            Double given = node < nodes.size() ? nodes.get(node).h() : null;
            return given == null ? Double.NaN : number(given, "nodes", node, "h");
        });
        return GraphWorld.of(graph, h);
    }

    public Query toQuery(Limits limits) {
        Query path = Query.of(
                Problem.PATH,
                named("start", start, starts, Refusal.Code.NO_START),
                named("goal", goal, goals, Refusal.Code.NO_GOAL));
        return new Query(
                path.locations(),
                path.agent(),
                path.objective(),
                strategy.toStrategy(MazeSearchFields.NONE),
                output.toOutput(MazeSearchFields.NONE, limits));
    }

    private static List<Location.Named> named(
            String field, @Nullable String one, @Nullable List<String> many, Refusal.Code ifNone) {
        List<String> names = EndFields.oneOrMany(field, one, many);
        if (names.isEmpty()) {
            throw ifNone.because("There is no %s. Give a node's name in the field %1$s.".formatted(field));
        }
        return names.stream().map(Location.Named::new).toList();
    }

    private static String name(@Nullable String name, String list, int index, String field) {
        if (name == null || name.length() > MAX_NAME_LENGTH) {
            throw Refusal.invalidField(
                    list + "[" + index + "]." + field,
                    name == null ? "is required" : "may have at most " + MAX_NAME_LENGTH + " characters");
        }
        return name;
    }

    private static double number(double number, String list, int index, String field) {
        if (number < 0 || number > MAX_NUMBER) {
            throw Refusal.invalidField(list + "[" + index + "]." + field, "must lie between 0 and 1e100");
        }
        return number;
    }
}
