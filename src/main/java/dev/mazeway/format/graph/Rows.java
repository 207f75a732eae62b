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
    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|\\n");
    private static final Pattern COMMENT =
            Pattern.compile("(?<![^\\r\\n])[ \\t]*+(?:[#%]|\"?sep=|END OF INPUT)[^\\r\\n]*+");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    /** Numbers between both blanks and tabs, or two names and a number with a decimal comma. */
    private static final Pattern BLANK_SEPARATED =
            Pattern.compile("(?=.* )[-+.\\d\\s]++|[^\\s,;]++ ++[^\\s,;]++ ++\\d++,\\d++");

    /** A text that has lost its first lines. */
    record Source(CsvRows csv, int linesAbove) {
        void forEach(Consumer<Row> action) {
            int[] line = {linesAbove};
            csv.forEachRow(fields -> {
                line[0]++;
                if (fields.length == 1 && fields[0].isEmpty()) {
                    return;
                }
                List<String> cells = Arrays.stream(fields)
                        .map(String::strip)
                        .filter(cell -> csv.separator() != BLANK || !cell.isEmpty())
                        .toList();
                csv.limits().checkSide(cells.size());
                Row row = new Row(line[0], cells);
                if (!row.filled().isEmpty()) {
                    action.accept(row);
                }
            });
        }
    }

    static Rows of(String whole, int linesToSkip, SizeLimits limits) {
        String text = withoutFirst(linesToSkip, whole);
        String data = COMMENT.matcher(text).replaceAll("");
        Matcher declared = CsvRows.EXCEL_SEPARATOR_LINE.matcher(whole);
        char separator = declared.lookingAt() ? declared.group(1).charAt(0) : commonestSeparator(data);
        Source source = new Source(
                new CsvRows(separator == BLANK ? data.replace('\t', BLANK) : data, separator, limits), linesToSkip);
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
        return new Rows(
                source, head, count[0], lastComment(text, separator, head.get(0).width()));
    }

    private static String withoutFirst(int lines, String text) {
        Matcher lineBreak = LINE_BREAK.matcher(text);
        int start = 0;
        for (int skipped = 0; skipped < lines && start < text.length(); skipped++) {
            start = lineBreak.find() ? lineBreak.end() : text.length();
        }
        return text.substring(start);
    }

    /** A title or a name may hold a separator too, so the one that most of the first lines show wins. */
    private static char commonestSeparator(String text) {
        List<Character> shown = text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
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

    /** It is split into one cell more than the rows have at most, which is enough to tell whether it fits them. */
    private static Row lastComment(String text, char separator, int width) {
        String comment = text.lines()
                .filter(line -> !line.isBlank())
                .takeWhile(COMMENT.asMatchPredicate())
                .reduce("#", (earlier, later) -> later);
        String[] cells = comment.strip()
                .substring(1)
                .strip()
                .split(separator == BLANK ? "\\s+" : String.valueOf(separator), width + 1);
        return new Row(0, Arrays.stream(cells).map(String::strip).toList());
    }

    Row first() {
        return head.get(0);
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
