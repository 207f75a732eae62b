package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import java.util.List;

/** The rows of a layout, cut to the maze. Rows shorter than {@code width} go on with {@code filler}. */
record Sheet(List<String> rows, int width, char filler) {
    static Sheet filled(List<String> rows, char filler) {
        return new Sheet(rows, rows.stream().mapToInt(Sheet::length).max().orElse(0), filler);
    }

    /** A sheet whose rows must all have the length of the first. */
    static Sheet even(List<String> rows) {
        int width = length(rows.get(0));
        for (int row = 1; row < rows.size(); row++) {
            requireEven(row, length(rows.get(row)), width);
        }
        return new Sheet(rows, width, ' ');
    }

    static void requireEven(int row, int length, int width) {
        if (length != width) {
            throw Refusal.invalidMaze(
                    "Row %d (counting from 0) has %d cells, but row 0 has %d. Give every row the same length; blanks beside dots do not count."
                            .formatted(row, length, width));
        }
    }

    /** One code point is one cell. */
    static int length(String row) {
        return row.codePointCount(0, row.length());
    }

    static int indent(String row) {
        return row.length() - row.stripLeading().length();
    }

    static List<String> withoutBlankEnds(List<String> rows) {
        int from = 0;
        int to = rows.size();
        while (from < to && rows.get(from).isBlank()) {
            from++;
        }
        while (from < to && rows.get(to - 1).isBlank()) {
            to--;
        }
        if (from == to) {
            throw Refusal.invalidMaze("The maze has no cells. Draw at least one.");
        }
        return rows.subList(from, to);
    }
}
