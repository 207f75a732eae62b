package dev.mazeway.format.text;

import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.sheet.Spreadsheets;
import dev.mazeway.maze.Dialect;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One or two lines that give the size of the maze below them, as the input of a programming exercise does. */
record SizeHeader(List<String> header, Lines below, List<String> rows, ReadOptions options) {
    private static final int ROWS_SAMPLED = 40;
    private static final Pattern NUMBERS =
            Pattern.compile("\\s*+\\d{1,5}(?:(?:\\s*+[,;x×]\\s*+|\\s++)\\d{1,5})?[\\s,;]*+");

    /** The lines without the header, if they have one that could not be rows. */
    static Lines dropped(Lines lines, ReadOptions options) {
        long linesOfNumbers =
                lines.first(2).stream().takeWhile(NUMBERS.asMatchPredicate()).count();
        for (int count = (int) linesOfNumbers; count > 0; count--) {
            Lines below = lines.withoutFirst(count);
            SizeHeader size = new SizeHeader(lines.first(count), below, below.first(ROWS_SAMPLED), options);
            if (!size.rows.isEmpty() && !size.header.stream().allMatch(size::couldBeRow) && size.isRight()) {
                return size.below;
            }
        }
        return lines;
    }

    private boolean isRight() {
        List<Integer> numbers = header.stream()
                .flatMap(line -> Arrays.stream(line.split("\\D+")))
                .filter(part -> !part.isEmpty())
                .map(Integer::valueOf)
                .toList();
        int stripped = widest(row -> TextRows.length(row.strip()));
        List<Integer> widths =
                List.of(widest(TextRows::length), stripped, (stripped + 1) / 2, widest(OddLines::fields));
        // Lines of blanks at the end may be rows of floor, or nothing.
        return IntStream.of(
                        below.count(), Lines.of(below.content().stripTrailing()).count())
                .filter(height -> height > 0)
                .anyMatch(height -> numbers.equals(List.of(height))
                        || widths.stream()
                                .anyMatch(width -> numbers.equals(List.of(height, width))
                                        || numbers.equals(List.of(width, height))));
    }

    private int widest(ToIntFunction<String> width) {
        return rows.stream().mapToInt(width).max().orElseThrow();
    }

    /** "10" above ten rows of two 0s and 1s could be a row. Above rows of another length, or "3 3" above 0s and 1s, not. */
    private boolean couldBeRow(String line) {
        if (Spreadsheets.isAskedFor(options)) {
            int fields = OddLines.fields(rows.get(0));
            return OddLines.fields(line) == fields
                    && (fields > 1
                            || line.strip().length() == rows.get(0).strip().length());
        }
        boolean isRagged = rows.stream().map(String::length).distinct().count() > 1;
        return line.chars()
                        .allMatch(symbol -> rows.stream().anyMatch(row -> row.indexOf(symbol) >= 0)
                                || (!isRagged && isTile(symbol)))
                && (isRagged
                        ? rows.stream().map(OddLines::fields).distinct().count() > 1
                                || OddLines.fields(line) == OddLines.fields(rows.get(0))
                        : line.length() == rows.get(0).length());
    }

    private boolean isTile(int symbol) {
        return (symbol == ' ' || Character.isDigit(symbol))
                && Dialect.PLAIN.tile(Character.toString(symbol), options.legend()) != null;
    }
}
