package dev.mazeway.format.text;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Option;
import dev.mazeway.format.OuterMargin;
import dev.mazeway.format.PaintedCells;
import dev.mazeway.format.Palette;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.Readings;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.Symbols;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.List;

/** Reads a maze that is drawn with a character for each cell. */
public final class Layouts {
    private static final Tile BLANK = Tile.floor(" ");

    private Layouts() {}

    /** Reads text in the dialect that fits, with no legend. */
    public static Maze read(String text) {
        return read(text, ReadOptions.NONE, SizeLimits.DEFAULT);
    }

    /** Reads a layout, or any other maze that a text file can hold. */
    public static Maze read(String text, ReadOptions options, SizeLimits limits) {
        return Readings.read(tried -> TextFileReader.read(List.of(text), TextSource.STRING, tried, limits), options);
    }

    /** Whether the first or last of these rows would be taken for a size, a title or a note. */
    public static boolean hasRowsInDoubt(List<String> rows, Legend legend) {
        Surroundings surroundings = new Surroundings(rows, ReadOptions.of(Option.LEGEND, legend));
        try {
            return !surroundings.dropsNothing() || surroundings.checked(rows).isEmpty();
        } catch (Ambiguity doubt) {
            return true;
        }
    }

    static Maze read(List<String> lines, TextSource source, ReadOptions options, SizeLimits limits) {
        options.allowOnly(
                "a layout",
                Option.FORMAT,
                Option.LEGEND,
                Option.SPACED,
                Option.SKIP_ROWS,
                Option.SKIP_FOOTER,
                Option.MARGIN);
        options.legend().requireSymbols(Tile::isOneCharacter, "one character (code point), as a layout's cells are");
        boolean isRooms = options.has(Option.FORMAT)
                ? options.is(Option.FORMAT, Dialect.ROOMS)
                : Rooms.areEvident(lines, options.legend());
        return isRooms ? Rooms.read(lines, options, limits) : readCells(lines, source, options, limits);
    }

    private static Maze readCells(List<String> lines, TextSource source, ReadOptions options, SizeLimits limits) {
        List<String> unspaced = options.is(Option.SPACED, true)
                ? Spacing.removed(lines, options).orElseThrow().rows()
                : lines;
        Dialect dialect = options.get(Option.FORMAT).orElseGet(() -> detect(unspaced));
        boolean areBlanksCells = isEveryBlankACell(lines, options) && dialect != Dialect.MOVINGAI;
        TextRows text = areBlanksCells
                ? TextRows.even(lines)
                : switch (dialect) {
                    case MOVINGAI -> MovingAiRows.of(unspaced, limits);
                    case PACMAN -> PacmanRows.of(unspaced);
                    case PLAIN, ROOMS ->
                        Spacing.removed(lines, options).orElseGet(() -> plainRows(lines, source, options, limits));
                };
        if (text.width() == 0) {
            throw Refusal.invalidMaze("The maze has no cells. Draw at least one.");
        }
        limits.check(text.width(), text.rows().size());
        Symbols symbols = new Symbols(dialect, options);
        PaintedCells cells = paint(text, symbols);
        symbols.check(cells);
        boolean hasBlankFloor = dialect == Dialect.PLAIN && cells.palette().contains(BLANK);
        if (dialect == Dialect.PLAIN) {
            boolean isBlankExplained = !text.walls().isEmpty() || isBlankDefined(options);
            symbols.refuseZerosThatMayBeWall(cells.palette(), hasBlankFloor && !isBlankExplained);
        }
        if (!text.walls().isEmpty()) {
            cells = cells.withWallsAt(text.walls().stream());
        } else if (options.has(Option.MARGIN) || (hasBlankFloor && !isBlankDefined(options))) {
            // Floor that is drawn with a symbol is meant, but blanks may only be the page around the maze.
            OuterMargin margin = new OuterMargin(cells);
            cells = options.has(Option.MARGIN) || margin.isAll(BLANK) ? margin.read(options) : cells;
        }
        return Maze.ofTiles(cells.width(), cells.tiles(), cells.palette(), dialect);
    }

    /** A list of rows of one length keeps its columns, so the blanks that would be dropped from other text are wall. */
    private static TextRows plainRows(List<String> lines, TextSource source, ReadOptions options, SizeLimits limits) {
        if (source != TextSource.LIST || !TextRows.areEven(lines)) {
            return PlainRows.of(lines, options.legend(), limits);
        }
        TextRows rows = TextRows.even(lines);
        return options.is(Option.MARGIN, Option.Margin.FLOOR)
                ? rows
                : rows.withWallsAt(PlainRows.blanksAround(lines, options.legend(), limits));
    }

    /** A maze that is sent again says so if blanks at its edges might pass for indentation. */
    private static boolean isEveryBlankACell(List<String> lines, ReadOptions options) {
        return options.is(Option.SPACED, false) && isBlankDefined(options) && TextRows.areEven(lines);
    }

    private static boolean isBlankDefined(ReadOptions options) {
        return options.has(Option.FORMAT) && options.legend().defines(" ");
    }

    /** Lets a reader stop before it has listed millions of lines, which no maze may have. */
    public static void checkLineCount(int lines, SizeLimits limits) {
        if (lines > maxLines(limits)) {
            limits.checkSide(lines);
        }
    }

    /** This leaves room for a header and for blank lines. */
    static long maxLines(SizeLimits limits) {
        return 2L * limits.side() + MovingAiRows.HEADER_LINES;
    }

    private static Dialect detect(List<String> lines) {
        String first =
                lines.stream().filter(line -> !line.isBlank()).findFirst().orElse("");
        if (MovingAiRows.isFirstLine(first)) {
            return Dialect.MOVINGAI;
        }
        return PacmanRows.isFirstLine(first) ? Dialect.PACMAN : Dialect.PLAIN;
    }

    private static PaintedCells paint(TextRows text, Symbols symbols) {
        Palette palette = new Palette(symbol -> symbols.define(Character.toString(symbol)));
        int width = text.width();
        char[] tiles = new char[width * text.rows().size()];
        for (int row = 0; row < text.rows().size(); row++) {
            String line = text.rows().get(row);
            int column = palette.paintKnown(line, tiles, row * width);
            for (int at = column; column < width; column++) {
                int symbol = at < line.length() ? line.codePointAt(at) : text.filler();
                at += Character.charCount(symbol);
                tiles[row * width + column] = palette.indexOf(symbol);
            }
        }
        return new PaintedCells(width, tiles, palette.tiles());
    }
}
