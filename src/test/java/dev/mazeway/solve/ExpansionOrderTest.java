package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Corners;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.oracle.World;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Orders that can be followed with a pencil. Cells are named by letter, in reading order. */
class ExpansionOrderTest {
    // a b c d
    // e f g h
    // i j k l
    private static final World ROOM = World.of(
            "....", //
            ".S#.", //
            "...G");

    @ParameterizedTest
    @CsvSource({
        "BFS,    fbjecak,   fjkl,  10, 5",
        "DFS,    feiajk,    fjkl,   8, 4",
        "UCS,    fbjecakid, fjkl,  11, 5",
        "GREEDY, fjk,       fjkl,   7, 4",
    })
    void inARoom(Algorithm algorithm, String expanded, String path, int generated, int maxFrontier) {
        Trial.Result result = new Trial(Puzzle.marked(ROOM)).run(algorithm);
        assertThat(letters(result.trace())).isEqualTo(expanded);
        assertThat(letters(result.path())).isEqualTo(path);
        assertThat(result.solution().statistics().generated()).isEqualTo(generated);
        assertThat(result.solution().statistics().maxFrontier()).isEqualTo(maxFrontier);
    }

    @Test
    void iterativeDeepeningStartsOverInEachRound() {
        Trial.Result result = new Trial(Puzzle.marked(ROOM)).run(Algorithm.IDS);
        assertThat(letters(result.trace())).isEqualTo("f" + "fejb" + "feiajk");
        assertThat(result.solution().statistics().iterations()).isEqualTo(4);
    }

    @Test
    void diagonalSuccessorsComeAfterStraightOnes() {
        World world = World.of("...#", ".S.#", "...#", "###G").withDiagonals(Corners.BOTH_SIDES_OPEN, 1);
        assertThat(letters(new Trial(Puzzle.marked(world)).run(Algorithm.BFS).trace()))
                .isEqualTo("f" + "bjge" + "caki");
    }

    @Test
    void uniformCostPutsOffDearGround() {
        World world = World.of("S~G#", "...#").withTileCosts(Map.of('~', 9.0));
        assertThat(letters(new Trial(Puzzle.marked(world)).run(Algorithm.UCS).trace()))
                .isEqualTo("aefg");
    }

    @Test
    void aStarCrossesOpenGroundWithoutStraying() {
        World field = World.of(Collections.nCopies(20, ".".repeat(30)).toArray(String[]::new));
        for (Corners corners : Corners.values()) {
            World world = field.withDiagonals(corners, Math.sqrt(2));
            Trial.Result result = new Trial(new Puzzle(world, List.of(new Cell(1, 2)), List.of(new Cell(28, 13))))
                    .run(Algorithm.ASTAR);
            assertThat(result.expanded()).as("%s", corners).isEqualTo(corners == Corners.NEVER ? 38 : 27);
        }
    }

    private static String letters(List<Cell> cells) {
        return cells.stream()
                .map(cell -> Character.toString('a' + 4 * cell.y() + cell.x()))
                .collect(Collectors.joining());
    }
}
