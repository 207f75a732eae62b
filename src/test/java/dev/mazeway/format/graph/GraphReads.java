package dev.mazeway.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.mazeway.format.MapFile;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.Reads;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Refusal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads graph files with options as a query string gives them, and writes the result as text. */
public final class GraphReads {
    public static final GraphLimits SMALL = new GraphLimits(200, Reads.SMALL);

    private GraphReads() {}

    public static NamedGraph read(byte[] file, ReadOptions options) {
        return GraphFiles.read(new MapFile("", file), options, SMALL);
    }

    /** In a file, ~ ends a line. */
    static String read(String file, String query) {
        return describe(read(bytes(file), Reads.options(query)));
    }

    /** The graphs of the readings that a file's refusal offers, each of which must be accepted. */
    static List<String> offered(String file, String query) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> read(file, query));
        assertThat(refusal).as("a refusal").isNotNull();
        assertThat(refusal.code()).isEqualTo(Refusal.Code.INVALID_GRAPH);
        return refusal.readings().stream()
                .map(reading ->
                        describe(read(bytes(file), Reads.options(query).with(Reads.options(reading.options())))))
                .toList();
    }

    private static byte[] bytes(String file) {
        return file.replace('~', '\n').getBytes(UTF_8);
    }

    /** {@code A>B:2.5} leads one way, and {@code A-B:1} both ways. */
    private static String describe(NamedGraph graph) {
        return IntStream.range(0, graph.edgeCount())
                .mapToObj(graph::edge)
                .map(edge -> graph.name(edge.from()) + (graph.isDirected() ? ">" : "-") + graph.name(edge.to()) + ":"
                        + Double.toString(edge.cost()).replaceAll("\\.0$", ""))
                .collect(Collectors.joining(" "));
    }
}
