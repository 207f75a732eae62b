package dev.mazeway.format.graph;

import dev.mazeway.format.Numerals;
import dev.mazeway.maze.Refusal;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A row of a text.
 *
 * @param line its number, from 1
 */
record Row(int line, List<String> cells) {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("\\d{1,9}");

    /** A cell beyond the row's end is empty. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    int width() {
        return cells.size();
    }

    Row withoutFirst(int columns) {
        return new Row(line, cells.subList(Math.min(columns, width()), width()));
    }

    /** The cells up to the last that is not empty. */
    List<String> filled() {
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        return cells.subList(0, end);
    }

    /** Empty unless the row holds nothing but whole numbers. */
    List<Integer> wholeNumbers() {
        return filled().stream().allMatch(WHOLE_NUMBER.asMatchPredicate())
                ? filled().stream().map(Integer::valueOf).toList()
                : List.of();
    }

    String quoted() {
        return Refusal.quote(String.join(" ", filled()));
    }

    static boolean isNumber(String cell) {
        return !Double.isNaN(Numerals.parseCost(cell.replace(',', '.').replace('−', '-')));
    }

    static boolean isText(String cell) {
        return !cell.isEmpty() && !isNumber(cell);
    }
}
