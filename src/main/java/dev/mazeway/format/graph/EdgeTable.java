package dev.mazeway.format.graph;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Refusal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The nodes and edges as a file gives them, before it is known which column is the cost and which way the edges lead. */
final class EdgeTable {
    private final GraphLimits limits;
    private final NamedGraph.Builder nodes = new NamedGraph.Builder();
    private final List<NamedGraph.@Nullable Node> positions = new ArrayList<>();
    private final IntArrayList ends = new IntArrayList();
    private final IntArrayList lines = new IntArrayList();
    private final List<@Nullable Boolean> ownDirections = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();
    private long numberCount;

    /** What the file says of the edges that have no direction of their own. */
    private @Nullable Boolean isDirected;

    EdgeTable(GraphLimits limits) {
        this.limits = limits;
    }

    static Refusal refusal(int line, String fault) {
        return Refusal.invalidGraph("Line " + line + " " + fault);
    }

    int addNode(@Nullable String name, int line) {
        if (name == null || name.isEmpty()) {
            throw refusal(line, "lacks the name of a node. An edge needs both its ends.");
        }
        if (name.length() > NamedGraph.MAX_NAME_LENGTH) {
            throw refusal(line, "has a name of more than " + NamedGraph.MAX_NAME_LENGTH + " characters.");
        }
        int node = nodes.node(composed(name));
        if (node == positions.size()) {
            positions.add(null);
            checkSize();
        }
        return node;
    }

    /** Some programs write é as two characters, which would make a second node that looks the same. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    void place(String name, double x, double y, int line) {
        int node = addNode(name, line);
        if (Double.isFinite(x) && Double.isFinite(y)) {
            NamedGraph.Node placed = new NamedGraph.Node(composed(name), null, x, y);
            NamedGraph.Node earlier = positions.set(node, placed);
            if (earlier != null && !earlier.equals(placed)) {
                throw refusal(
                        line,
                        "gives the node " + Refusal.quote(name)
                                + " a second position. Give each node an id of its own.");
            }
            nodes.node(placed);
        }
    }

    void addEdge(@Nullable String from, @Nullable String to, @Nullable Boolean ownDirection, int line) {
        ends.add(addNode(from, line), addNode(to, line));
        lines.add(line);
        ownDirections.add(ownDirection);
        checkSize();
    }

    Column addColumn(Column column) {
        columns.add(column);
        limits.checkColumns(columns.size());
        return column;
    }

    /** Fills a cell of the last edge. */
    void set(Column column, String text) {
        numberCount += column.set(edgeCount() - 1, text, line(edgeCount() - 1));
    }

    private void checkSize() {
        limits.check(nodeCount(), edgeCount(), numberCount);
    }

    void setDirected(@Nullable Boolean isDirected) {
        this.isDirected = isDirected;
    }

    @Nullable
    Boolean isDirected() {
        return isDirected;
    }

    @Nullable
    Boolean ownDirection(int edge) {
        return ownDirections.get(edge);
    }

    int nodeCount() {
        return positions.size();
    }

    int edgeCount() {
        return lines.size();
    }

    int from(int edge) {
        return ends.get(2 * edge);
    }

    int to(int edge) {
        return ends.get(2 * edge + 1);
    }

    int line(int edge) {
        return lines.get(edge);
    }

    List<Column> columns() {
        return columns;
    }

    boolean hasPositions() {
        return positions.stream().anyMatch(Objects::nonNull);
    }

    /** The length of the straight line between an edge's ends. */
    double length(int edge) {
        NamedGraph.Node from = positions.get(from(edge));
        NamedGraph.Node to = positions.get(to(edge));
        if (from == null || to == null) {
            throw refusal(line(edge), "has an edge with an end whose coordinates the file does not give.");
        }
        return Math.hypot(
                requireNonNull(from.x()) - requireNonNull(to.x()), requireNonNull(from.y()) - requireNonNull(to.y()));
    }

    /** It has the nodes and no edges. Only one graph can be built with it. */
    NamedGraph.Builder builder() {
        return nodes;
    }
}
