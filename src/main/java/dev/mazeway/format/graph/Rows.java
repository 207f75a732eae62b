package dev.mazeway.format.graph;

import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.sheet.CsvRows;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The rows of an edge list or a matrix, without comments and empty rows. Only the first are kept, and the rest are parsed on demand.
 *
 * @param head the first rows, which show what kind of table it is
 * @param comment the last comment above the rows, which may be their header
 */
record Rows(Source source, List<Row> head, int count, Row comment) {
    private static final int HEAD_ROWS = 24;
    private static final char BLANK = ' ';
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    /** Numbers between both blanks and tabs, or two names and a number with a decimal comma. */
    private static final Pattern BLANK_SEPARATED =
            Pattern.compile("(?=.* )[-+.\\d\\s]++|[^\\s,;]++ ++[^\\s,;]++ ++\\d++,\\d++");

    /**
     * The lines, and how to make rows of them.
     *
     * @param trim drops the columns that are skipped
     */
    record Source(DataLines lines, CsvRows csv, UnaryOperator<Row> trim) {
        void forEach(Consumer<Row> action) {
            int[] line = {0};
            try {
                csv.forEachRow(fields -> {
                    line[0] = lines.numbers().nextSetBit(line[0] + 1);
                    List<String> cells = Arrays.stream(fields)
                            .map(String::strip)
                            .filter(cell -> csv.separator() != BLANK || !cell.isEmpty())
                            .toList();
                    csv.limits().checkSide(cells.size());
                    Row row = new Row(line[0], cells);
                    if (!row.filled().isEmpty()) {
                        action.accept(trim.apply(row));
                    }
                });
            } catch (Refusal refusal) {
                // The parser refuses as for a maze, and has not seen the lines that were dropped.
                throw refusal.code() == Refusal.Code.INVALID_MAZE
                        ? EdgeTable.refusal(
                                lines.numbers().nextSetBit(line[0] + 1),
                                "has a quote that is not closed, or text after one.")
                        : refusal;
            }
        }
    }

    static Rows of(String whole, int linesToSkip, SizeLimits limits) {
        DataLines plain = DataLines.of(whole, linesToSkip);
        Matcher declared = CsvRows.EXCEL_SEPARATOR_LINE.matcher(whole);
        char separator = declared.lookingAt() ? declared.group(1).charAt(0) : commonestSeparator(plain.text());
        DataLines lines = plain.withMarkedNames(whole, linesToSkip, separator);
        String data = separator == BLANK ? lines.text().replace('\t', BLANK) : lines.text();
        Source source = new Source(lines, new CsvRows(data, separator, limits), UnaryOperator.identity());
        List<Row> head = new ArrayList<>();
        int[] count = {0};
        source.forEach(row -> {
            if (count[0]++ < HEAD_ROWS) {
                head.add(row);
            }
        });
        if (head.isEmpty()) {
            throw Refusal.invalidGraph("The file has no edges. " + UnreadGraphFormats.WHAT_IS_READ);
        }
        // One cell more than the rows have is enough to tell whether the comment fits them.
        List<String> comment =
                DataLines.split(lines.lastComment(), separator, head.get(0).width() + 1);
        return new Rows(source, head, count[0], new Row(0, comment));
    }

    /** A title or a name may hold a separator too, so the one that most of the first lines show wins. */
    private static char commonestSeparator(String text) {
        List<Character> shown = text.lines()
                .map(String::strip)
                .limit(HEAD_ROWS)
                .map(line -> QUOTED.matcher(line).replaceAll("q"))
                .flatMap(line -> separators()
                        .filter(mark -> line.indexOf(mark) >= 0)
                        .filter(mark ->
                                mark == BLANK || !BLANK_SEPARATED.matcher(line).matches())
                        .limit(1))
                .toList();
        return separators()
                .max(Comparator.comparingInt(mark -> Collections.frequency(shown, mark)))
                .orElseThrow();
    }

    private static Stream<Character> separators() {
        return Stream.concat(CsvRows.SEPARATORS.stream(), Stream.of(BLANK));
    }

    Row first() {
        return head.get(0);
    }

    /** The head without its first row. */
    List<Row> belowFirst() {
        return head.subList(1, head.size());
    }

    /** These rows without their first columns. A header with no cell above the row labels loses one cell less. */
    Rows withoutColumns(int columns) {
        if (columns == 0) {
            return this;
        }
        int shortLine = RowLabels.mayLackCorner(this) ? first().line() : -1;
        UnaryOperator<Row> trim = row -> row.withoutFirst(row.line() == shortLine ? columns - 1 : columns);
        return new Rows(
                new Source(source.lines(), source.csv(), trim),
                head.stream().map(trim).toList(),
                count,
                trim.apply(comment));
    }

    /** These rows without the first few, which must leave some of the head. */
    Rows withoutFirst(int rows) {
        return new Rows(source, head.subList(rows, head.size()), count - rows, comment);
    }

    void forEach(Consumer<Row> action) {
        source.forEach(row -> {
            if (row.line() >= first().line()) {
                action.accept(row);
            }
        });
    }

    /** Programs that separate by blanks write no thousands marks, so there 1.250 is in no doubt unless the text has commas. */
    boolean hasDecimalCommas() {
        CsvRows csv = source.csv();
        return csv.separator() == BLANK ? csv.text().indexOf(',') >= 0 : csv.hasDecimalCommas();
    }
}
