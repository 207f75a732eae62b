package dev.mazeway.render;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Tile;
import dev.mazeway.path.Route;
import dev.mazeway.solve.Solution;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;

/** The maze in the caller's own symbols, with an arrow on each cell of the path, and the statistics below. */
public final class TextDrawing {
    /** By the ordinal of the direction. */
    private static final String ARROWS = "↑↓→←↗↖↘↙";

    private TextDrawing() {}

    public static void write(Solution solution, Writer out) throws IOException {
        Maze maze = solution.setting().frame().maze();
        char[] overlay = overlay(solution, maze);
        for (int cell = 0; cell < maze.cellCount(); cell++) {
            if (overlay[cell] == 0) {
                out.write(ground(maze, cell));
            } else {
                out.write(overlay[cell]);
            }
            if (maze.column(cell) == maze.width() - 1) {
                out.write('\n');
            }
        }
        out.write("\n" + String.join("\n", Caption.of(solution)) + "\n");
    }

    private static char[] overlay(Solution solution, Maze maze) {
        char[] overlay = new char[maze.cellCount()];
        for (int cell : solution.trace()) {
            overlay[cell] = '·';
        }
        Route route = solution.route();
        for (int i = 0; route != null && i < route.steps().length; i++) {
            overlay[route.cells()[i]] = ARROWS.charAt(route.steps()[i]);
        }
        Arrays.stream(solution.setting().goals()).forEach(goal -> overlay[goal] = 'G');
        Arrays.stream(solution.setting().starts()).forEach(start -> overlay[start] = 'S');
        return overlay;
    }

    /** The caller's own symbol, unless it is not one printed character, hides a cost, or could pass for a mark in use. */
    private static String ground(Maze maze, int cell) {
        Tile tile = maze.tile(cell);
        String own = tile.symbol();
        boolean prints = own.codePointCount(0, own.length()) == 1 && !Character.isISOControl(own.codePointAt(0));
        boolean misleads = tile.role() != null || own.equals("S") || own.equals("G") || tile.cost() != maze.cost(cell);
        if (prints && !misleads) {
            return own;
        }
        if (!maze.isOpen(cell)) {
            return "#";
        }
        return maze.cost(cell) > Math.max(1, maze.leastCost()) ? "~" : ".";
    }
}
