package dev.mazeway.fuzz;

import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.Reads;
import dev.mazeway.format.graph.GraphReads;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Refusal;
import java.util.Arrays;
import java.util.List;

/** Any file gives a graph within the limits, or a refusal. */
public final class GraphFileTarget {
    private static final List<ReadOptions> OPTIONS = Arrays.stream(
                    System.getProperty("argument", "").split(" ", -1))
            .map(Reads::options)
            .toList();

    private GraphFileTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        for (ReadOptions options : OPTIONS) {
            try {
                check(GraphReads.read(input, options));
            } catch (Refusal expected) {
                expected.readings()
                        .forEach(reading ->
                                check(GraphReads.read(input, options.with(Reads.options(reading.options())))));
            }
        }
    }

    private static void check(NamedGraph graph) {
        if (graph.nodeCount() < 1 || graph.edgeCount() > GraphReads.SMALL.edges() || !(graph.minEdgeCost() >= 0)) {
            throw new AssertionError(
                    "A graph of " + graph.edgeCount() + " edges, from the cost " + graph.minEdgeCost());
        }
    }
}
