package dev.mazeway.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.Puzzles;
import dev.mazeway.format.Layouts;
import dev.mazeway.maze.Diagonal;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Movement;
import dev.mazeway.oracle.RandomQuests;
import dev.mazeway.oracle.World;
import dev.mazeway.search.Meter;
import dev.mazeway.search.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

class SweepTest {
    private final Meter meter = new Meter();
    private final Run run = meter.run();

    @Test
    void aSweepCountsEachCellOnceAndAWalkStopsAtItsEnd() {
        Sweep sweep = new Sweep(new Grid(Layouts.read("...\n...\n..."), Movement.FOUR_WAY), run);
        sweep.restart(Sweep.Way.FROM_SOURCES, 4);
        sweep.finish();
        assertThat(run.statistics().expanded()).isEqualTo(9);
        assertThat(run.statistics().generated()).isEqualTo(9);

        assertThat(sweep.walk(0, 1)).containsExactly(0, 1);
        assertThat(sweep.cost(8)).isInfinite();
    }

    @Test
    void stepCostsRangeFromTheCheapestStraightStepToTheDearestDiagonal() {
        Maze maze = Puzzles.maze(World.of("=~").withTileCosts(RandomQuests.TERRAIN));
        StepCosts costs = StepCosts.of(new Grid(maze, new Movement(Diagonal.ALWAYS, 1.5)));

        assertThat(List.of(costs.least(), costs.greatest())).containsExactly(0.5, 7.5);
    }

    @Test
    void aFieldIsChargedNineBytesForEachCellOfItsBox() {
        Grid grid = new Grid(Layouts.read(".....\n.....\n....."), Movement.FOUR_WAY);

        DistanceField.of(grid, new int[] {0}, Sweep.Way.FROM_SOURCES, 1, run);

        assertThat(meter.holdings()).containsExactly(16L * 15, 16L * 15 + 9 * 4);
    }
}
