package dev.mazeway.format;

import static dev.mazeway.format.Readings.assertRefused;
import static dev.mazeway.format.Readings.draw;
import static dev.mazeway.format.Readings.read;
import static dev.mazeway.maze.Refusal.Code.INVALID_FIELD;
import static dev.mazeway.maze.Refusal.Code.INVALID_MAZE;
import static dev.mazeway.maze.Refusal.Code.WALLS_UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The maps here are one row of three cells. Tile 1 is floor, 2 is wall and 3 costs 2.5, unless a test says otherwise. */
class TiledWallsTest {
    private static final String LAND = TiledFiles.TILESET;
    private static final String SHAPES = "<objectgroup><object width='8' height='8'/></objectgroup>";

    @ParameterizedTest
    @CsvSource({
        "collide, true, #",
        "Collides, TRUE, #",
        "collision, 1, #",
        "SOLID, true, #",
        "blocked, 1.0, #",
        "ge_collide, true, #",
        "solid, false, .",
        "solid, 0, .",
        "solidity, true, .",
        "cost, 0, #",
        "cost, -2, #",
        "Cost, 2.5, ~"
    })
    void aPropertyOfATile(String name, String value, String cell) {
        assertReads(LAND + tileset(property(name, value)) + layer("Ground", "9,2,0"), "", cell + "#.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"collision", "Collisions", "wall", "WALLS", "Obstacle", "obstacles"})
    void theNameOfALayerOrItsGroup(String name) {
        assertReads(layer(name, "0,1,0"), "", ".#.");
        assertReads(
                "<group name='" + name + "' visible='0'><group>" + layer("Trees", "1,0,0") + "</group></group>",
                "",
                "#..");
    }

    @Test
    void theTopmostCostCountsAndAnyWallWins() {
        String road = tileset(property("cost", "4"));
        assertReads(LAND + road + layer("Low", "3,3,2") + layer("High", "9,1,9"), "", "[4.0]~#");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            '';                              .#.
            wallLayers=trees;                #..
            wallLayers=Trees,Ground;         ##.
            floorLayers=Ground;              ..#
            wallTiles=1;                     #..
            wallTiles=2&floorLayers=Ground;  .##
            """)
    void optionsReplaceTheRule(String query, String reading) {
        assertReads(LAND + layer("Ground", "1,2,0") + layer("Trees", "4,0,0"), query, reading);
    }

    @ParameterizedTest
    @CsvSource({
        "wallLayers=Rocks, Ground",
        "floorLayers=Rocks, Ground",
        "wallTiles=0, floorLayers",
        "floorTiles=1, floorTiles"
    })
    void aWrongOptionIsExplained(String query, String advice) {
        assertRefused(() -> read(map(LAND + layer("Ground", "1,2,0")), query), INVALID_FIELD, advice);
    }

    @Test
    void nothingTellsTheWalls() {
        assertUnknown(tileset(property("solid", "false")), "Nothing tells");
    }

    @Test
    void aUsedTilesetIsMissing() {
        String reference = "<tileset firstgid='9' source='..\\art\\trees.tsx'/>";
        assertUnknown(LAND + reference, "'trees.tsx' is missing");
        assertReads(LAND + reference + layer("Ground", "1,2,1"), "", ".#.");
    }

    @Test
    void collisionDataIsNotRead() {
        assertUnknown(LAND + tileset(SHAPES), "shapes");
        assertUnknown(LAND + tileset(property("ge_collide_up", "true")), "sides");
        assertUnknown(LAND + "<objectgroup name='Walls'><object/></objectgroup>", "wall objects");
        assertUnknown(LAND + "<objectgroup><object type='wall'/></objectgroup>", "wall objects");
        assertUnknown(LAND + "<objectgroup><object gid='2'/></objectgroup>", "wall objects");
        assertUnknown(
                LAND + "<objectgroup><object>" + property("solid", "true") + "</object></objectgroup>", "wall objects");
        assertUnknown(
                LAND + "<group>" + property("collides", "true") + layer("Trees", "1,0,0") + "</group>", "of its own");
    }

    @Test
    void harmlessDataIsPassedOver() {
        String extras = "<objectgroup><object name='spawn'/></objectgroup><imagelayer name='Sky'/>";
        assertReads(LAND + tileset(SHAPES) + layer("Walls", "9,0,0") + extras, "", "#..");
    }

    @Test
    void aCostMustBeANumber() {
        assertRefused(
                () -> read(map(tileset(property("cost", "high")) + layer("Walls", "9,0,0")), ""),
                INVALID_MAZE,
                "'high'");
    }

    private static void assertUnknown(String parts, String cause) {
        String content = parts + layer("Ground", "9,1,1");
        assertRefused(
                () -> read(map(content), ""),
                WALLS_UNKNOWN,
                cause,
                "'Ground'",
                "wallLayers",
                "floorLayers",
                "wallTiles");
        assertReads(content, "wallTiles=9", "#..");
    }

    private static void assertReads(String content, String query, String reading) {
        assertThat(draw(read(map(content), query))).isEqualTo(reading);
    }

    static String map(String content) {
        return "<map width='3' height='1'>" + content + "</map>";
    }

    static String layer(String name, String ids) {
        return "<layer name='" + name + "'><data encoding='csv'>" + ids + "</data></layer>";
    }

    /** Describes tile 9. */
    private static String tileset(String tile) {
        return "<tileset firstgid='9'><tile id='0'>" + tile + "</tile></tileset>";
    }

    private static String property(String name, String value) {
        return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
    }
}
