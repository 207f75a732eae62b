package dev.mazeway.format.graph;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Option;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells whether a table's first column labels its rows, as an id or the index of R and pandas does, and so holds no nodes. */
final class RowLabels {
    static final Candidate SKIPPING = Candidate.of("The first column only labels the rows.", Option.SKIP_COLUMNS, 1);

    /** Among so many edges, even those of a large graph have ends in common. */
    private static final int ROWS_COMPARED = 10_000;

    private RowLabels() {}

    static Ambiguity ask(Candidate skipping) {
        return new Ambiguity(
                Refusal.invalidGraph("The first column may only label the rows, as an id does.")
                        .advising("Give skipColumns."),
                List.of(skipping, Candidate.of("Every column is part of the graph.", Option.SKIP_COLUMNS, 0)));
    }

    /** Whether the rows' first cells count up from 0 or 1. */
    static boolean areCounted(List<Row> rows) {
        List<String> labels = column(rows, 0);
        return counts(labels, "", 0) || counts(labels, "", 1);
    }

    /** Whether these are the names that R and pandas give to columns that have none. */
    static boolean areDefaultNames(List<String> names) {
        return counts(names, "V", 1) || counts(names, "X", 1) || counts(names, "", 0);
    }

    private static boolean counts(List<String> labels, String prefix, int first) {
        return !labels.isEmpty()
                && IntStream.range(0, labels.size())
                        .allMatch(at -> labels.get(at).equals(prefix + (first + at)));
    }

    /** Whether the first row is a header with an empty cell above the labels, as in the CSV of R and pandas. */
    static boolean haveEmptyCorner(Rows rows) {
        List<String> cells = rows.first().filled();
        return cells.size() > 2
                && cells.get(0).isEmpty()
                && (areDefaultNames(cells.subList(1, cells.size()))
                        || (areCounted(rows.belowFirst()) && cells.stream().noneMatch(Row::isNumber)));
    }

    /** Whether the names to the right of an empty corner begin like those below it. */
    static boolean repeatColumnLabels(Rows rows) {
        Row first = rows.first();
        return rows.head().size() > 2
                && first.cell(0).isEmpty()
                && IntStream.of(1, 2)
                        .allMatch(at -> Row.isText(first.cell(at))
                                && first.cell(at).equals(rows.head().get(at).cell(0)));
    }

    /** Whether the first row may be a header with no cell above the labels, as R's write.table has it. */
    static boolean mayLackCorner(Rows rows) {
        Row first = rows.first();
        List<Row> below = rows.belowFirst();
        return first.width() > 1
                && !below.isEmpty()
                && below.stream().allMatch(row -> row.width() == first.width() + 1)
                && areDistinct(column(below, 0))
                && (Header.of(first).isPresent()
                        || areDefaultNames(first.cells())
                        || (areCounted(below) && first.cells().stream().allMatch(Row::isText)));
    }

    /** Whether the first column of an edge list has no value twice, and the next two look more like the ends. */
    static boolean mayBeIds(Rows rows, Header header) {
        List<Row> head = rows.first().equals(header.names()) ? rows.belowFirst() : rows.head();
        int width = rows.first().filled().size();
        if (width < 3 || head.isEmpty() || !areDistinct(column(head, 0))) {
            return false;
        }
        List<Row> sample = new ArrayList<>();
        rows.forEach(row -> {
            if (row.line() >= head.get(0).line() && sample.size() < ROWS_COMPARED) {
                sample.add(new Row(row.line(), List.of(row.cell(0), row.cell(1), row.cell(2))));
            }
        });
        List<String> first = column(sample, 0);
        Set<String> second = new HashSet<>(column(sample, 1));
        List<String> third = column(sample, 2);
        if (!areDistinct(first) || first.contains("") || third.contains("")) {
            return false;
        }
        boolean shareNames = !Collections.disjoint(second, third);
        if (Collections.disjoint(second, first)) {
            return shareNames || third.stream().allMatch(cell -> Character.isLetter(cell.charAt(0)));
        }
        // Ids may equal the numbers of nodes. But if each row goes on from the one before, it is a path with costs.
        boolean isPath = IntStream.range(1, sample.size())
                .allMatch(row -> first.get(row).equals(sample.get(row - 1).cell(1)));
        return shareNames && areCounted(sample) && (width > 3 || header.isGiven() || !isPath);
    }

    private static boolean areDistinct(List<String> cells) {
        return new HashSet<>(cells).size() == cells.size();
    }

    private static List<String> column(List<Row> rows, int column) {
        return rows.stream().map(row -> row.cell(column)).toList();
    }
}
