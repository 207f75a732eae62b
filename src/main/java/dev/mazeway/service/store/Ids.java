package dev.mazeway.service.store;

import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.Topology;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names a maze or a graph by its content, so that every server gives it the same id. */
final class Ids {
    /** 128 bits: nobody can guess another caller's id, or find two mazes that share one. */
    private static final int ID_BYTES = 16;

    private Ids() {}

    static String of(Maze maze) {

        MessageDigest digest = sha256();
        String head = String.join(
                " ",
                String.valueOf(maze.dialect()),
                maze.offset().toString(),
                maze.width() + "x" + maze.height(),
                maze.palette().size() + "\n");
        digest.update(head.getBytes(StandardCharsets.UTF_8));
        for (Tile tile : maze.palette()) {
            String line = codePoints(tile.symbol()) + " " + Double.toHexString(tile.cost()) + " " + tile.role() + " "
                    + tile.exits()
                    + (tile.walls() == 0 && tile.faces() == 0 ? "" : " " + tile.walls() + " " + tile.faces())
                    + describe(tile.base()) + "\n";
            digest.update(line.getBytes(StandardCharsets.UTF_8));
        }
        ByteBuffer row = ByteBuffer.allocate(Double.BYTES * maze.width());
        for (int first = 0; first < maze.cellCount(); first += maze.width()) {
            row.clear();
            if (maze.hasCellCosts()) {
                IntStream.range(first, first + maze.width()).forEach(cell -> row.putDouble(maze.cost(cell)));
            } else {
                row.asCharBuffer().put(maze.cells().tiles(), first, maze.width());
                row.position(Character.BYTES * maze.width());
            }
            digest.update(row.flip());
        }
        describeShape(maze).forEach(line -> digest.update((line + "\n").getBytes(StandardCharsets.UTF_8)));
        return HexFormat.of().formatHex(digest.digest(), 0, ID_BYTES);
    }

    /** Each number and text has a fixed or a stated length, so no two graphs give the same bytes. */
    static String of(NamedGraph graph) {
        MessageDigest digest = sha256();
        try (DataOutputStream out = new DataOutputStream(
                new BufferedOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest)))) {
            out.writeUTF("graph " + graph.isDirected() + " " + graph.nodeCount());
            for (int number = 0; number < graph.nodeCount(); number++) {
                NamedGraph.Node node = graph.node(number);
                out.writeUTF(node.name());
                for (Double value : Arrays.asList(node.h(), node.x(), node.y())) {
                    // Adding 0 turns -0 into 0.
                    out.writeDouble(value == null ? Double.NaN : value + 0);
                }
            }
            for (int number = 0; number < graph.edgeCount(); number++) {
                NamedGraph.Edge edge = graph.edge(number);
                out.writeInt(edge.from());
                out.writeInt(edge.to());
                out.writeDouble(edge.cost() + 0);
                out.writeUTF(Objects.requireNonNullElse(edge.action(), ""));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return HexFormat.of().formatHex(digest.digest(), 0, ID_BYTES);
    }

    private static String describe(Tile.@Nullable Base base) {
        return base == null
                ? ""
                : " on " + codePoints(base.symbol()) + " " + Double.toHexString(base.cost()) + " "
                        + Double.toHexString(base.addedCost());
    }

    /** It is empty for plain squares, whose ids must stay as they were released. */
    private static Stream<String> describeShape(Maze maze) {
        Topology topology = maze.topology();
        return Stream.of(
                        Stream.ofNullable(topology.wrap()).map(wrap -> "wrap " + wrap),
                        Stream.ofNullable(topology.hex()).map(hex -> "hex " + hex),
                        topology.links().stream()
                                .map(link -> "link " + link.from().cellIn(maze) + " "
                                        + link.to().cellIn(maze) + " " + Double.toHexString(link.cost()) + " "
                                        + link.oneWay() + " " + codePoints(link.action())),
                        maze.places().entrySet().stream()
                                .map(place ->
                                        "place " + place.getValue().cellIn(maze) + " " + codePoints(place.getKey())))
                .flatMap(Function.identity());
    }

    private static List<Integer> codePoints(String text) {
        return text.codePoints().boxed().toList();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
