package dev.mazeway.format.graph;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Numerals;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A square of numbers in which a row holds the arcs out of its node. It may have labels above it, at its left, or both. */
record AdjacencyMatrix(Rows rows, boolean hasTopLabels, boolean hasLeftLabels) {
    /** A smaller square without labels has the shape of an edge list. */
    private static final int MIN_SIZE = 4;

    private static final Pattern EMPTY = Pattern.compile("(?i)|-|nan?");
    private static final Pattern NINES = Pattern.compile("9{4,}");

    /** Programs use 1e9 and the greatest int for infinity too. */
    private static final double HUGE = 1e9;

    static Optional<AdjacencyMatrix> of(Rows rows) {
        return Stream.of(
                        new AdjacencyMatrix(rows, true, true),
                        new AdjacencyMatrix(rows, false, false),
                        new AdjacencyMatrix(rows, true, false),
                        new AdjacencyMatrix(rows, false, true))
                .filter(matrix -> matrix.isSquare() && matrix.fitsItsLabels())
                .findFirst();
    }

    /** Whether a table that is too small to be taken for a matrix looks like one all the same. */
    static boolean mayBeSmall(Rows rows) {
        AdjacencyMatrix matrix = new AdjacencyMatrix(rows, false, false);
        return matrix.isSquare() && matrix.hasNoLoops();
    }

    private int size() {
        return rows.count() - (hasTopLabels ? 1 : 0);
    }

    private int firstColumn() {
        return hasLeftLabels ? 1 : 0;
    }

    /** The first rows below any labels. */
    private List<Row> sample() {
        return rows.head().subList(hasTopLabels ? 1 : 0, rows.head().size());
    }

    private boolean isWhole(Row row) {
        return row.filled().size() <= firstColumn() + size() && row.width() >= firstColumn() + size();
    }

    /** A few cells of text do not hide a matrix, so that the error can name them. */
    private boolean isSquare() {
        long texts = sample().stream()
                .flatMap(row -> row.cells().stream().skip(firstColumn()))
                .filter(cell -> !isValue(cell))
                .count();
        return size() > 1
                && sample().stream().allMatch(this::isWhole)
                && (texts == 0 || (texts < sample().size() - 1 && hasNoLoops()));
    }

    private boolean hasNoLoops() {
        return diagonal().allMatch(AdjacencyMatrix::isNoEdge);
    }

    private Stream<String> diagonal() {
        return IntStream.range(0, sample().size())
                .mapToObj(row -> sample().get(row).cell(firstColumn() + row));
    }

    /** The labels above the columns. Between blanks, the corner leaves no cell. */
    private List<String> topLabels() {
        List<String> cells = rows.first().filled();
        return hasLeftLabels && cells.size() > size() ? cells.subList(1, cells.size()) : cells;
    }

    /** Labels on one side only are believed if no node has an arc to itself, since an edge list may have that shape too. */
    private boolean fitsItsLabels() {
        List<String> top = topLabels();
        if (hasTopLabels && (top.size() != size() || top.contains("") || new HashSet<>(top).size() < size())) {
            return false;
        }
        List<String> left = sample().stream().map(row -> row.cell(0)).toList();
        boolean areWords = top.stream().anyMatch(label -> !isValue(label));
        boolean areNumbered = IntStream.of(0, 1)
                .anyMatch(first -> top.equals(IntStream.range(first, first + top.size())
                        .mapToObj(Integer::toString)
                        .toList()));
        if (hasTopLabels && hasLeftLabels && top.containsAll(left)) {
            // The first row and column of a symmetric matrix without labels are equal too.
            boolean hasCorner = rows.first().filled().size() > size();
            String corner = hasCorner ? rows.first().cell(0) : "corner";
            return areWords
                    || !isValue(corner)
                    || (corner.isEmpty() && (areNumbered || !diagonal().allMatch(String::isEmpty)));
        }
        if (hasUnnamedSide()) {
            return Header.of(rows.first()).isEmpty()
                    && (hasNoLoops() || (size() >= MIN_SIZE && RowLabels.areDefaultNames(top)));
        }
        if (size() < MIN_SIZE || Header.of(rows.first()).isPresent()) {
            return false;
        }
        if (!hasTopLabels && !hasLeftLabels) {
            // An empty corner may belong to labels, and an empty last column to an edge list.
            return rows.first().cell(0).isEmpty()
                    ? diagonal().allMatch(String::isEmpty)
                    : hasNoLoops()
                            || sample().stream().anyMatch(row -> row.filled().size() == size());
        }
        return hasNoLoops()
                && (!hasTopLabels || areWords || areNumbered)
                && (!hasLeftLabels || left.stream().noneMatch(AdjacencyMatrix::isValue));
    }

    /** Whether the labels of the two sides differ because R or pandas made up those of one. The other then names the nodes. */
    private boolean hasUnnamedSide() {
        List<String> top = topLabels();
        return hasTopLabels
                && hasLeftLabels
                && (rows.first().cell(0).isEmpty() || rows.first().width() == size())
                && !sample().stream().allMatch(row -> top.contains(row.cell(0)))
                && (RowLabels.areDefaultNames(top)
                        || (RowLabels.areCounted(sample()) && top.stream().allMatch(Row::isText)));
    }

    /** A numbered edge list may be square too. Its diagonal then has numbers, which that of a matrix seldom has. */
    private void askAboutNumberedRows() {
        if (!RowLabels.areCounted(sample()) || hasNoLoops()) {
            return;
        }
        if (!hasTopLabels) {
            throw RowLabels.ask(RowLabels.SKIPPING);
        }
        if (size() < MIN_SIZE && RowLabels.areDefaultNames(topLabels())) {
            throw RowLabels.ask(new Candidate(
                    "The first row and column only label an edge list.",
                    RowLabels.SKIPPING
                            .options()
                            .with(Option.SKIP_ROWS, rows.first().line())));
        }
    }

    private static boolean isValue(String cell) {
        return EMPTY.matcher(cell).matches() || Row.isNumber(cell);
    }

    private static boolean isNoEdge(String cell) {
        return cell.equals("0") || EMPTY.matcher(cell).matches() || Numerals.isInfinity(cell) || number(cell) == 0;
    }

    private static double number(String cell) {
        return Numerals.parse(cell.replace(',', '.').replace('−', '-'));
    }

    EdgeTable read(ReadOptions options, GraphLimits limits) {
        if (!options.has(Option.SKIP_COLUMNS)) {
            askAboutNumberedRows();
        }
        List<String> names = names();
        boolean isInOrder = !hasLeftLabels || hasUnnamedSide();
        EdgeTable table = new EdgeTable(limits);
        table.setDirected(true);
        Column costs = table.addColumn(new Column("cost", 0, rows.hasDecimalCommas()));
        names.forEach(name -> table.addNode(name, rows.first().line()));
        Set<String> withoutRow = new LinkedHashSet<>(names);
        rows.withoutFirst(hasTopLabels ? 1 : 0).forEach(row -> {
            String from =
                    isInOrder && !withoutRow.isEmpty() ? withoutRow.iterator().next() : row.cell(0);
            if (!isWhole(row) || !withoutRow.remove(from)) {
                throw EdgeTable.refusal(
                        row.line(),
                        "does not fit the matrix. Each row needs " + size()
                                + " cells, and any label must be that of a column and of no other row.");
            }
            for (int column = 0; column < names.size(); column++) {
                String cell = row.cell(firstColumn() + column);
                if (isEdge(cell, options)) {
                    table.addEdge(from, names.get(column), null, row.line());
                    table.set(costs, cell);
                }
            }
        });
        return table;
    }

    private List<String> names() {
        if (hasTopLabels && !(hasUnnamedSide() && RowLabels.areDefaultNames(topLabels()))) {
            return topLabels();
        }
        List<String> names = new ArrayList<>();
        rows.withoutFirst(hasTopLabels ? 1 : 0)
                .forEach(row -> names.add(hasLeftLabels ? row.cell(0) : Integer.toString(names.size())));
        return names;
    }

    private static boolean isEdge(String cell, ReadOptions options) {
        if (isNoEdge(cell)) {
            return false;
        }
        double number = number(cell);
        boolean isSuspect = number == -1
                || (number >= HUGE && Double.isFinite(number))
                || NINES.matcher(Long.toString((long) number)).matches();
        if (isSuspect && !options.has(Option.NO_EDGE)) {
            throw new Ambiguity(
                    Refusal.invalidGraph("The matrix has " + Refusal.quote(cell) + ", which may stand for no edge.")
                            .advising("Give noEdge."),
                    List.of(
                            Candidate.of(Refusal.quote(cell) + " stands for no edge.", Option.NO_EDGE, number),
                            Candidate.of("Every number but 0 is a cost.", Option.NO_EDGE, 0.0)));
        }
        return !options.is(Option.NO_EDGE, number);
    }
}
