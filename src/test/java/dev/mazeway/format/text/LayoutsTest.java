package dev.mazeway.format.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.Readings;
import dev.mazeway.format.Reads;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these tables a slash ends a row and an underscore is a blank. A reading is drawn with {@code # . S G}. */
class LayoutsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            every symbol;                     %%%%%%%%%%/%P_oG1234./%%%%%%%%%%;  ##########/#S.......G/##########
            indented;                         __%%%%/__%P.%/__%%%%;              ####/#SG#/####
            trailing blanks;                  %%%%__/%P.%_/%%%%;                 ####/#SG#/####
            lines of blanks above and below;  __/%%%%/%P.%/%%%%/____;            ####/#SG#/####
            short rows end in wall;           %%%%/%P./%%;                       ####/#SG#/####
            both mouths of a tunnel;          _%%%%_/__P.__/_%%%%_;              ####/.SG./####
            a tunnel in the left wall;        %%%%/_P.%/%%%%;                    ####/.SG#/####
            """)
    void pacman(String rule, String layout, String reading) {
        assertReads(layout, Dialect.PACMAN, reading);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            every wall and floor;                     S#%█1.0G;                  S####..G
            other mark letters;                       a.f/A.F;                   S.G/S.G
            box drawing;                              +-+-+/|P_E|/+-+-+;         #####/#S.G#/#####
            box-drawing characters;                   ┌─┬┐/│SG│/╚═╩╝;            ####/#SG#/####
            blanks around drawn floor;                __S.#_/_..B;               S.#/..G
            blanks between all symbols;               S_._#/0_0_G_;              S.#/..G
            spaced, inside an outer wall;             #_#_#_#/#_S___#/#_#_G_#;   ####/#S.#/##G#
            a Markdown fence;                         ```text/S#/.G/```;         S#/.G
            a line with the height;                   2/S#/.G;                   S#/.G
            a line with the width and the height;     3_2/S#./..G;               S#./..G
            two lines with the size;                  2/3/S#./..G;               S#./..G
            blanks among drawn floor;                 S._./#__G;                 S.../#..G
            blanks as the only floor;                 S_#_G;                     S.#.G
            indentation outside a wall;               __####_/__#SG#/__####___;  ####/#SG#/####
            a last line of indentation;               __###/__S_#/__###/__;      ###/S.#/###
            two gaps are an entrance and an exit;     _#__##/_#S_G#/_###_#;      #..##/#S.G#/###.#
            three gaps are no outer wall;             _#_#_#/_#S_G#/_###_#;      .#.#.#/.#S.G#/.###.#
            an open corner is no outer wall;          __###/_#SG#/_####;         ..###/.#SG#/.####
            a row of blanks above is floor;           _____/_####/_#SG#/_####;   ...../.####/.#SG#/.####
            even rows keep their trailing blanks;     S#_/G#_;                   S#./G#.
            uneven rows lose them, and are filled;    S_#____/#/__G;             S.#/#../..G
            an empty line inside is floor;            S#G//###;                  S#G/.../###
            """)
    void plain(String rule, String layout, String reading) {
        assertReads(layout, Dialect.PLAIN, reading);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            #####//#S#G#//#####;      Row 1 (counting from 0) is empty
            #####/__#S#G#/__#####;    Row 1 (counting from 0) is not indented like row 0
            _#####/_#S#G#/#####;      Row 2 (counting from 0) is not indented like row 0
            """)
    void aTornOuterWallIsRefused(String layout, String complaint) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> Layouts.read(text(layout), ReadOptions.NONE, SizeLimits.DEFAULT))
                .withMessageContaining(complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        _../_..;                 #../#..
        ___/__./.._;             ###/##./..#
        _###_/_S_#_/_###_;       #####/#S.##/#####
        _S#/__G;                 .S#/..G
        S_._#/._._G;             S.#/..G
        _../_.._;                ../..
        """)
    void aListOfRowsOfOneLengthKeepsItsColumns(String rows, String reading) {
        assertThat(draw(TextFileReader.read(
                        text(rows).lines().toList(), TextSource.LIST, ReadOptions.NONE, SizeLimits.DEFAULT)))
                .isEqualTo(reading);
    }

    /** The last line break keeps the second reading from taking the rows as they came. */
    @Property
    void aListOfRowsIsReadAsItsText(@ForAll Random random) {
        List<String> kinds =
                List.of("S.#", "#.G", "...", "...", " . ", "", " ", "2 3", "```", "..\r", "#\n.", "\uFEFF.");
        List<String> rows = random.ints(1 + random.nextInt(4), 0, kinds.size())
                .mapToObj(kinds::get)
                .toList();
        ReadOptions options = random.nextBoolean()
                ? ReadOptions.NONE
                : ReadOptions.of(Option.FORMAT, Dialect.values()[random.nextInt(Dialect.values().length)]);
        assertThat(outcome(rows, options)).isEqualTo(outcome(List.of(String.join("\n", rows) + "\n"), options));
    }

    private static String outcome(List<String> parts, ReadOptions options) {
        try {
            return draw(Readings.read(
                    tried -> TextFileReader.read(parts, TextSource.LIST, tried, SizeLimits.DEFAULT), options));
        } catch (Refusal refusal) {
            return refusal.detail();
        }
    }

    @Test
    void theBlanksAroundAListCanBeFloor() {
        ReadOptions options = ReadOptions.of(Option.MARGIN, Option.Margin.FLOOR);
        assertThat(draw(TextFileReader.read(
                        List.of(" ###", " S #", " ###"), TextSource.LIST, options, SizeLimits.DEFAULT)))
                .isEqualTo(".###/.S.#/.###");
    }

    @Test
    void aMarginThatIsDrawnIsFloor() {
        assertReads(".####/S...#/.##.#/G...#/.####", Dialect.PLAIN, ".####/S...#/.##.#/G...#/.####");
    }

    @Test
    void aDotThatIsAWallDoesNotMakeBlanksSpacing() {
        Legend dotIsWall = new Legend(List.of(Tile.wall(".")));
        assertThat(draw(Layouts.read("S . G", ReadOptions.of(Option.LEGEND, dotIsWall), SizeLimits.DEFAULT)))
                .isEqualTo("S.#.G");
    }

    @Test
    void aPlusThatIsFloorDoesNotMakeADashAWall() {
        Legend plusIsFloor = new Legend(List.of(Tile.floor("+")));
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> Layouts.read("S+-G", ReadOptions.of(Option.LEGEND, plusIsFloor), SizeLimits.DEFAULT))
                .withMessageContaining("'-'");
    }

    @Test
    void movingAi() {
        assertReads("type_octile/height_2/width_4/map/@OTW/.GS.", Dialect.MOVINGAI, "####/....");
        assertReads("TYPE_Octile_/Width_2/Height__1/MAP/.@_", Dialect.MOVINGAI, ".#");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"%%%%/%P.%/%%%%", "S_#/__G", "S.#/..G", "_###/_SG#/_###", "type_octile/height_1/width_2/map/.@"})
    void howAFileWasSavedChangesNothing(String layout) {
        String clean = text(layout);
        String reading = draw(Layouts.read(clean));
        List<String> saved = List.of(
                clean + "\n",
                "\n\n" + clean + "\n\n",
                "\uFEFF" + clean,
                clean.replace("\n", "\r"),
                "\uFEFF\r\n" + clean.replace("\n", "\r\n") + "\r\n");
        assertThat(saved)
                .allSatisfy(file -> assertThat(draw(Layouts.read(file))).isEqualTo(reading));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            an unknown symbol;      S../.?G;                                    '?' at row 1, column 1
            one of another dialect; %%%/%S%/%%%;                                'S' at row 1, column 1
            a tab;                  S\t.G;                                      U+0009
            two start letters;      S.A/..G;                                    'A' at row 0, column 2
            two goal letters;       S.E/..G;                                    'G' at row 1, column 2
            a dash without a box;   S-G;                                        '-' at row 0, column 1
            uneven drawn floor;     S../.G;                                     row 1
            uneven spaced floor;    S_._./._G;                                  row 1
            an uneven map row;      type_octile/height_2/width_2/map/../.;      row 1
            a wrong height;         type_octile/height_3/width_2/map/../..;     height 3
            a wrong width;          type_octile/height_1/width_3/map/..;        width 3
            half a header;          type_octile/height_1;                       width
            no cells;               //;                                         no cells
            """)
    void aGuessIsRefused(String rule, String layout, String cause) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> Layouts.read(text(layout)))
                .satisfies(refusal -> {
                    assertThat(refusal.code()).isEqualTo(Refusal.Code.INVALID_MAZE);
                    assertThat(refusal.detail().toLowerCase(Locale.ROOT)).contains(cause.toLowerCase(Locale.ROOT));
                });
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            every second column blank;  S_#_G/__#__/_____;          ;             S#G/.#./...;    S.#.G/..#../.....
            marks outside the wall;     _####/S___#/_##_#/E___#/_####; ;          #####/S...#/###.#/G...#/#####; .####/S...#/.##.#/G...#/.####
            blanks below the wall;      _####/_S__#/_##_#/_E__#/_####/_____; ;    #####/.S..#/###.#/.G..#/#####/#####; .####/.S..#/.##.#/.G..#/.####/.....
            a title;                    Level_4/S#G/...;            ;             S#G/...;
            a title above a size;       Level_4//2_3/S#G/...;       ;             S#G/...;
            a title as long as a row;   Cellar/S#G.../....../......; ;            S#G.../....../......;
            a number that is no size;   0/#S#G#/#_#_#;              ;             #S#G#/#.#.#;    ...../#S#G#/#.#.#
            a wrong size;               10_11/010/000/010;          ;             .#./.../.#.;
            a note below;               S#G/.../by_Kim;             ;             S#G/...;
            a title and unknown walls;  Level_4/SXG/.X./...;        ;             S#G/.#./...;
            unknown wall and floor;     XXXX/XSoG/XoXX;             ;             ####/#S.G/#.##; ..../.S#G/.#..
            unknown floor;              #oo#/SooG;                  ;             #..#/S..G;
            unknown marks;              @.#/..$;                    ;             S.#/..G;
            two goal letters;           SB.G/.B..;                  ;             S#.G/.#..;
            E for empty;                SEEE/#EE#/EEEE;             legend=|.;    S.../#..#/....;
            zeros as walls;             000/S_G/000;                ;             ###/S.G/###;    .../S.G/...
            digits as costs;            12/10;                      ;             .[2.0]/.#;
            digits as costs, and marks; S2/1G;                      ;             S[2.0]/.G;
            commas as tiles;            S,,../.#.,G;                ;             S##../.#.#G;
            """)
    void anAmbiguousLayoutIsOfferedItsReadings(String rule, String layout, String query, String first, String second) {
        List<String> offered = Reads.offered(text(layout), query);
        assertThat(offered).contains(first);
        if (second != null) {
            assertThat(offered).startsWith(first, second);
        }
    }

    @Test
    void allThatIsUnclearIsNamedAtOnce() {
        Reads.assertRefused(
                () -> Reads.read("Level 4\nS?~\n*~G", ""), Refusal.Code.INVALID_MAZE, "'Level 4'", "'?'", "'~'", "'*'");
    }

    @Test
    void aLegendThatNamesAMarkEndsTheUsualLettersForIt() {
        ReadOptions options = ReadOptions.of(Option.LEGEND, new Legend(List.of(Tile.mark("E", Role.GOAL))));
        Reads.assertRefused(
                () -> Layouts.read("S.G..E", options, SizeLimits.DEFAULT), Refusal.Code.INVALID_MAZE, "'G'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[0,1,0],[0,0,0]]",
                "maze = [\n  [0, 1, 0],  # top\n  [0, 0, 0],\n]\n",
                "int[][] m = new int[][] {{0,1,0}, /* c */ {0,0,0}};",
                "const m: string[][] = [['.', '#', ' '], [\".\", '.', '.']];",
                "array([[0., 1., 0.],\n [0., 0., 0.]], dtype=float32)",
                "[[0 1 0]\n [0 0 0]]",
                "[\".#.\", \"...\"]",
                "grid = ((0, 1, 0), (0, 0, 0))",
                "[\".\\u2588.\", \"...\"]"
            })
    void aListOfRowsAsAProgramWritesIt(String literal) {
        assertThat(Reads.draw(Reads.read(literal, ""))).isEqualTo(".#./...");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[0,1,0],[0,0]]",
                "[[0,1,0],[0,0,0]",
                "[[0 1 ... 0]\n [0 0 ... 0]]",
                "[[0,1]]\nb = [[1,0]]",
                "[['.', '#'], ['.']]"
            })
    void aListThatIsNotWholeIsRefused(String literal) {
        Reads.assertRefused(() -> Reads.read(literal, ""), Refusal.Code.INVALID_MAZE, "ow");
    }

    @Test
    void theLegendAddsAndRedefinesTiles() {
        Legend legend = new Legend(List.of(
                Tile.floor("A"), Tile.floor("#"), Tile.wall("🌲"), Tile.mark("x", Role.GOAL), new Tile("-", 3, null)));
        Maze maze = Layouts.read("SA#🌲-x", ReadOptions.of(Option.LEGEND, legend), SizeLimits.DEFAULT);
        assertThat(draw(maze)).isEqualTo("S..#.G");
        assertThat(maze.cost(4)).isEqualTo(3);
    }

    @Test
    void anyTextIsReadOrRefused() {
        List<String> pieces = List.of(
                " ",
                " ",
                "\n",
                "\n",
                "\r",
                "\t",
                "#",
                "#",
                "%",
                "%",
                ".",
                "S",
                "P",
                "-",
                "+",
                "█",
                "🌲",
                "\u2003",
                "\uFEFF",
                "type octile\n",
                "height 1\n",
                "width 0\n",
                "width 1\n",
                "map\n");
        Random random = new Random(1);
        for (int i = 0; i < 4000; i++) {
            String text = String.join(
                    "",
                    random.ints(random.nextInt(12), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .toList());
            for (Dialect dialect : new Dialect[] {null, Dialect.PLAIN, Dialect.PACMAN, Dialect.MOVINGAI}) {
                try {
                    assertThat(Layouts.read(text, ReadOptions.NONE.with(Option.FORMAT, dialect), SizeLimits.DEFAULT)
                                    .cellCount())
                            .isPositive();
                } catch (Refusal refusal) {
                    assertThat(refusal.code()).isEqualTo(Refusal.Code.INVALID_MAZE);
                } catch (RuntimeException crash) {
                    throw new AssertionError("As " + dialect + ": [" + text + "]", crash);
                }
            }
        }
    }

    private static void assertReads(String layout, Dialect dialect, String reading) {
        Maze maze = Layouts.read(text(layout), ReadOptions.NONE, SizeLimits.DEFAULT);
        assertThat(maze.dialect()).isEqualTo(dialect);
        assertThat(draw(maze)).isEqualTo(reading);
    }

    private static String text(String layout) {
        return layout.replace('/', '\n').replace('_', ' ');
    }

    private static String draw(Maze maze) {
        StringBuilder drawing = new StringBuilder();
        for (int cell = 0; cell < maze.cellCount(); cell++) {
            Role role = maze.tile(cell).role();
            drawing.append(cell > 0 && cell % maze.width() == 0 ? "/" : "");
            drawing.append(role != null ? role.name().charAt(0) : maze.isOpen(cell) ? '.' : '#');
        }
        return drawing.toString();
    }
}
