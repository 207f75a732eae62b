package dev.mazeway.format.text;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Dialect;
import dev.mazeway.format.Legend;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells blanks that only separate cells, as in {@code S . # .}, from blanks that are floor. */
final class Spacing {
    private static final int MIN_ROWS_IN_DOUBT = 3;
    private static final int MIN_COLUMNS_IN_DOUBT = 5;

    private Spacing() {}

    /** The rows with one character to a cell, if the blanks of these lines only separate cells. */
    static Optional<TextRows> removed(List<String> lines, ReadOptions options) {
        Legend legend = options.legend();
        if (options.has(Option.SPACED)) {
            return options.is(Option.SPACED, true) ? Optional.of(asTold(lines)) : Optional.empty();
        }
        if (legend.defines(" ")) {
            return Optional.empty();
        }
        if (lines.stream().allMatch(line -> isSpacedOut(line.strip()))
                && lines.stream().anyMatch(line -> line.strip().contains(" "))
                && usesFloorSymbol(lines, legend)) {
            return Optional.of(Ambiguity.widening(() -> withoutBlanks(lines), none -> bothWays()));
        }
        TextRows columns = everySecondColumn(lines).orElse(null);
        if (columns == null || PlainRows.hasOuterWall(columns, legend)) {
            return Optional.ofNullable(columns);
        }
        boolean hasWall = columns.rows().stream()
                .anyMatch(row -> row.codePoints().anyMatch(symbol -> PlainRows.isWall(symbol, legend)));
        if (hasWall && lines.size() >= MIN_ROWS_IN_DOUBT && 2 * columns.width() - 1 >= MIN_COLUMNS_IN_DOUBT) {
            throw new Ambiguity(
                    Refusal.invalidMaze(
                            "Every second column is blank, so the blanks may be floor or may only separate the cells."),
                    bothWays());
        }
        return Optional.empty();
    }

    private static List<Candidate> bothWays() {
        return List.of(
                Candidate.of("Every second column only separates the cells.", Option.SPACED, true),
                Candidate.of("Every blank is a cell of floor.", Option.SPACED, false));
    }

    private static TextRows asTold(List<String> lines) {
        return everySecondColumn(lines).orElseGet(() -> withoutBlanks(lines));
    }

    private static TextRows withoutBlanks(List<String> lines) {
        return TextRows.even(TextRows.withoutBlankEnds(lines).stream()
                .map(line -> line.strip().replace(" ", ""))
                .toList());
    }

    /** Whether a blank stands between every two symbols. */
    private static boolean isSpacedOut(String row) {
        boolean blankIsNext = false;
        for (int at = 0; at < row.length(); at += Character.charCount(row.codePointAt(at))) {
            if ((row.charAt(at) == ' ') != blankIsNext) {
                return false;
            }
            blankIsNext = !blankIsNext;
        }
        return true;
    }

    /** An unknown symbol counts, since it may be floor. It is refused later in any case. */
    private static boolean usesFloorSymbol(List<String> lines, Legend legend) {
        return lines.stream()
                .flatMapToInt(line -> line.strip().codePoints())
                .filter(symbol -> symbol != ' ')
                .distinct()
                .mapToObj(symbol -> Optional.ofNullable(Dialect.PLAIN.tile(Character.toString(symbol), legend)))
                .anyMatch(tile ->
                        tile.isEmpty() || (tile.get().isOpen() && tile.get().role() == null));
    }

    /** None unless the columns between them are all blank. */
    private static Optional<TextRows> everySecondColumn(List<String> lines) {
        int indent = TextRows.commonIndent(lines);
        List<String> rows = new ArrayList<>();
        for (String line : lines) {
            int[] symbols =
                    line.substring(Math.min(indent, line.length())).codePoints().toArray();
            StringBuilder row = new StringBuilder();
            for (int column = 0; column < symbols.length; column++) {
                if (column % 2 == 0) {
                    row.appendCodePoint(symbols[column]);
                } else if (symbols[column] != ' ') {
                    return Optional.empty();
                }
            }
            rows.add(row.toString());
        }
        boolean even = rows.stream().map(TextRows::length).distinct().count() == 1;
        return Optional.of(TextRows.filled(
                even ? rows : rows.stream().map(String::stripTrailing).toList(), ' '));
    }
}
