package dev.mazeway.tour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mazeway.path.GoalZones;
import dev.mazeway.path.Sweep;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Meter;
import dev.mazeway.search.OverBudget;
import dev.mazeway.search.Run;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.Workspace;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which method an errand gets, and what the methods charge to the run. */
class LimitsTest {
    private final Meter meter = new Meter();
    private final Run run = meter.run();

    @ParameterizedTest
    @CsvSource({"18, 0, true", "19, 0, false", "10, 1, true", "11, 1, false"})
    void aTourOf18GoalsOr10ZonesIsProvable(int goals, int radius, boolean expected) {
        GoalZones zones =
                new GoalZones(Outing.field(30, 1), IntStream.range(5, 5 + goals).toArray(), radius);

        assertThat(ExactTour.isProvable(new Errand(0, zones, false))).isEqualTo(expected);
    }

    /** A zone has four entrances for each step of its radius. */
    @ParameterizedTest
    @CsvSource({
        "1, 100, 600, 600, true",
        "1, 101, 600, 600, false",
        "1, 125, 500, 520, true",
        "1, 125, 500, 521, false",
        "5, 75, 200, 200, true",
        "4, 94, 200, 200, false"
    })
    void manyEntrancesAreFewEnoughOnlyInASmallMaze(int goals, int radius, int width, int height, boolean expected) {
        int[] cells = IntStream.range(0, goals)
                .map(goal -> height / 2 * width + width / 2 + goal)
                .toArray();
        Errand errand = new Errand(0, new GoalZones(Outing.field(width, height), cells, radius), false);

        assertThat(ExactTour.hasFewEntrances(errand)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"16, true", "17, false"})
    void statesAreNumberedUpToAMillion(int goals, boolean isNumbered) {
        GoalZones zones = new GoalZones(
                Outing.field(4, 4),
                IntStream.range(0, goals).map(goal -> goal % 16).toArray(),
                0);

        assertThat(new TourProblem(new Errand(0, zones, false), run).stateCount())
                .isEqualTo(isNumbered ? 1 << 20 : SearchProblem.SPARSE);
    }

    @Test
    void theTablesOfLegsAndOfSetsAreCharged() {
        Outing outing = Outing.of(Outing.scattered(10, 8, 0, 1));
        Legs.exact(outing.errand(), outing.stops(), new Sweep(outing.errand().grid(), new Meter().run()), run);
        HeldKarp.order(outing.stops(), outing.legs(), run);

        assertThat(meter.holdings()).containsExactly(8L * 9 * 9, 8L * 9 * 9 + 8 * 9 * 256);
        assertThat(meter.work()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"false, 3", "true, 4"})
    void theHeuristicsAreChargedForEachFieldAndOnceForEachSetOfGoals(boolean closed, int fields) {
        TourProblem problem = new TourProblem(Outing.scattered(10, 3, 0, closed ? 0 : 1), run);
        TourHeuristics heuristics = new TourHeuristics(problem, run);
        assertThat(Meter.bytesHeldBy(run)).isEqualTo(8L * 100 * fields);

        heuristics.spanningTree(problem.initialStates()[0]);
        heuristics.spanningTree(problem.initialStates()[0] + 1);

        assertThat(Meter.bytesHeldBy(run)).isEqualTo(8L * 100 * fields + 64);
    }

    @Test
    void aWalkIsChargedByItsLength() {
        new Walk(0, run).append(new long[] {0, 1, 2});

        assertThat(Meter.bytesHeldBy(run)).isEqualTo(3 * 32);
    }

    @Test
    void everyLongStepOfLocalSearchLooksAtTheClock() {
        Outing outing = Outing.of(Outing.scattered(15, 30, 0, 1));
        List<Consumer<Run>> steps = List.of(
                late -> outing.nearestFirst().reorder(100, 0, late),
                late -> outing.nearestFirst().reinsert(100, new Random(1), late),
                late -> new LowerBound(outing.stops(), outing.legs()).below(1000, late));
        for (Consumer<Run> step : steps) {
            Run late = new Run(Budget.startingNow(1, Duration.ofSeconds(-1), Long.MAX_VALUE), 0, new Workspace());

            assertThatExceptionOfType(OverBudget.class).isThrownBy(() -> step.accept(late));
        }
    }

    @Test
    void aSweepFromAStopEndsOnceItHasSettledEveryStop() {
        Outing outing = Outing.of(new Errand(0, new GoalZones(Outing.field(100, 1), new int[] {1, 2}, 0), false));
        Sweep sweep = new Sweep(outing.errand().grid(), run);

        Legs.exact(outing.errand(), outing.stops(), sweep, run);

        // From cell 2, the cells 3 and 4 are as near as the other stops, and east comes before west.
        assertThat(run.statistics().expanded()).isEqualTo(3 + 3 + 5);
    }

    @Test
    void theLowerBoundTakesAtMost400Rounds() {
        // Aimed at less than it can reach, the bound never finds a tour that would end it early.
        Outing outing = Outing.of(new Errand(
                0,
                new GoalZones(Outing.field(33, 1), IntStream.rangeClosed(1, 32).toArray(), 0),
                true));

        new LowerBound(outing.stops(), outing.legs()).below(33, run);

        assertThat(meter.work()).hasSize(400).containsOnly(32L * 32);
    }

    @Test
    void closestGoalCountsTheRimsThatItListsAsWork() {
        run.work(1024 - 2);

        ClosestGoal.search(new Errand(0, new GoalZones(Outing.field(5, 1), new int[] {2, 4}, 0), false), run);

        assertThat(meter.work()).startsWith(1024L);
    }

    @ParameterizedTest
    @CsvSource({"false, true", "true, false"})
    void onlyAnOpenTourMayEndBehindAOneWayTile(boolean closed, boolean isAllowed) {
        Errand errand = new Errand(0, new GoalZones(Outing.grid(".>."), new int[] {2}, 0), closed);

        assertThat(new Reach(errand, run).allowsTour()).isEqualTo(isAllowed);
    }
}
