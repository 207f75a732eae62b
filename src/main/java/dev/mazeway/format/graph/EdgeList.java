package dev.mazeway.format.graph;

import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.maze.Refusal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads a table with a row for each edge. */
final class EdgeList {
    private final Rows rows;
    private final Header header;
    private final EdgeTable table;
    private final EndNames names;
    private final int directionColumn;

    /** The names at the first row's ends that no later row has. Those of a header are all among them. */
    private final Set<String> onlyInFirstRow;

    private EdgeList(Rows rows, Header header, GraphLimits limits) {
        this.rows = rows;
        this.header = header;
        this.table = new EdgeTable(limits);
        this.names = new EndNames(rows, header);
        this.directionColumn = header.direction(rows.head());
        this.onlyInFirstRow = new HashSet<>(
                List.of(rows.first().cell(header.from()), rows.first().cell(header.to())));
        boolean hasDecimalCommas = rows.hasDecimalCommas();
        IntStream.range(0, rows.first().width())
                .filter(column -> header.isAttribute(column) && column != directionColumn)
                .forEach(column -> table.addColumn(new Column(header.names().cell(column), column, hasDecimalCommas)));
    }

    static EdgeTable read(Rows rows, ReadOptions options, GraphLimits limits) {
        options.allowOnly("an edge list", Option.SKIP_ROWS, Option.SKIP_COLUMNS);
        if (rows.head().stream().allMatch(row -> row.filled().size() < 2)) {
            throw Refusal.invalidGraph("The rows have no two names between commas, semicolons, tabs or blanks. "
                    + UnreadGraphFormats.WHAT_IS_READ);
        }
        if (RowLabels.repeatColumnLabels(rows)) {
            throw Refusal.invalidGraph(
                    "The file has the labels of a matrix, but is not square. Give each node one row and one column.");
        }
        EdgeList list = new EdgeList(rows, options.is(Option.SKIP_ROWS, 0) ? Header.NONE : headerOf(rows), limits);
        if (!options.has(Option.SKIP_COLUMNS) && list.mayBeginWithIds()) {
            throw RowLabels.ask(RowLabels.SKIPPING);
        }
        rows.forEach(list::add);
        list.names.check(list.table);
        if (!options.has(Option.SKIP_ROWS)) {
            list.askAboutFirstRow();
        }
        return list.table;
    }

    /** A header settles it if it names the ends, or shows that the third column holds no nodes. */
    private boolean mayBeginWithIds() {
        return header.from() == 0
                && !header.namesEnds()
                && directionColumn != 2
                && !EdgeCosts.isCostName(header.names().cell(2))
                && RowLabels.mayBeIds(rows, header);
    }

    private static Header headerOf(Rows rows) {
        Row first = rows.first();
        boolean isHeader = RowLabels.haveEmptyCorner(rows)
                || (hasTextAboveNumbers(rows) && first.cells().stream().noneMatch(Row::isNumber));
        return Header.of(first)
                .or(() -> Optional.of(first).filter(row -> isHeader).map(Header::byPosition))
                .or(() -> Header.of(rows.comment())
                        .filter(commented -> commented.names().width() == first.width()))
                .orElse(Header.NONE);
    }

    private static boolean hasTextAboveNumbers(Rows rows) {
        List<Row> below = rows.belowFirst();
        return IntStream.range(0, rows.first().width())
                .anyMatch(column -> Row.isText(rows.first().cell(column))
                        && 2
                                        * below.stream()
                                                .filter(row -> Row.isNumber(row.cell(column)))
                                                .count()
                                > below.size());
    }

    private void add(Row row) {
        Row first = rows.first();
        if (row.line() == header.names().line()) {
            return;
        }
        if (row.filled().size() > first.width()
                || (!header.isGiven() && row.width() < first.filled().size())) {
            throw EdgeTable.refusal(
                    row.line(),
                    "has " + row.width() + " fields, but line " + first.line() + " has " + first.width()
                            + ". Give every row the same columns, and put quotes around a name with a separator in it.");
        }
        Boolean isOneWay = directionColumn < 0 ? null : EdgeDirections.parse(row.cell(directionColumn), row.line());
        table.addEdge(name(row, header.from()), name(row, header.to()), isOneWay, row.line());
        table.columns().forEach(column -> table.set(column, row.cell(column.number())));
    }

    private String name(Row row, int column) {
        String name = names.read(row, column);
        if (row.line() != rows.first().line()) {
            onlyInFirstRow.remove(name);
            onlyInFirstRow.remove(row.cell(column));
        }
        return name;
    }

    private void askAboutFirstRow() {
        Row first = rows.first();
        if (first.line() == header.names().line()
                ? mayBeEdge()
                : (!header.isGiven() && (mayBeHeader() || mayBeCounts()))) {
            throw Preamble.ask(
                    first, "may be a header or counts, or may be an edge.", List.of(Preamble.skipping(first)));
        }
        if (AdjacencyMatrix.mayBeSmall(rows)) {
            throw Preamble.ask(
                    first,
                    "may begin a matrix or an edge list. A matrix of under 4 nodes needs labels above and at its left.",
                    List.of());
        }
    }

    /** A header whose ends are nodes too may be an edge, unless it both names the ends and has text above numbers. */
    private boolean mayBeEdge() {
        boolean isCertain = Header.of(rows.first()).isPresent() && hasTextAboveNumbers(rows);
        return !isCertain && onlyInFirstRow.size() < 2 && header.from() == 0 && header.to() == 1;
    }

    private boolean mayBeHeader() {
        List<String> cells = rows.first().cells();
        return rows.count() > 1
                && onlyInFirstRow.size() == 2
                && (cells.stream().noneMatch(Row::isNumber)
                        || hasTextAboveNumbers(rows)
                        || (RowLabels.areDefaultNames(cells)
                                && Row.isText(rows.head().get(1).cell(0))));
    }

    /** The first number would count the nodes, and a later one the edges. */
    private boolean mayBeCounts() {
        List<Integer> numbers = rows.first().wholeNumbers();
        return !numbers.isEmpty()
                && rows.count() > 1
                && numbers.get(0) >= table.nodeCount() - onlyInFirstRow.size()
                && numbers.lastIndexOf(rows.count() - 1) > 0;
    }
}
