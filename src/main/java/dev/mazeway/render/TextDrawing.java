package dev.mazeway.render;

import dev.mazeway.graph.Path;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.Topology;
import dev.mazeway.maze.change.OwnSymbols;
import dev.mazeway.solve.Solution;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;

/** The maze in the caller's own symbols, with an arrow on each cell of the path, and the statistics below. */
public final class TextDrawing {
    /** By the ordinal of the direction. */
    private static final String ARROWS = "↑↓→←↗↖↘↙";

    private static final char LINK = '⇒';
    private static final char BLOCKED = '×';
    private static final char BLOCKED_GOAL = '⊗';

    private TextDrawing() {}

    public static void write(SolvedMaze solved, Writer out) throws IOException {
        Maze maze = solved.maze();
        Solution solution = solved.solution();
        TextLayout layout = new TextLayout(maze);
        int[] text = draw(solved, layout);
        for (int first = 0; first < text.length; first += layout.width()) {
            String line = new String(text, first, layout.width());
            // Between staggered or walled cells, blanks are only spacing.
            boolean isSpacing = layout.width() > maze.width();
            out.write(
                    isSpacing && line.isBlank() && first + layout.width() == text.length
                            ? ""
                            : (isSpacing ? line.stripTrailing() : line) + "\n");
        }
        out.write("\n" + String.join("\n", Caption.of(solution)) + "\n");
        StepTable.write(solution, solved.frame()::point, out);
    }

    /** The memory that drawing takes. */
    public static long bytesFor(Maze maze) {
        TextLayout layout = new TextLayout(maze);
        return (long) Integer.BYTES * layout.width() * layout.height();
    }

    private static int[] draw(SolvedMaze solved, TextLayout layout) {
        Solution solution = solved.solution();
        Maze maze = layout.maze();
        int[] text = new int[layout.width() * layout.height()];
        Arrays.fill(text, ' ');
        int[] groundOfTile =
                maze.palette().stream().mapToInt(tile -> groundOf(tile, maze)).toArray();
        for (int cell = 0; cell < maze.cellCount(); cell++) {
            text[layout.indexOf(cell)] =
                    maze.hasCellCosts() ? groundOf(maze.cost(cell), maze) : groundOfTile[maze.tileIndex(cell)];
            if (maze.tile(cell).walls() != 0) {
                layout.drawWalls(cell, text);
            }
        }
        Arrays.stream(solution.trace()).forEach(cell -> text[layout.indexOf(cell)] = '·');
        Path path = solution.path();
        for (int i = 0; path != null && i < path.actions().length; i++) {
            text[layout.indexOf(path.nodes()[i])] =
                    Topology.isLink(path.actions()[i]) ? LINK : ARROWS.charAt(path.actions()[i]);
        }
        Arrays.stream(solution.goals()).forEach(goal -> text[layout.indexOf(goal)] = 'G');
        for (int cell : solved.blockedCells()) {
            int at = layout.indexOf(cell);
            text[at] = text[at] == 'G' || text[at] == BLOCKED_GOAL ? BLOCKED_GOAL : BLOCKED;
        }
        Arrays.stream(solution.starts()).forEach(start -> text[layout.indexOf(start)] = 'S');
        return text;
    }

    /** The caller's own symbol, unless it is not one printed character, hides a cost, or could pass for a mark in use. */
    private static int groundOf(Tile tile, Maze maze) {
        String own = OwnSymbols.callersSymbol(tile).orElse("");
        boolean prints = Tile.isOneCharacter(own) && Caption.printable(own).equals(own);
        boolean misleads = tile.role() != null
                || own.equals("S")
                || own.equals("G")
                || tile.withoutAddedCost().cost() != tile.cost();
        return prints && !misleads ? own.codePointAt(0) : groundOf(tile.cost(), maze);
    }

    private static int groundOf(double cost, Maze maze) {
        return cost == 0 ? '#' : cost > Math.max(1, maze.leastCost()) ? '~' : '.';
    }
}
