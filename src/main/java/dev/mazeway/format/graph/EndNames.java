package dev.mazeway.format.graph;

import dev.mazeway.maze.Refusal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the names at the ends of an edge list's rows, and refuses those that are unlikely to be the nodes that were meant. */
final class EndNames {
    /** An arrow between two names, or a cell of a maze. */
    private static final Pattern NO_NAME = Pattern.compile("[-<>=:|.#→]++");

    private static final Predicate<String> IS_INTEGER =
            Pattern.compile("-?\\d++").asMatchPredicate();
    private static final Predicate<String> IS_WHOLE_FLOAT =
            Pattern.compile("-?\\d++\\.0").asMatchPredicate();

    private final Rows rows;
    private final Header header;

    /** Whether each end has only integers, or only whole floats, as pandas writes a column that once had a gap. */
    private final boolean areEndsWhole;

    /** The integers that some name writes as a float. */
    private final Set<String> floats = new HashSet<>();

    private boolean hasMarkedName;
    private boolean isTextBeforeNumbers = true;
    private boolean areNumbersBeforeText = true;

    EndNames(Rows rows, Header header) {
        this.rows = rows;
        this.header = header;
        List<Row> sample = rows.first().equals(header.names()) ? rows.belowFirst() : rows.head();
        this.areEndsWhole = IntStream.of(header.from(), header.to())
                .allMatch(end -> Stream.of(IS_INTEGER, IS_WHOLE_FLOAT)
                        .anyMatch(form -> sample.stream().allMatch(row -> form.test(row.cell(end)))));
    }

    String read(Row row, int column) {
        String name = row.cell(column);
        if (NO_NAME.matcher(name).matches()) {
            throw EdgeTable.refusal(
                    row.line(),
                    "has " + Refusal.quote(name) + " where a name belongs. Write an edge as A,B. "
                            + UnreadGraphFormats.WHAT_IS_READ);
        }
        hasMarkedName |= DataLines.isMarkedName(name);
        isTextBeforeNumbers = isTextBeforeNumbers && Row.isNumber(name) == (column == header.to());
        areNumbersBeforeText = areNumbersBeforeText && Row.isNumber(name) == (column == header.from());
        if (name.endsWith(".0") && IS_WHOLE_FLOAT.test(name)) {
            String integer = name.substring(0, name.length() - 2);
            if (areEndsWhole) {
                return integer;
            }
            floats.add(integer);
        }
        return name;
    }

    /** Judges the names once all are read into a table. */
    void check(EdgeTable table) {
        int doubtfulLine = rows.source().lines().doubtfulLine();
        if (hasMarkedName && doubtfulLine > 0) {
            throw EdgeTable.refusal(
                    doubtfulLine,
                    "may be a comment or an edge, since names of nodes begin with # or % too. "
                            + "Put quotes around its first name, or a blank after the mark of a comment.");
        }
        if ((isTextBeforeNumbers || areNumbersBeforeText) && table.edgeCount() > 0 && !header.namesEnds()) {
            throw EdgeTable.refusal(
                    table.line(0),
                    "and all below it have a name beside a number, where an edge has two names. "
                            + "Write an edge as A,B,4, with each end in a column of its own. "
                            + "If the numbers are nodes, name the columns in a header such as from,to.");
        }
        if (!floats.isEmpty()) {
            rows.forEach(this::refuseSecondSpelling);
        }
    }

    private void refuseSecondSpelling(Row row) {
        for (String name : List.of(row.cell(header.from()), row.cell(header.to()))) {
            if (floats.contains(name) && !row.equals(header.names())) {
                throw EdgeTable.refusal(
                        row.line(),
                        "has the node " + Refusal.quote(name) + ", but the file also has " + Refusal.quote(name + ".0")
                                + ". Write one node in one way, or rename one of two.");
            }
        }
    }
}
