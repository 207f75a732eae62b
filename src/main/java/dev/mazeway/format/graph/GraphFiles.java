package dev.mazeway.format.graph;

import dev.mazeway.format.MapFile;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.Readings;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Reads a graph file in whichever format it is. It goes by the content, never by a name or a media type. */
public final class GraphFiles {
    /** A table with all that was open decided. Readings are tried only this far, since building the graph cannot be ambiguous. */
    private record Decided(EdgeTable table, double[] costs, EdgeDirections directions) {}

    private final MapFile file;
    private final String text;
    private final GraphLimits limits;

    /** Most readings differ only in costs and directions, and so can share the last table. */
    private final Map<ReadOptions, EdgeTable> lastTable = new HashMap<>();

    private GraphFiles(MapFile file, GraphLimits limits) {
        this.file = file;
        this.text = file.asText()
                .orElseThrow(
                        () -> Refusal.invalidGraph("The file is not UTF-8 text. Save it with the encoding UTF-8."));
        this.limits = limits;
    }

    public static NamedGraph read(MapFile file, ReadOptions options, GraphLimits limits) {
        refuseUnread(file);
        try {
            GraphFiles reader = new GraphFiles(file, limits);
            return reader.build(Readings.read(reader::decide, options, Math.max(1, file.content().length / 4)));
        } catch (Refusal refusal) {
            // The code that is shared with the readers of mazes refuses in their name.
            throw refusal.code() == Refusal.Code.INVALID_MAZE ? Refusal.invalidGraph(refusal.detail()) : refusal;
        }
    }

    /** Refuses a file whose first bytes show a format that is not read. */
    public static void refuseUnread(MapFile file) {
        UnreadGraphFormats.adviceOn(file).ifPresent(advice -> {
            throw Refusal.invalidGraph(advice);
        });
    }

    /** Whether a file is a JSON object with none of the fields by which other programs' graphs are known. */
    public static boolean mayBeRequest(MapFile file) {
        return file.head().startsWith("{") && !RouteGraph.isForeignJson(file);
    }

    private Decided decide(ReadOptions given) {
        ReadOptions options = RouteGraph.fits(file)
                ? ReadOptions.of(Option.COST_COLUMN, EdgeCosts.COORDINATES).with(given)
                : given;
        EdgeTable table = table(ReadOptions.NONE
                .with(Option.SKIP_ROWS, options.get(Option.SKIP_ROWS).orElse(null))
                .with(Option.SKIP_COLUMNS, options.get(Option.SKIP_COLUMNS).orElse(null))
                .with(Option.NO_EDGE, options.get(Option.NO_EDGE).orElse(null)));
        if (table.nodeCount() == 0) {
            throw Refusal.invalidGraph("The file has no nodes and no edges. " + UnreadGraphFormats.WHAT_IS_READ);
        }
        options.get(Option.DIRECTED).ifPresent(isDirected -> EdgeDirections.refuseContradiction(table, isDirected));
        double[] costs = new EdgeCosts(table).read(options);
        return new Decided(table, costs, EdgeDirections.of(table, costs, options));
    }

    private EdgeTable table(ReadOptions options) {
        lastTable.keySet().retainAll(Set.of(options));
        return lastTable.computeIfAbsent(options, this::parse);
    }

    private EdgeTable parse(ReadOptions options) {
        if (RouteGraph.fits(file)) {
            options.allowOnly("a route graph");
            return RouteGraph.read(text, limits);
        }
        if (GraphMl.fits(file)) {
            options.allowOnly("GraphML");
            return GraphMl.read(text, limits);
        }
        if (Dimacs.fits(text)) {
            options.allowOnly("a DIMACS file");
            return Dimacs.read(text, limits);
        }
        Rows all = Rows.of(text, options.get(Option.SKIP_ROWS).orElse(0), limits.size());
        int columnsToSkip = options.get(Option.SKIP_COLUMNS).orElse(0);
        boolean beginsAtFirstRow = options.has(Option.SKIP_ROWS)
                || AdjacencyMatrix.of(all).isPresent()
                || (columnsToSkip > 0 && RowLabels.mayLackCorner(all));
        Rows rows = (beginsAtFirstRow ? all : Preamble.drop(all)).withoutColumns(columnsToSkip);
        return AdjacencyMatrix.of(rows)
                .map(matrix -> matrix.read(options, limits))
                .orElseGet(() -> EdgeList.read(rows, options, limits));
    }

    private NamedGraph build(Decided decided) {
        EdgeTable table = decided.table();
        NamedGraph.Builder builder = table.builder();
        boolean isDirected = decided.directions().isGraphDirected();
        int edgeCount = table.edgeCount();
        for (int edge = 0; edge < table.edgeCount(); edge++) {
            builder.addEdge(table.from(edge), table.to(edge), decided.costs()[edge], null);
            if (isDirected && !decided.directions().isOneWay(edge)) {
                limits.check(table.nodeCount(), ++edgeCount, 0);
                builder.addEdge(table.to(edge), table.from(edge), decided.costs()[edge], null);
            }
        }
        return builder.build(isDirected);
    }
}
