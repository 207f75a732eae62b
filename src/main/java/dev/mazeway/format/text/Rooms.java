package dev.mazeway.format.text;

import dev.mazeway.format.PaintedCells;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.Symbols;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.change.OwnSymbols;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads a drawing of thin walls, in which each room is a cell. Lines of walls and lines of rooms take turns, and the posts at
 * the corners stand a pitch apart:
 *
 * <pre>
 * +--+--+
 * |S    |
 * +--+  +
 * </pre>
 */
final class Rooms {
    private static final String DASHES = "-_=─━═";
    private static final String UPRIGHTS = "|│┃║";
    private static final String POSTS = "+o.";
    private static final Pattern ROUND_POSTS = Pattern.compile("\\s*+o[o ]*+-[-o ]*+");
    private static final Pattern BLANK_POSTS = Pattern.compile(" ++-[- ]*+");
    private static final String FLOOR = " .";

    private final List<int[]> lines;

    /** The column of the last posts. */
    private final int right;

    private Rooms(List<String> drawn) {
        List<String> rows = TextRows.withoutBlankEnds(drawn).stream()
                .map(String::stripTrailing)
                .toList();
        int indent = TextRows.commonIndent(rows);
        this.lines = rows.stream()
                .map(row -> row.codePoints().skip(indent).toArray())
                .toList();
        this.right = lines.stream().mapToInt(line -> line.length).max().orElseThrow() - 1;
    }

    /** Whether a drawing makes sense in no other way: its posts are {@code o} or blank. */
    static boolean areEvident(List<String> drawn, Legend legend) {
        String first =
                drawn.stream().filter(line -> !line.isBlank()).findFirst().orElse("");
        if (ROUND_POSTS.matcher(first).matches() && !legend.defines("o")) {
            return true;
        }
        if (!BLANK_POSTS.matcher(first).matches() || legend.defines("-")) {
            return false;
        }
        Rooms rooms = new Rooms(drawn);
        return rooms.lines.size() % 2 == 1
                && rooms.pitch().stream()
                        .anyMatch(pitch ->
                                rooms.arePostsBlank(pitch) && rooms.right / pitch * (rooms.lines.size() / 2) > 1);
    }

    static Maze read(List<String> drawn, ReadOptions options, SizeLimits limits) {
        Rooms rooms = new Rooms(drawn);
        if (rooms.lines.size() % 2 == 0 || rooms.lines.size() == 1) {
            throw Refusal.invalidMaze(
                    "A drawing of rooms has a line of walls above and below each line of rooms, and so an odd number of lines from 3 up. This one has %d.",
                    rooms.lines.size());
        }
        return rooms.toMaze(rooms.pitch().orElseThrow(rooms::misfit), options, limits);
    }

    private OptionalInt pitch() {
        return IntStream.iterate(right, pitch -> pitch >= 2, pitch -> pitch - 1)
                .filter(pitch -> right % pitch == 0 && firstMisfit(pitch) < 0)
                .findFirst();
    }

    /** Blames the pitch that fits the most of the drawing, of those that the widest line or the first allows. */
    private Refusal misfit() {
        long place = IntStream.rangeClosed(2, right)
                .filter(pitch -> right % pitch == 0 || Math.max(1, lines.get(0).length - 1) % pitch == 0)
                .mapToLong(this::firstMisfit)
                .max()
                .orElse(0);
        int line = (int) (place / (right + 1));
        int column = (int) (place % (right + 1));
        return Refusal.invalidMaze(
                "The %s at %s does not fit a drawing of rooms. Lines of walls and of rooms must take turns, with posts and uprights at equal distances, and only dashes or only blanks between two posts.",
                Refusal.quote(Character.toString(at(line, column))), Symbols.place(line, column));
    }

    /** The first character that does not fit the pitch, in reading order, or -1. */
    private long firstMisfit(int pitch) {
        for (int line = 0; line < lines.size(); line++) {
            for (int column = 0; column < Math.min(right + 1, lines.get(line).length + 1); column++) {
                if (!(line % 2 == 0 ? fitsWalls(line, column, pitch) : fitsRooms(line, column, pitch))) {
                    return line * (right + 1L) + column;
                }
            }
        }
        return -1;
    }

    private boolean fitsWalls(int line, int column, int pitch) {
        int symbol = at(line, column);
        if (column % pitch == 0) {
            return symbol == ' '
                    || isOneOf(DASHES + UPRIGHTS + POSTS, symbol)
                    || Dialect.isBoxDrawing(Character.toString(symbol));
        }
        return isOneOf(DASHES, at(line, column - column % pitch + 1)) ? isOneOf(DASHES, symbol) : symbol == ' ';
    }

    private boolean fitsRooms(int line, int column, int pitch) {
        return column % pitch == 0 || !isOneOf(UPRIGHTS, at(line, column));
    }

    private boolean arePostsBlank(int pitch) {
        return IntStream.rangeClosed(0, lines.size() / 2)
                .allMatch(row ->
                        IntStream.rangeClosed(0, right / pitch).allMatch(post -> at(2 * row, post * pitch) == ' '));
    }

    private Maze toMaze(int pitch, ReadOptions options, SizeLimits limits) {
        int width = right / pitch;
        limits.check(width, lines.size() / 2);
        Symbols symbols = new Symbols(Dialect.PLAIN, options);
        int count = width * (lines.size() / 2);
        PaintedCells contents = PaintedCells.of(
                width,
                count,
                cell -> contentOf(2 * (cell / width) + 1, cell % width * pitch, pitch),
                symbol -> symbols.define(Character.toString(symbol)));
        symbols.check(contents);

        // A room's key has the index of its content above the bits of its walls.
        PaintedCells rooms = PaintedCells.of(
                width,
                count,
                cell -> contents.tiles()[cell] << Direction.COUNT
                        | wallsOf(2 * (cell / width) + 1, cell % width * pitch, pitch),
                key -> OwnSymbols.inRoom(contents.palette().get(key >> Direction.COUNT), key & Direction.ALL_BITS));
        return Maze.ofTiles(width, rooms.tiles(), rooms.palette(), Dialect.ROOMS);
    }

    /** The one symbol in a room; otherwise a dot if it has any, or a blank. */
    private int contentOf(int line, int left, int pitch) {
        int content = ' ';
        for (int column = left; column <= left + pitch; column++) {
            int symbol = at(line, column);
            boolean isInside = column % pitch != 0;
            if (isOneOf(FLOOR + UPRIGHTS, symbol) || (symbol == content && isInside)) {
                content = symbol == '.' && content == ' ' && isInside ? symbol : content;
                continue;
            }
            String fault = !isInside
                    ? "stands between two rooms"
                    : !isOneOf(FLOOR, content)
                            ? "shares its room with another symbol"
                            : OwnSymbols.fitsRoom(Character.toString(symbol)) ? null : "may be wider than a character";
            if (fault != null) {
                throw Refusal.invalidMaze(
                        "The %s at %s %s. Give a room at most one letter, digit or sign, between its walls.",
                        Refusal.quote(Character.toString(symbol)), Symbols.place(line, column), fault);
            }
            content = symbol;
        }
        return content;
    }

    private int wallsOf(int line, int left, int pitch) {
        return (isOneOf(DASHES, at(line - 1, left + 1)) ? Direction.NORTH.bit() : 0)
                | (isOneOf(DASHES, at(line + 1, left + 1)) ? Direction.SOUTH.bit() : 0)
                | (isOneOf(UPRIGHTS, at(line, left)) ? Direction.WEST.bit() : 0)
                | (isOneOf(UPRIGHTS, at(line, left + pitch)) ? Direction.EAST.bit() : 0);
    }

    private int at(int line, int column) {
        return column < lines.get(line).length ? lines.get(line)[column] : ' ';
    }

    private static boolean isOneOf(String symbols, int symbol) {
        return symbols.indexOf(symbol) >= 0;
    }
}
