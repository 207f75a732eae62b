package dev.mazeway.format.text;

import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.List;

/** The layouts of the Berkeley Pac-Man projects. Blanks around the maze are dropped, and short rows end in wall. */
final class PacmanRows {
    private static final char WALL = '%';

    private PacmanRows() {}

    static boolean isFirstLine(String line) {
        return !line.isBlank() && line.strip().chars().allMatch(symbol -> symbol == WALL);
    }

    static TextRows of(List<String> lines) {
        List<String> rows = TextRows.withoutBlankEnds(lines);
        if (isRectangle(rows)) {
            int left = TextRows.indent(rows.get(0));
            int right = rows.get(0).stripTrailing().length();
            // Blanks at the ends of these rows are the mouths of a tunnel.
            if (rows.stream()
                    .allMatch(row -> row.substring(0, left).isBlank()
                            && row.substring(right).isBlank())) {
                return new TextRows(
                        rows.stream().map(row -> row.substring(left, right)).toList(), right - left, WALL);
            }
        }
        int indent = TextRows.commonIndent(rows);
        int width = rows.stream()
                .mapToInt(row -> TextRows.length(row.strip()))
                .max()
                .orElse(0);
        List<String> cut = new ArrayList<>();
        for (String row : rows) {
            if (row.isBlank()) {
                throw Refusal.invalidMaze("Row " + cut.size()
                        + " (counting from 0) is empty. Remove the empty lines inside the maze, or fill them with %.");
            }
            // Further blanks that fit the width are a tunnel in the left wall; those that do not are indentation.
            String inPlace = row.substring(indent).stripTrailing();
            cut.add(TextRows.length(inPlace) <= width ? inPlace : row.strip());
        }
        return new TextRows(cut, width, WALL);
    }

    private static boolean isRectangle(List<String> rows) {
        return rows.stream()
                .allMatch(row -> row.length() == rows.get(0).length() && TextRows.length(row) == row.length());
    }
}
