package dev.mazeway.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.text.Layouts;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.YAxis;
import dev.mazeway.maze.change.ChangedMaze;
import dev.mazeway.maze.change.Changes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RedrawingTest {
    private static final List<String> ALPHABETS = List.of(
            "#. ", "# ", "#  SG", "+-| ", "01", "#.sSgG", "#.SAB", "% P.", "%%% o.G", ".@TGS", "#.~é🌲", "#. \t\u3000");

    @Property(tries = 8000)
    void aLayoutIsReadBackAsTheSameLevel(@ForAll Random random, @ForAll Dialect dialect) {
        Maze maze = readOrNull(random, dialect.redrawn());
        Assume.that(maze != null);
        assertReadBack(maze);
    }

    @Property(tries = 8000)
    void soIsOneThatWasChanged(@ForAll Random random, @ForAll Dialect dialect) {
        Maze before = readOrNull(random, dialect.redrawn());
        Assume.that(before != null);
        List<Changes.Edit> edits =
                new ArrayList<>(List.of(new Changes.SetCost(0), new Changes.SetCost(3), new Changes.AddCost(1)));
        Stream.of(" ", ".", "%", "G", "0", "-")
                .filter(symbol -> dialect.tile(symbol, Legend.EMPTY) != null)
                .forEach(symbol -> edits.add(new Changes.SetSymbol(symbol)));
        List<Changes.Rectangle> cells = random.ints(4, 0, before.cellCount())
                .mapToObj(cell -> new Changes.Rectangle(
                        new Point(before.column(cell), before.row(cell)),
                        1 + random.nextInt(before.width() - before.column(cell)),
                        1,
                        edits.get(random.nextInt(edits.size()))))
                .toList();
        Maze maze = ChangedMaze.of(before, new Changes(List.of(), cells, YAxis.DOWN))
                .maze();
        assertReadBack(maze);
    }

    /** It gives the options that a reply's maze has. */
    private static void assertReadBack(Maze maze) {
        Redrawing drawing = new Redrawing(maze);
        Integer skipped = Layouts.hasRowsInDoubt(drawing.layout(), new Legend(drawing.legend())) ? 0 : null;
        ReadOptions options = ReadOptions.of(Option.LEGEND, new Legend(drawing.legend()))
                .with(Option.FORMAT, maze.dialect())
                .with(Option.SPACED, drawing.hasBlankEdge() ? false : null)
                .with(Option.SKIP_ROWS, skipped)
                .with(Option.SKIP_FOOTER, skipped);
        Maze again = Layouts.read(String.join("\n", drawing.layout()), options, SizeLimits.DEFAULT);
        assertThat(tiles(again)).as("%s", drawing.layout()).isEqualTo(tiles(maze));
        assertThat(again.palette()).isEqualTo(maze.palette());
    }

    @Example
    void theLegendHoldsOnlyWhatTheDialectWouldMisread() {
        Tile marsh = new Tile("~", 3, null);
        Maze maze = read(List.of("S . ~", "# . G"), Dialect.PLAIN, List.of(marsh, Tile.wall("#"), Tile.wall("x")));
        assertThat(new Redrawing(maze).layout()).containsExactly("S.~", "#.G");
        assertThat(new Redrawing(maze).legend()).containsExactly(marsh);
    }

    @Example
    void marksAroundTheOuterWallAreNoBlankMargin() {
        List<String> rows = List.of("GGGGG", "#.#.#", "# # #", "#####");
        assertThat(read(rows, Dialect.PLAIN, List.of(Tile.floor(" "))).openCellCount())
                .isEqualTo(9);
    }

    @Example
    void aWideSpaceThatIsATileStaysAtTheEdge() {
        Maze maze = read(List.of("\u3000.G"), Dialect.PLAIN, List.of(Tile.floor(" "), Tile.floor("\u3000")));
        Redrawing drawing = new Redrawing(maze);
        assertThat(read(drawing.layout(), Dialect.PLAIN, drawing.legend()).width())
                .isEqualTo(3);
    }

    private static Maze readOrNull(Random random, Dialect dialect) {
        int[] symbols =
                ALPHABETS.get(random.nextInt(ALPHABETS.size())).codePoints().toArray();
        int width = 1 + random.nextInt(5);
        int height = 1 + random.nextInt(5);
        boolean isRagged = dialect != Dialect.MOVINGAI && random.nextInt(3) == 0;
        boolean isWalled = random.nextInt(3) == 0;
        List<String> rows = new ArrayList<>();
        if (dialect == Dialect.MOVINGAI) {
            rows.addAll(List.of("type octile", "height " + height, "width " + width, "map"));
        }
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder(isRagged ? " ".repeat(random.nextInt(2)) : "");
            for (int x = isRagged ? random.nextInt(2) : 0; x < width; x++) {
                boolean isEdge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
                row.appendCodePoint(symbols[isWalled && isEdge ? 0 : random.nextInt(symbols.length)]);
            }
            rows.add(row.toString());
        }
        List<Tile> legend = IntStream.of(symbols)
                .distinct()
                .mapToObj(Character::toString)
                .filter(symbol -> dialect.tile(symbol, Legend.EMPTY) == null || random.nextInt(5) == 0)
                .map(symbol -> anyTile(symbol, random))
                .toList();
        try {
            return read(rows, dialect, legend);
        } catch (Refusal refusal) {
            return null;
        }
    }

    private static Tile anyTile(String symbol, Random random) {
        List<Tile> tiles = List.of(
                Tile.wall(symbol),
                Tile.floor(symbol),
                Tile.mark(symbol, Role.START),
                Tile.mark(symbol, Role.GOAL),
                new Tile(symbol, 2.5, null, Direction.EAST.bit(), 0, 0));
        return tiles.get(random.nextInt(tiles.size()));
    }

    private static Maze read(List<String> rows, Dialect dialect, List<Tile> legend) {
        return Layouts.read(
                String.join("\n", rows),
                ReadOptions.of(Option.LEGEND, new Legend(legend)).with(Option.FORMAT, dialect),
                SizeLimits.DEFAULT);
    }

    private static List<List<Tile>> tiles(Maze maze) {
        return IntStream.range(0, maze.height())
                .mapToObj(row -> IntStream.range(0, maze.width())
                        .mapToObj(column -> maze.tile(maze.cell(column, row)))
                        .toList())
                .toList();
    }
}
