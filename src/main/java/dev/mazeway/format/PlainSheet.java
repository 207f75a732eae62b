package dev.mazeway.format;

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
        boolean drawsFloor = lines.stream().anyMatch(row -> row.indexOf('.') >= 0 || row.indexOf('0') >= 0);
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
        return Sheet.filled(even ? lines : trimmed, ' ');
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
