package dev.mazeway.format.graph;

import com.carrotsearch.hppc.BitMixer;
import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.maze.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which edges lead one way.
 *
 * @param byDefault whether an edge without a direction of its own does
 */
record EdgeDirections(EdgeTable table, boolean byDefault) {
    private static final Set<String> ONE_WAY = Set.of("true", "1", "1.0", "yes", "y", "t", "directed");
    private static final Set<String> BOTH_WAYS = Set.of("false", "0", "0.0", "no", "n", "f", "undirected");

    static EdgeDirections of(EdgeTable table, double[] costs, ReadOptions options) {
        int[] open = IntStream.range(0, table.edgeCount())
                .filter(edge -> table.ownDirection(edge) == null)
                .toArray();
        Optional<Boolean> said = options.get(Option.DIRECTED).or(() -> Optional.ofNullable(table.isDirected()));
        if (said.isEmpty() && !haveEqualOnesBack(open, table, costs)) {
            throw new Ambiguity(
                    Refusal.invalidGraph("The file does not say whether its edges lead one way or both ways.")
                            .advising("Give directed."),
                    List.of(
                            Candidate.of("Each edge leads both ways.", Option.DIRECTED, false),
                            Candidate.of("Each edge leads one way.", Option.DIRECTED, true)));
        }
        return new EdgeDirections(table, said.orElse(true));
    }

    /** Refuses the option where it would be ignored, because every edge has a direction of its own and some have the other. */
    static void refuseContradiction(EdgeTable table, boolean given) {
        if (IntStream.range(0, table.edgeCount()).allMatch(edge -> table.ownDirection(edge) != null)
                && IntStream.range(0, table.edgeCount())
                        .anyMatch(edge -> Objects.equals(table.ownDirection(edge), !given))) {
            throw Refusal.invalidField(
                    Option.DIRECTED.name(), "contradicts the file, which gives each edge's direction; leave it out");
        }
    }

    /** Whether a cell says that its edge leads one way. An empty one says nothing. */
    static @Nullable Boolean parse(@Nullable String text, int line) {
        if (text == null || text.isEmpty()) {
            return null;
        }
        String word = text.toLowerCase(Locale.ROOT);
        if (!ONE_WAY.contains(word) && !BOTH_WAYS.contains(word)) {
            throw EdgeTable.refusal(
                    line,
                    "has " + Refusal.quote(text) + " for a direction. Write true for one way, or false for both ways.");
        }
        return ONE_WAY.contains(word);
    }

    /** Edges are compared by a hash of 64 bits, which takes a tenth of the memory of a set of them. */
    private static boolean haveEqualOnesBack(int[] edges, EdgeTable table, double[] costs) {
        long[] hashes = Arrays.stream(edges)
                .mapToLong(edge -> hash(table.from(edge), table.to(edge), costs[edge]))
                .sorted()
                .toArray();
        return Arrays.stream(edges)
                .allMatch(
                        edge -> Arrays.binarySearch(hashes, hash(table.to(edge), table.from(edge), costs[edge])) >= 0);
    }

    private static long hash(int from, int to, double cost) {
        return BitMixer.mix64(((long) from << Integer.SIZE) | to) + Double.doubleToLongBits(cost);
    }

    boolean isOneWay(int edge) {
        return Objects.requireNonNullElse(table.ownDirection(edge), byDefault);
    }

    /** One edge that leads one way makes the graph directed. Each of the others then becomes two. */
    boolean isGraphDirected() {
        return table.edgeCount() == 0
                ? byDefault
                : IntStream.range(0, table.edgeCount()).anyMatch(this::isOneWay);
    }
}
