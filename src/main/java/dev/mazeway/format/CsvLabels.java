package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Notices a first row or column that only numbers the others, as pandas writes them, and would pass for cells. */
final class CsvLabels {
    /** A shorter run is as likely to be part of a maze. */
    private static final int SHORTEST_RUN = 4;

    private static final int ALPHABET = 26;

    private final List<String> top = new ArrayList<>();
    private final List<String> left = new ArrayList<>();

    /** Takes note of a row that is not empty. */
    void see(int row, int length, IntFunction<String> cells) {
        if (row == 0) {
            IntStream.range(0, length).mapToObj(cells).forEach(top::add);
        }
        left.addAll(Collections.nCopies(row - left.size(), ""));
        left.add(cells.apply(0));
    }

    void refuseAny(int width, int height) {
        boolean hasHeader = height > 1 && top.size() == width && isLabels(top);
        boolean hasIndex = width > 1 && isLabels(left);
        if (hasHeader || hasIndex) {
            throw Refusal.invalidMaze((hasHeader ? "Row 0 only counts the columns" : "Column 0 only counts the rows")
                    + ", like a header or an index. Save the cells alone; in pandas, to_csv(header=False, index=False)."
                    + " If these are cells, write one of the numbers with a decimal mark, as 1.0.");
        }
    }

    /** Costs may well rise from 1, so those numbers are labels only after an empty corner. */
    private static boolean isLabels(List<String> edge) {
        if (edge.size() < SHORTEST_RUN) {
            return false;
        }
        boolean hasCorner = edge.get(0).isEmpty();
        List<String> context = edge.subList(hasCorner ? 1 : 0, edge.size());
        return follows(context, Integer::toString)
                || follows(context, CsvLabels::letters)
                || (hasCorner && follows(context, index -> Integer.toString(index + 1)));
    }

    private static boolean follows(List<String> context, IntFunction<String> label) {
        return IntStream.range(0, context.size())
                .allMatch(index -> context.get(index).equals(label.apply(index)));
    }

    /** A to Z, then AA. */
    private static String letters(int index) {
        return (index < ALPHABET ? "" : letters(index / ALPHABET - 1)) + (char) ('A' + index % ALPHABET);
    }
}
