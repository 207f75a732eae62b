package dev.mazeway.render;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import dev.mazeway.path.Route;
import dev.mazeway.solve.Solution;
import java.io.IOException;
import java.io.Writer;

/** The maze in the caller's own symbols, with an arrow on each cell of the path, and the statistics below. */
public final class TextDrawing {
    /** By the ordinal of the direction. */
    private static final String ARROWS = "↑↓→←↗↖↘↙";

    private TextDrawing() {}

    public static void write(Solution solution, Writer out) throws IOException {
        Maze maze = solution.scene().frame().maze();
        String[] symbols = maze.palette().stream().map(TextDrawing::symbol).toArray(String[]::new);
        char[] overlay = overlay(solution, maze);
        for (int cell = 0; cell < maze.cellCount(); cell++) {
            if (overlay[cell] == 0) {
                out.write(symbols[maze.tileIndex(cell)]);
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
        for (int goal : solution.scene().goals()) {
            overlay[goal] = maze.tile(goal).role() == Role.GOAL ? 0 : 'G';
        }
        for (int start : solution.scene().starts()) {
            overlay[start] = maze.tile(start).role() == Role.START ? 0 : 'S';
        }
        return overlay;
    }

    /** A tile's own symbol, unless that would not be one printed character. */
    private static String symbol(Tile tile) {
        String own = tile.symbol();
        boolean prints = own.codePointCount(0, own.length()) == 1 && !Character.isISOControl(own.codePointAt(0));
        return prints ? own : tile.isOpen() ? "." : "#";
    }
}
