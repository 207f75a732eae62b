package dev.mazeway.jump;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.text.Layouts;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Movement;
import dev.mazeway.path.GoalZones;
import dev.mazeway.search.Meter;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** When a jump point search leans on its tables, and how it keeps to its deadline. */
class AidsTest {
    private final Meter meter = new Meter();

    @Test
    void withATableTheWallBitsAreNotRead() {
        Grid open = grid(".....");
        WallBits ofAnotherMaze = new WallBits(Layouts.read("..#.."));
        JumpPointSearch.Aids aids =
                new JumpPointSearch.Aids(ofAnotherMaze, new JumpTable(open, new Meter().context()), null);

        int[] outcome =
                JumpPointSearch.search(new int[] {0}, new GoalZones(open, new int[] {4}, 0), aids, meter.context());

        assertThat(outcome).containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void aLongLeadThatFindsNothingCountsAsWork() {
        Grid shaft = grid(".\n#\n" + ".\n".repeat(1501));
        JumpPointSearch.Aids aids = new JumpPointSearch.Aids(new WallBits(shaft.maze()), null, null);

        JumpPointSearch.search(new int[] {2}, new GoalZones(shaft, new int[] {0}, 0), aids, meter.context());

        assertThat(meter.work()).contains(1500L);
    }

    @Test
    void landmarksGuideToAtMostEightGoals() {
        Grid row = grid(".".repeat(9));

        assertThat(Stream.of(8, 9)
                        .map(goals -> Landmarks.canGuide(
                                new GoalZones(row, IntStream.range(0, goals).toArray(), 0))))
                .containsExactly(true, false);
    }

    @Test
    void theyLieInTheFirstOfTheLargestRegions() {
        assertThat(new Regions(grid(".#..#.."), new Meter().context()).cellOfLargest())
                .isEqualTo(2);
    }

    private static Grid grid(String layout) {
        return new Grid(Layouts.read(layout), Movement.FOUR_WAY);
    }
}
