package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.List;
import java.util.function.ToIntFunction;

/** Mazes as people type them. The work is to tell blanks that are floor from blanks that are only layout. */
final class PlainSheet {
    private static final int SMALLEST_WALLED_SIDE = 3;

    /** An entrance and an exit. */
    private static final int MOST_GAPS = 2;

    private PlainSheet() {}

    static Sheet of(List<String> lines, Legend legend, SizeLimits limits) {
        boolean drawsFloor = ".0"
                .chars()
                .anyMatch(floor -> !isWall(floor, legend) && lines.stream().anyMatch(row -> row.indexOf(floor) >= 0));
        if (drawsFloor && !legend.defines(" ")) {
            List<String> stripped =
                    Sheet.withoutBlankEnds(lines).stream().map(String::strip).toList();
            if (stripped.stream().allMatch(row -> row.indexOf(' ') < 0)) {
                return Sheet.even(stripped);
            }
            if (stripped.stream().allMatch(PlainSheet::isSpacedOut)) {
                return Sheet.even(
                        stripped.stream().map(row -> row.replace(" ", "")).toList());
            }
        }
        List<String> trimmed = lines.stream().map(String::stripTrailing).toList();
        Sheet inside = withoutIndent(trimmed);
        limits.check(inside.width(), inside.rows().size());
        if (hasOuterWall(inside, legend)) {
            return inside;
        }
        // Editors strip trailing blanks, so uneven rows say nothing about where the floor ends.
        boolean even = lines.stream().mapToInt(Sheet::length).distinct().count() == 1;
        if (!even) {
            refuseTornWall(lines, legend);
        }
        return Sheet.filled(even ? lines : trimmed, ' ');
    }

    /** Filling with floor would open ways through a closed maze that a paste has double-spaced or indented unevenly. */
    private static void refuseTornWall(List<String> lines, Legend legend) {
        List<String> drawn = Sheet.withoutBlankEnds(lines);
        List<String> tight =
                drawn.stream().filter(row -> !row.isBlank()).map(String::strip).toList();
        Sheet mended = Sheet.filled(tight, ' ');
        if (tight.stream().anyMatch(row -> Sheet.length(row) != mended.width()) || !hasOuterWall(mended, legend)) {
            return;
        }
        for (int row = 1; row < drawn.size(); row++) {
            boolean isEmpty = drawn.get(row).isBlank();
            if (isEmpty || Sheet.indent(drawn.get(row)) != Sheet.indent(drawn.get(0))) {
                throw Refusal.invalidMaze(
                        "Row %d (counting from 0) %s, which tears the maze's outer wall. Mend that or, if it is meant, draw the floor with dots."
                                .formatted(row, isEmpty ? "is empty" : "is not indented like row 0"));
            }
        }
    }

    /** Whether a blank stands between every two symbols, as in {@code S . # .}. */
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

    private static Sheet withoutIndent(List<String> rows) {
        int indent = rows.stream()
                .filter(row -> !row.isEmpty())
                .mapToInt(Sheet::indent)
                .min()
                .orElse(0);
        return Sheet.filled(
                rows.stream()
                        .map(row -> row.isEmpty() ? row : row.substring(indent))
                        .toList(),
                ' ');
    }

    private static boolean hasOuterWall(Sheet sheet, Legend legend) {
        List<String> rows = sheet.rows();
        int width = sheet.width();
        if (Math.min(width, rows.size()) < SMALLEST_WALLED_SIDE) {
            return false;
        }
        List<String> sides = List.of(
                rows.get(0),
                rows.get(rows.size() - 1),
                column(rows, row -> row.isEmpty() ? ' ' : row.codePointAt(0)),
                column(rows, row -> Sheet.length(row) < width ? ' ' : row.codePointBefore(row.length())));
        int gaps = 0;
        for (String side : sides) {
            int[] walls = side.codePoints()
                    .map(symbol -> isWall(symbol, legend) ? 1 : 0)
                    .toArray();
            if (walls.length == 0 || walls[0] == 0 || walls[walls.length - 1] == 0) {
                return false;
            }
            for (int at = 1; at < walls.length; at++) {
                gaps += walls[at] < walls[at - 1] ? 1 : 0;
            }
        }
        return gaps <= MOST_GAPS;
    }

    private static String column(List<String> rows, ToIntFunction<String> symbolOf) {
        return new String(rows.stream().mapToInt(symbolOf).toArray(), 0, rows.size());
    }

    private static boolean isWall(int symbol, Legend legend) {
        Tile tile = Dialect.PLAIN.tile(Character.toString(symbol), legend);
        return tile != null && !tile.isOpen();
    }
}
