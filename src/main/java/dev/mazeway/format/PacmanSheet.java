package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.List;

/** The layouts of the Berkeley Pac-Man projects. Blanks around the maze are dropped, and short rows end in wall. */
final class PacmanSheet {
    private static final char WALL = '%';

    private PacmanSheet() {}

    static boolean isFirstLine(String line) {
        return !line.isBlank() && line.strip().chars().allMatch(symbol -> symbol == WALL);
    }

    static Sheet of(List<String> lines) {
        List<String> rows = Sheet.withoutBlankEnds(lines);
        int indent = rows.stream()
                .filter(row -> !row.isBlank())
                .mapToInt(Sheet::indent)
                .min()
                .orElse(0);
        int width =
                rows.stream().mapToInt(row -> Sheet.length(row.strip())).max().orElse(0);
        List<String> cut = new ArrayList<>();
        for (String row : rows) {
            if (row.isBlank()) {
                throw Refusal.invalidMaze("Row " + cut.size()
                        + " (counting from 0) is empty. Remove the empty lines inside the maze, or fill them with %.");
            }
            // Further blanks that fit the width are a tunnel in the left wall; those that do not are indentation.
            String inPlace = row.substring(indent).stripTrailing();
            cut.add(Sheet.length(inPlace) <= width ? inPlace : row.strip());
        }
        return new Sheet(cut, width, WALL);
    }
}
