package dev.mazeway.bench.road;

import dev.mazeway.graph.NamedGraph;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** A road network from a gzipped DIMACS file, whose nodes are numbered from 0. */
public record Roads(int nodeCount, List<Arc> arcs) {
    record Arc(int from, int to, double cost) {}

    public static Roads read(String file) throws IOException {
        try (InputStream unzipped = new GZIPInputStream(Files.newInputStream(Path.of(file)))) {
            List<Arc> arcs = new String(unzipped.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("a "))
                    .map(line -> line.split(" "))
                    .map(words -> new Arc(
                            Integer.parseInt(words[1]), Integer.parseInt(words[2]), Double.parseDouble(words[3])))
                    .toList();
            return new Roads(
                    1
                            + arcs.stream()
                                    .mapToInt(arc -> Math.max(arc.from, arc.to))
                                    .max()
                                    .orElseThrow(),
                    arcs);
        }
    }

    public NamedGraph toGraph() {
        NamedGraph.Builder builder = new NamedGraph.Builder();
        IntStream.range(0, nodeCount).forEach(node -> builder.node(Integer.toString(node)));
        arcs.forEach(arc -> builder.addEdge(arc.from, arc.to, arc.cost, null));
        return builder.build(true);
    }

    /** The same random nodes in every run. */
    int[] sample(int count, long seed) {
        return new Random(seed).ints(0, nodeCount).distinct().limit(count).toArray();
    }
}
