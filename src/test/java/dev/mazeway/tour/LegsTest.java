package dev.mazeway.tour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.Puzzles;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Movement;
import dev.mazeway.oracle.RandomQuests;
import dev.mazeway.oracle.World;
import dev.mazeway.path.GoalZones;
import dev.mazeway.path.Sweep;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Run;
import dev.mazeway.search.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LegsTest {
    private static final int SIDE = 150;
    private static final int LEDGE = 100;

    /** On open ground that a ledge divides, a leg costs its distance in blocks unless it leads back up the ledge. */
    @Test
    void pastTheWorkLimitALegIsNeverPricedTooLowAndIsInfiniteOnlyIfItCannotBeWalked() {
        String[] rows = new String[SIDE];
        Arrays.setAll(rows, y -> (y == LEDGE ? "v" : ".").repeat(SIDE));
        Grid grid = new Grid(Puzzles.maze(World.of(rows).withExits(RandomQuests.EXITS)), Movement.FOUR_WAY);
        int[] goals = new Random(1)
                .ints(1, SIDE * SIDE)
                .filter(cell -> cell / SIDE != LEDGE)
                .distinct()
                .limit(1200)
                .toArray();
        Errand errand = new Errand(0, new GoalZones(grid, goals, 0), false);
        Run run = new Run(Budget.unlimited(), 0, new Workspace());
        Stops stops = Stops.of(errand, new Reach(errand, run), 1);
        Legs legs = Legs.withinWork(errand, stops, new Sweep(grid, run), run);

        int unsure = 0;
        double excess = 0;
        for (int from = 0; from < stops.count(); from += 7) {
            for (int to = 0; to < stops.count(); to++) {
                double least = blocks(stops.cells()[from], stops.cells()[to]);
                assertThat(least).isBetween(legs.atLeast(from, to), legs.cost(from, to));
                assertThat(Double.isFinite(legs.cost(from, to))).isEqualTo(Double.isFinite(least));
                if (legs.atLeast(from, to) < legs.cost(from, to) && Double.isFinite(least)) {
                    unsure++;
                    excess += legs.cost(from, to) / least - 1;
                }
            }
        }
        assertThat(unsure).isGreaterThan(50_000);
        assertThat(excess / unsure).isLessThan(0.01);
        // The work is counted, so these figures change only if the method does.
        assertThat(List.of(run.statistics().expanded(), (long) unsure, Math.round(excess)))
                .containsExactly(11_296_845L, 92_036L, 308L);
    }

    private static double blocks(int from, int to) {
        return from / SIDE > LEDGE && to / SIDE < LEDGE
                ? Double.POSITIVE_INFINITY
                : Math.abs(from / SIDE - to / SIDE) + Math.abs(from % SIDE - to % SIDE);
    }
}
