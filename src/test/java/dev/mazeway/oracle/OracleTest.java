package dev.mazeway.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The oracle, on cases small enough to check by eye. */
class OracleTest {
    private static final Puzzle POND = Puzzle.marked(World.of("S~G", "..#").withTileCosts(Map.of('~', 5.0)));

    @Test
    void aStepCostsWhatTheCellEnteredCosts() {
        assertThat(POND.leastCost()).hasValue(6.0);
        assertThat(POND.fewestSteps()).hasValue(2);
    }

    @Test
    void cornersDecideDiagonalSteps() {
        World world = POND.world();
        assertThat(Puzzle.marked(world.withDiagonals(Corners.BOTH_SIDES_OPEN, 1.5))
                        .leastCost())
                .hasValue(6.0);
        assertThat(Puzzle.marked(world.withDiagonals(Corners.ONE_SIDE_OPEN, 1.5))
                        .leastCost())
                .hasValue(3.0);

        World gap = World.of("S#", "#G");
        assertThat(Puzzle.marked(gap.withDiagonals(Corners.ONE_SIDE_OPEN, 1)).leastCost())
                .isEmpty();
        assertThat(Puzzle.marked(gap.withDiagonals(Corners.ALWAYS, 1)).leastCost())
                .hasValue(1.0);
    }

    @Test
    void aTileWithOneExitIsNotEnteredAgainstIt() {
        World belt = World.of(".>.", "...").withExits(Map.of('>', Set.of(Move.EAST)));
        assertThat(belt.moves(new Cell(1, 0))).containsExactly(Move.EAST);
        assertThat(belt.moves(new Cell(2, 0))).containsExactly(Move.SOUTH);
        assertThat(belt.moves(new Cell(1, 1))).contains(Move.NORTH);
    }

    @Test
    void aBodyReachesTowardGreaterY() {
        World room = World.of("..#", "...");
        assertThat(room.withBody(new Body(2, false)).openCells()).containsExactly(new Cell(0, 0));
        assertThat(room.withBody(new Body(2, true)).openCells()).containsExactly(new Cell(0, 1));
    }

    @Test
    void toursAndTurnsCostWhatTheEyeSees() {
        Puzzle line = Puzzle.marked(World.of("G.S...G"));
        assertThat(Quest.of(line, Quest.Kind.OPEN_TOUR, 0).leastCost()).hasValue(8.0);
        assertThat(Quest.of(line, Quest.Kind.CLOSED_TOUR, 1).leastCost()).hasValue(8.0);
        assertThat(new Quest(line, Quest.Kind.PATH, 0, 0.5, Move.EAST, List.of()).leastCost())
                .hasValue(3.0);
    }

    @Test
    void theReplayCatchesBadWalks() {
        Cell start = new Cell(0, 0);
        assertThat(POND.replay(start, List.of("East", "East")).cost()).isEqualTo(6);
        assertThatThrownBy(() -> POND.replay(start, List.of("East"))).hasMessageContaining("no goal");
        assertThatThrownBy(() -> POND.replay(start, List.of("North"))).hasMessageContaining("not allowed");
        assertThatThrownBy(() -> POND.replay(new Cell(1, 0), List.of("East"))).hasMessageContaining("no start");
    }
}
