package dev.mazeway.format.text;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Legend;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells blanks that only separate cells, as in {@code S . # .}, from blanks that are floor. */
final class Spacing {
    private static final int MIN_ROWS_IN_DOUBT = 3;
    private static final int MIN_COLUMNS_IN_DOUBT = 5;

    private static final Pattern TWO_SYMBOLS = Pattern.compile("\\S\\S");

    /** A blank stands between every two symbols. */
    private static final Pattern SPACED_OUT = Pattern.compile("(?:[^ ] )*+[^ ]?");

    private static final Candidate SPACED = Candidate.of("The blanks only separate the cells.", Option.SPACED, true);
    private static final Candidate UNSPACED = Candidate.of("Every blank is a cell of floor.", Option.SPACED, false);

    private Spacing() {}

    /** The rows with one character to a cell, if the blanks of these lines only separate cells. */
    static Optional<TextRows> removed(List<String> lines, ReadOptions options) {
        Legend legend = options.legend();
        if (options.has(Option.SPACED)) {
            return options.is(Option.SPACED, true) ? Optional.of(asTold(lines, legend)) : Optional.empty();
        }
        if (legend.defines(" ")) {
            return Optional.empty();
        }
        if (lines.stream().allMatch(line -> SPACED_OUT.matcher(line.strip()).matches())
                && lines.stream().anyMatch(line -> line.strip().contains(" "))
                && usesFloorSymbol(lines, legend)) {
            return Optional.of(Ambiguity.withMoreCandidates(
                    () -> TextRows.even(withoutBlanks(lines)), none -> List.of(SPACED, UNSPACED)));
        }
        if (lines.size() > 1
                && areSetApart(lines, legend)
                && hasWall(lines, legend)
                && (TextRows.areEven(withoutBlanks(lines))
                        || everySecondColumn(lines).isEmpty())) {
            throw new Ambiguity(
                    "No two symbols touch, so the blanks may be floor or may only separate the cells.",
                    SPACED,
                    UNSPACED);
        }
        TextRows columns = everySecondColumn(lines).orElse(null);
        if (columns == null || PlainRows.hasOuterWall(columns, legend)) {
            return Optional.ofNullable(columns);
        }
        if (hasWall(lines, legend)
                && lines.size() >= MIN_ROWS_IN_DOUBT
                && 2 * columns.width() - 1 >= MIN_COLUMNS_IN_DOUBT) {
            throw new Ambiguity(
                    "Every second column is blank, so the blanks may be floor or may only separate the cells.",
                    SPACED,
                    UNSPACED);
        }
        return Optional.empty();
    }

    private static TextRows asTold(List<String> lines, Legend legend) {
        return areSetApart(lines, legend) && TextRows.areEven(withoutBlanks(lines))
                ? TextRows.even(withoutBlanks(lines))
                : everySecondColumn(lines).orElseGet(() -> TextRows.even(withoutBlanks(lines)));
    }

    /** Whether no two symbols touch, though floor has a symbol of its own, as in padded columns. */
    private static boolean areSetApart(List<String> lines, Legend legend) {
        return lines.stream().noneMatch(TWO_SYMBOLS.asPredicate())
                && lines.stream().anyMatch(line -> line.strip().contains(" "))
                && usesFloorSymbol(lines, legend);
    }

    private static boolean hasWall(List<String> lines, Legend legend) {
        return lines.stream()
                .flatMapToInt(String::codePoints)
                .distinct()
                .anyMatch(symbol -> PlainRows.isWall(symbol, legend));
    }

    private static List<String> withoutBlanks(List<String> lines) {
        return TextRows.withoutBlankEnds(lines).stream()
                .map(line -> line.strip().replace(" ", ""))
                .toList();
    }

    /** An unknown symbol counts, since it may be floor. It is refused later in any case. */
    private static boolean usesFloorSymbol(List<String> lines, Legend legend) {
        return lines.stream()
                .flatMapToInt(line -> line.strip().codePoints())
                .filter(symbol -> symbol != ' ')
                .distinct()
                .mapToObj(symbol -> Dialect.PLAIN.tile(Character.toString(symbol), legend))
                .anyMatch(tile -> tile == null || (tile.isOpen() && tile.role() == null));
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
        return Optional.of(TextRows.filled(
                TextRows.areEven(rows)
                        ? rows
                        : rows.stream().map(String::stripTrailing).toList(),
                ' '));
    }
}
