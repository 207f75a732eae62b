package dev.mazeway.render;

import dev.mazeway.graph.Path;
import dev.mazeway.grid.Waypoints;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Topology;
import dev.mazeway.solve.Solution;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;

/** A picture of the maze: walls, blocked cells, costlier ground in darker shades, links, the trace if there is one, and the path. */
public final class SvgDrawing {
    private static final int MAX_SIDE_PIXELS = 900;
    private static final int MAX_CELL_PIXELS = 32;
    /** A smaller hexagon looks like a square, and runs of those take a twentieth of the text. */
    private static final int MIN_HEXAGON_PIXELS = 4;

    private static final int CAPTION_PIXELS = 48;
    private static final int MIN_WIDTH_PIXELS = 440;
    private static final String FLOOR = "#f8f6f0";
    private static final String WALL = "#26304a";
    private static final String BLOCKED = "#b197a8";
    private static final String TRACE = "#6aa9e9";
    private static final String PATH = "#e8590c";
    private static final String LINK = "#7048e8";
    private static final String START = "#2b8a3e";
    private static final String GOAL = "#c92a2a";
    private static final List<String> GROUND_SHADES = List.of("#ece2c6", "#dcc99a", "#c7ab70", "#ab8a4f");

    private final Solution solution;
    private final int[] blockedCells;
    private final Maze maze;
    private final SvgCells cells;
    private final Writer out;
    private final double cellPixels;

    private SvgDrawing(SolvedMaze solved, Writer out) {
        this.solution = solved.solution();
        this.blockedCells = solved.blockedCells();
        this.maze = solved.maze();
        this.cells = new SvgCells(maze);
        this.out = out;
        int fitting = MAX_SIDE_PIXELS / Math.max(maze.width(), maze.height());
        this.cellPixels = Math.max(1, Math.min(MAX_CELL_PIXELS, fitting));
    }

    public static void write(SolvedMaze solved, Writer out) throws IOException {
        new SvgDrawing(solved, out).draw();
    }

    private void draw() throws IOException {
        int width = Math.max(MIN_WIDTH_PIXELS, (int) Math.ceil(cells.width() * cells.columnScale() * cellPixels));
        int mazeHeight = (int) Math.ceil(cells.height() * cells.rowScale() * cellPixels);
        List<String> caption = Caption.of(solution);
        print(
                "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%d' height='%d' viewBox='0 0 %1$d %2$d'>",
                width, mazeHeight + CAPTION_PIXELS);
        print("<title>%s</title><rect width='100%%' height='100%%' fill='#fff'/>", caption.get(0));
        print("<g transform='scale(%s %s)'>", cells.columnScale() * cellPixels, cells.rowScale() * cellPixels);
        print(drawsHexagons() ? "<g transform='translate(.5 .5)'>" : "<g shape-rendering='crispEdges'>");
        drawCells();
        print("</g><g fill='none' stroke-linecap='round' stroke-linejoin='round' transform='translate(.5 .5)'>");
        drawThinWalls();
        drawLinks();
        drawPath();
        drawDots(solution.goals(), GOAL);
        drawDots(solution.starts(), START);
        print("</g></g><g font-family='sans-serif' font-size='13' fill='%s'>", WALL);
        print("<text x='6' y='%d'>%s</text>", mazeHeight + 20, caption.get(0));
        print("<text x='6' y='%d'>%s</text></g></svg>", mazeHeight + 38, caption.get(1));
    }

    private boolean drawsHexagons() {
        return cells.areHexagons() && cellPixels >= MIN_HEXAGON_PIXELS;
    }

    private void drawCells() throws IOException {
        if (drawsHexagons()) {
            fill("fill='" + FLOOR + "' stroke='" + GROUND_SHADES.get(0) + "' stroke-width='.04'", maze::isOpen);
        } else {
            print(
                    "<rect width='%s' height='%s' fill='%s'/>",
                    SvgCells.number(cells.width()), SvgCells.number(cells.height()), FLOOR);
        }
        for (int shade = 0; shade < GROUND_SHADES.size() && !maze.hasOneCost(); shade++) {
            int wanted = shade;
            fill(
                    "fill='" + GROUND_SHADES.get(shade) + "'",
                    cell -> maze.cost(cell) > maze.leastCost() && shade(cell) == wanted);
        }
        BitSet expanded = new BitSet();
        Arrays.stream(solution.trace()).forEach(expanded::set);
        fill("fill='" + TRACE + "' fill-opacity='.4'", expanded::get);
        fill("fill='" + WALL + "'", cell -> !maze.isOpen(cell));
        BitSet blocked = new BitSet();
        Arrays.stream(blockedCells).forEach(blocked::set);
        if (!blocked.isEmpty()) {
            fill("fill='" + BLOCKED + "'", blocked::get);
        }
    }

    /** Costs may span many orders of magnitude, so the shades follow their logarithm. */
    private int shade(int cell) {
        double relativeCost =
                Math.log(maze.cost(cell) / maze.leastCost()) / Math.log(maze.greatestCost() / maze.leastCost());
        return Math.min(GROUND_SHADES.size() - 1, (int) (relativeCost * GROUND_SHADES.size()));
    }

    /** A hexagon for each chosen cell, or one rectangle for each run of them in a line. */
    private void fill(String paint, IntPredicate chosen) throws IOException {
        out.write("<path " + paint + " d='");
        int lines = cells.shiftsColumns() ? maze.width() : maze.height();
        int lineLength = maze.cellCount() / lines;
        for (int line = 0; line < lines; line++) {
            int run = 0;
            for (int at = 0; at <= lineLength; at++) {
                boolean isChosen = at < lineLength && chosen.test(cells.cellIn(line, at));
                if (isChosen && drawsHexagons()) {
                    out.write(cells.hexagon(cells.cellIn(line, at)));
                } else if (isChosen) {
                    run++;
                } else if (run > 0) {
                    out.write(cells.rectangle(cells.cellIn(line, at - run), run));
                    run = 0;
                }
            }
        }
        out.write("'/>\n");
    }

    private void drawThinWalls() throws IOException {
        if (!maze.hasThinWalls()) {
            return;
        }
        print("<path stroke='%s' stroke-width='%s' d='", WALL, Math.max(0.12, 1 / cellPixels));
        for (int cell = 0; cell < maze.cellCount(); cell++) {
            for (Direction side : Direction.in(maze.tile(cell).walls())) {
                out.write(cells.side(cell, side));
            }
        }
        out.write("'/>\n");
    }

    private void drawLinks() throws IOException {
        for (Topology.Link link : maze.topology().links()) {
            print(
                    "<path stroke='%s' stroke-width='%s' stroke-dasharray='.2 .3' d='M%s %s'/>%n",
                    LINK,
                    Math.max(0.08, 1 / cellPixels),
                    cells.centre(link.from().cellIn(maze)),
                    cells.centre(link.to().cellIn(maze)));
        }
    }

    /** The line breaks at a link, and at a seam it runs out to the edge and comes in at the other. */
    private void drawPath() throws IOException {
        Path path = solution.path();
        if (path == null) {
            return;
        }
        String opening = String.format(
                Locale.ROOT, "<polyline stroke='%s' stroke-width='%s' points='", PATH, Math.max(0.3, 2 / cellPixels));
        int[] nodes = path.nodes();
        out.write(opening + cells.centre(nodes[0]) + " ");
        for (int step = 0; step < path.actions().length; step++) {
            int action = path.actions()[step];
            if (Waypoints.isLinkOrSeam(maze, nodes[step], action, nodes[step + 1])) {
                double dx = Topology.isLink(action) ? 0 : Direction.of(action).dx() / 2.0;
                double dy = Topology.isLink(action) ? 0 : Direction.of(action).dy() / 2.0;
                out.write(cells.point(nodes[step], dx, dy) + "'/>" + opening + cells.point(nodes[step + 1], -dx, -dy)
                        + " ");
            }
            out.write(cells.centre(nodes[step + 1]) + " ");
        }
        out.write("'/>\n");
    }

    /** A line of no length with round caps is a dot. */
    private void drawDots(int[] dots, String colour) throws IOException {
        print("<path stroke='%s' stroke-width='%s' d='", colour, Math.max(0.6, 7 / cellPixels));
        for (int cell : dots) {
            out.write("M" + cells.centre(cell) + "h0");
        }
        out.write("'/>\n");
    }

    private void print(String format, Object... values) throws IOException {
        out.write(String.format(Locale.ROOT, format, values));
    }
}
