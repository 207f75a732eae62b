package dev.mazeway.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.PlainTours;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.grid.shape.Squares;
import dev.mazeway.maze.Maze;
import dev.mazeway.search.Meter;
import dev.mazeway.search.SearchContext;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ZonesTest {
    private static final Maze MAZE = Layouts.read(".......\n..#....\n.......\n....#..\n.......");

    private final Meter meter = new Meter();
    private final SearchContext context = meter.context();

    @Test
    void theEntrancesAreTheOpenCellsAtTheRadiusAndTheEndsAreThoseWithinIt() {
        for (Movement movement : List.of(Movement.FOUR_WAY, Movement.EIGHT_WAY)) {
            Grid grid = new Grid(MAZE, movement);
            for (int index = 0; index < 35 * 5; index++) {
                int goal = index % 35;
                int radius = index / 35;
                GoalZones zones = PlainTours.zones(grid, new int[] {goal}, radius);

                assertThat(zones.entrances(0))
                        .isEqualTo(openCells()
                                .filter(cell -> steps(cell, goal, movement) == radius)
                                .toArray());
                assertThat(zones.ends(context).nodes())
                        .isEqualTo(openCells()
                                .filter(cell -> steps(cell, goal, movement) <= radius)
                                .toArray());
            }
        }
    }

    @Test
    void listingTheEndsIsChargedByTheCellAndByTheRow() {
        context.countWork(1024 - 3);

        PlainTours.zones(new Grid(MAZE, Movement.EIGHT_WAY), new int[] {8}, 1).ends(context);

        assertThat(context.memory().bytesHeld()).isEqualTo(12L * 9);
        assertThat(meter.work()).containsExactly(1024L);
    }

    @Test
    void theTransformIsPaidForOnceLookingAtEachTargetHasCostAsMuch() {
        NearestCell nearest = new NearestCell(
                new Squares(MAZE, false),
                Metric.manhattan(),
                IntStream.range(0, 10).toArray(),
                context);
        // Seven questions about ten targets are two looks for each of the 35 cells.
        assertThat(IntStream.range(28, 35).mapToDouble(nearest::distance))
                .containsExactly(3.0, 3.0, 3.0, 4.0, 4.0, 4.0, 4.0);
        assertThat(context.memory().bytesHeld()).isZero();

        assertThat(IntStream.of(21, 27).mapToDouble(nearest::distance)).containsExactly(2.0, 3.0);
        assertThat(context.memory().bytesHeld()).isEqualTo(8L * 35);
    }

    @Test
    void aFewTargetsNeverNeedIt() {
        NearestCell nearest = new NearestCell(
                new Squares(MAZE, false),
                Metric.manhattan(),
                IntStream.range(0, NodeSet.FEW).toArray(),
                context);

        assertThat(IntStream.range(0, 35).mapToDouble(nearest::distance).max()).hasValue(4);
        assertThat(context.memory().bytesHeld()).isZero();
    }

    private static IntStream openCells() {
        return IntStream.range(0, MAZE.cellCount()).filter(MAZE::isOpen);
    }

    private static int steps(int from, int to, Movement movement) {
        int columns = Math.abs(from % 7 - to % 7);
        int rows = Math.abs(from / 7 - to / 7);
        return movement.hasDiagonals() ? Math.max(columns, rows) : columns + rows;
    }
}
