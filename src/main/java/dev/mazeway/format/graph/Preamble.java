package dev.mazeway.format.graph;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Option;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The lines above a table that are unlike its rows. Counts are dropped, and anything else is asked about. */
final class Preamble {
    private Preamble() {}

    static Rows drop(Rows rows) {
        List<Row> above = rows.head().subList(0, length(rows.head()));
        Rows below = rows.withoutFirst(above.size());
        if (above.isEmpty() || areCounts(above, below)) {
            return below;
        }
        List<Candidate> candidates = new ArrayList<>();
        above.forEach(row -> candidates.add(0, skipping(row)));
        if (RowLabels.mayLackCorner(rows)) {
            throw new Ambiguity(
                    Refusal.invalidGraph("Line " + rows.first().line() + " ("
                                    + rows.first().quoted()
                                    + ") has one field less than the rows below it, so these may begin with labels.")
                            .advising("Give skipColumns or skipRows."),
                    Ambiguity.concat(List.of(RowLabels.SKIPPING), candidates));
        }
        if (below.head().stream().flatMap(row -> row.cells().stream()).noneMatch(Row::isNumber)
                && Header.of(below.first()).isEmpty()) {
            // Without numbers, the first row below a title cannot be told from a header.
            candidates.add(1, skipping(below.first()));
        }
        throw ask(rows.first(), "is unlike the rows below it, so it may be a title or counts.", candidates);
    }

    /** The rows above a header that names the ends or, if there is none, above the first row of the usual width. */
    private static int length(List<Row> head) {
        List<Integer> widths = head.stream()
                .map(row -> row.filled().size() < 2 ? 0 : row.width())
                .toList();
        int usual = widths.stream()
                .max(Comparator.<Integer>comparingInt(width -> width == 0 ? 0 : Collections.frequency(widths, width))
                        .thenComparing(Comparator.naturalOrder()))
                .orElseThrow();
        return IntStream.range(0, head.size())
                .filter(row -> head.get(row).width() >= usual
                        && Header.of(head.get(row)).isPresent())
                .findFirst()
                .orElse(widths.indexOf(usual));
    }

    private static boolean areCounts(List<Row> above, Rows below) {
        List<Integer> last = above.get(above.size() - 1).wholeNumbers();
        return above.stream()
                        .allMatch(row -> !row.wholeNumbers().isEmpty()
                                && row.filled().size() < below.first().width())
                && last.get(last.size() - 1) == below.count();
    }

    /** A question about the first row. The last reading takes that row for an edge. */
    static Ambiguity ask(Row first, String doubt, List<Candidate> likelier) {
        return new Ambiguity(
                Refusal.invalidGraph("Line " + first.line() + " (" + first.quoted() + ") " + doubt)
                        .advising("Give skipRows."),
                Ambiguity.concat(likelier, List.of(Candidate.of("The first row is an edge.", Option.SKIP_ROWS, 0))));
    }

    static Candidate skipping(Row last) {
        return Candidate.of("The graph begins below line " + last.line() + ".", Option.SKIP_ROWS, last.line());
    }
}
