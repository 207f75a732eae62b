package dev.mazeway.format.picture;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.Option;
import dev.mazeway.format.OuterMargin;
import dev.mazeway.format.PaintedCells;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.Symbols;
import dev.mazeway.maze.Box;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A picture: dark is wall, clear green a start and clear red a goal. */
public final class PictureReader {
    /** Indices into the palette. The first three are bits too, so that a block is the union of its pixels. */
    private static final char FLOOR = 0;

    private static final char START = 1;
    private static final char GOAL = 2;
    private static final char WALL = 3;

    private static final char WALL_BIT = 4;
    private static final List<Tile> TILES =
            List.of(Tile.floor("."), Tile.mark("S", Role.START), Tile.mark("G", Role.GOAL), Tile.wall("#"));

    /** Tells wall from floor. */
    private record Threshold(double luma, boolean isInverted) {
        char bitOf(int colour) {
            if (Colour.isMark(colour)) {
                return Colour.isStart(colour) ? START : GOAL;
            }
            return (Colour.luma(colour) < luma) != isInverted ? WALL_BIT : FLOOR;
        }
    }

    private PictureReader() {}

    public static boolean isPicture(MapFile file) {
        return PictureFormat.of(file).isPresent();
    }

    /** Which pixels are taken for wall, as a sentence. */
    public static String describeWalls(ReadOptions options) {
        return (options.is(Option.INVERT, true)
                        ? "White and other light colours, from luma "
                        : "Black and other dark colours, below luma ")
                + threshold(options).luma() + ", were taken for wall.";
    }

    private static Threshold threshold(ReadOptions options) {
        return new Threshold(
                options.get(Option.THRESHOLD).orElse(Shades.USUAL_THRESHOLD), options.is(Option.INVERT, true));
    }

    public static Maze read(MapFile file, ReadOptions options, SizeLimits limits) {
        options.allowOnly(
                "a picture", Option.CELL_SIZE, Option.THRESHOLD, Option.INVERT, Option.MARGIN, Option.GRID_LINES);
        boolean hasBoxes = options.is(Option.GRID_LINES, true);
        int cellSize = options.get(Option.CELL_SIZE).orElse(1);
        Pixels pixels = Decoder.decode(file, hasBoxes ? OptionalInt.empty() : OptionalInt.of(cellSize), limits);
        Threshold threshold = threshold(options);

        Shades shades = new Shades(pixels.width(), threshold.isInverted());
        PaintedCells cells =
                hasBoxes ? boxes(pixels, shades, threshold, limits) : blocks(pixels, shades, threshold, cellSize);
        if (!options.has(Option.GRID_LINES)) {
            GridLines.find(pixels).ifPresent(PictureReader::refuseGridLines);
        }
        if (!options.has(Option.THRESHOLD)) {
            shades.refuseDoubt();
        }
        bitsToTiles(cells);
        if (!options.has(Option.THRESHOLD)) {
            refuseMarksThatMayBeWalls(cells);
        }
        return new OuterMargin(cells).insideAnyFrame().read(options).toMaze();
    }

    private static PaintedCells blocks(Pixels pixels, Shades shades, Threshold threshold, int cellSize) {
        int width = cells(pixels.width(), cellSize);
        char[] bits = new char[width * cells(pixels.height(), cellSize)];
        int[] row = new int[pixels.width()];
        for (int y = 0; y < pixels.height(); y++) {
            shades.add(pixels.row(y, row));
            for (int x = 0; x < row.length; x++) {
                bits[y / cellSize * width + x / cellSize] |= threshold.bitOf(row[x]);
            }
        }
        return new PaintedCells(width, bits, TILES);
    }

    private static void refuseGridLines(GridLines.Centres boxes) {
        throw new Ambiguity(
                        "Lines divide the picture into %d×%d boxes.".formatted(boxes.xs().length, boxes.ys().length),
                        Candidate.of("Each box is one cell.", Option.GRID_LINES, true),
                        Candidate.of("The lines are part of the maze.", Option.GRID_LINES, false))
                .advising("Say with gridLines whether a box is a cell.");
    }

    private static PaintedCells boxes(Pixels pixels, Shades shades, Threshold threshold, SizeLimits limits) {
        GridLines.Centres centres = GridLines.find(pixels)
                .orElseThrow(() -> new Ambiguity(
                        "No lines of one colour divide the picture into even boxes.",
                        Candidate.of("The picture has no grid lines.", Option.GRID_LINES, false)));
        int width = centres.xs().length;
        limits.check(width, centres.ys().length);
        char[] bits = new char[width * centres.ys().length];
        int[] row = new int[pixels.width()];
        for (int y = 0; y < centres.ys().length; y++) {
            pixels.row(centres.ys()[y], row);
            for (int x = 0; x < width; x++) {
                int colour = row[centres.xs()[x]];
                shades.addBox(colour);
                bits[y * width + x] = threshold.bitOf(colour);
            }
        }
        return new PaintedCells(width, bits, TILES);
    }

    private static void bitsToTiles(PaintedCells cells) {
        char[] tiles = cells.tiles();
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] == (START | GOAL)) {
                throw Refusal.invalidMaze("The cell at " + Symbols.place(cell / cells.width(), cell % cells.width())
                        + " holds both green and red. Use a smaller cellSize.");
            }
            tiles[cell] = (char) Math.min(tiles[cell], WALL);
        }
    }

    /** A mark that is drawn large is one rectangle. Anything else in its colour, in a picture without walls, is likely to be them. */
    private static void refuseMarksThatMayBeWalls(PaintedCells cells) {
        char[] tiles = cells.tiles();
        if (IntStream.range(0, tiles.length).anyMatch(cell -> tiles[cell] == WALL)) {
            return;
        }
        for (char mark : new char[] {START, GOAL}) {
            int[] marked = IntStream.range(0, tiles.length)
                    .filter(cell -> tiles[cell] == mark)
                    .toArray();
            Box box = Box.around(cells.width(), Arrays.stream(marked));
            if (Symbols.areTooManyForMarks(marked.length, tiles.length) && marked.length < box.width() * box.height()) {
                String colour = mark == START ? "green" : "red";
                throw new Ambiguity(
                        "The picture has no wall, and much of it is %s, which marks a %s. If those are the walls, draw them in black."
                                .formatted(colour, mark == START ? "start" : "goal"),
                        Candidate.of(
                                "The " + colour + " cells are marks, and there is no wall.",
                                Option.THRESHOLD,
                                Shades.USUAL_THRESHOLD));
            }
        }
    }

    static int cells(int pixels, int cellSize) {
        return (pixels - 1) / cellSize + 1;
    }
}
