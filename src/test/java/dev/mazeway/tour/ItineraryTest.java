package dev.mazeway.tour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Movement;
import dev.mazeway.maze.Refusal;
import dev.mazeway.path.GoalZones;
import dev.mazeway.path.Route;
import dev.mazeway.search.Meter;
import dev.mazeway.search.Run;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The steps that build and improve an order of stops. */
class ItineraryTest {
    private final Run run = new Meter().run();

    @Test
    void theFirstOrderGoesToTheNearestGoalAndTheFirstListedAmongEquals() {
        Outing outing = Outing.of(new Errand(5, new GoalZones(Outing.field(12, 1), new int[] {11, 3, 0, 7}, 0), true));
        Itinerary plan = outing.nearestFirst();

        assertThat(outing.stops().cellsOf(plan.stops())).containsExactly(3, 0, 7, 11);
        assertThat(plan.cost()).isEqualTo(2 + 3 + 7 + 4 + 6);
    }

    @Test
    void itPassesAOneWayTileOnlyWhenNothingIsLeftBehind() {
        Outing outing = Outing.of(new Errand(5, new GoalZones(Outing.grid("......>.."), new int[] {7, 0}, 0), false));

        assertThat(outing.stops().cellsOf(outing.nearestFirst().stops())).containsExactly(0, 7);
    }

    @Test
    void goalsBehindTwoOneWayTilesLeaveNoOrder() {
        Errand errand = new Errand(3, new GoalZones(Outing.grid("..<.>.."), new int[] {0, 6}, 0), false);
        assertThat(ImprovedTour.search(errand, new Reach(errand, run), run)).isSameAs(Tour.NONE);
    }

    @Test
    void withAChoiceOfStopsThatIsNoProof() {
        Errand errand = new Errand(4, new GoalZones(Outing.grid("...<.>...", "...###..."), new int[] {0, 8}, 1), false);

        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> ImprovedTour.search(errand, new Reach(errand, run), run))
                .withMessageContaining("though one may exist");
    }

    @Test
    void stopsAreSpreadAlongARimThatHasTooMany() {
        // The rim is a row of eleven cells, and five below each of its ends.
        Grid grid = new Grid(Outing.field(11, 7).maze(), Movement.EIGHT_WAY);
        Errand errand = new Errand(0, new GoalZones(grid, new int[] {6 * 11 + 5}, 5), false);
        Reach reach = new Reach(errand, run);
        int[] rim = reach.entrances(0);
        Stops few = Stops.of(errand, reach, 3);

        assertThat(rim).hasSize(21);
        assertThat(few.cells()).containsExactly(0, rim[3], rim[10], rim[17]);
        assertThat(few.complete()).isFalse();
        assertThat(few.offerChoices()).isTrue();
        assertThat(Stops.of(errand, reach, 1).offerChoices()).isFalse();
        assertThat(Stops.of(errand, reach, 21).complete()).isTrue();
    }

    @Test
    void theChosenStopsAreTheBestForTheirOrder() {
        for (int seed = 0; seed < 10; seed++) {
            Errand drawn = Outing.scattered(12, 1, 1, seed);
            Outing outing = Outing.of(
                    new Errand(0, new GoalZones(drawn.grid(), new int[] {28, 45, 87, 116}, 1), drawn.closed()));
            Itinerary plan = outing.nearestFirst();
            double least = alternatives(plan.stops(), 0, outing.stops())
                    .mapToDouble(outing::cost)
                    .min()
                    .orElseThrow();

            plan.chooseStops();

            assertThat(plan.cost()).isEqualTo(least);
        }
    }

    @Test
    void reorderingFindsTheLeastCostOfAFewGoals() {
        for (int seed = 0; seed < 10; seed++) {
            Outing outing = Outing.of(Outing.scattered(10, 8, 0, seed));
            Itinerary plan = outing.nearestFirst();

            plan.reorder(100, 0, run);

            assertThat(plan.cost()).isEqualTo(outing.leastCost());
        }
    }

    /** The search is seeded, so these figures change only if the method does. */
    @ParameterizedTest
    @CsvSource({"1, 131, 129, 122", "2, 135, 116, 104", "3, 115, 107, 100"})
    void reinsertionGainsWithItsRounds(long seed, double atFirst, double afterFive, double afterForty) {
        Outing outing = Outing.of(Outing.scattered(20, 30, 1, seed));

        assertThat(Stream.of(0, 5, 40).map(rounds -> {
                    Itinerary plan = outing.nearestFirst();
                    plan.reinsert(rounds, new Random(1), run);
                    return plan.cost();
                }))
                .containsExactly(atFirst, afterFive, afterForty);
    }

    /** So do these. The work shows a step that was left out, even where the others make up for it. */
    @ParameterizedTest
    @CsvSource({"40, 0, 149, 1441280", "12, 1, 53, 311176"})
    void theWholeSearchKeepsItsCostAndItsWork(int goals, int radius, double cost, long work) {
        Errand errand = Outing.scattered(16, goals, radius, 1);
        Meter meter = new Meter();

        Tour tour = ImprovedTour.search(errand, new Reach(errand, run), meter.run());

        assertThat(List.of(
                        Route.through(tour.cells(), errand.grid()).cost(),
                        meter.work().stream().mapToLong(Long::longValue).sum()))
                .isEqualTo(List.of(cost, work));
        int stops = Outing.of(errand).stops().count();
        // The sweep's tree, the table of legs, and two tables between goals.
        assertThat(meter.holdings()).contains(16L * 16 * 16 + 8L * stops * stops + 16L * goals * goals);
    }

    /** Every way to swap the stops from an index on for others of the same goals, whose zones lie apart. */
    private static Stream<int[]> alternatives(int[] order, int index, Stops stops) {
        if (index == order.length) {
            return Stream.of(order);
        }
        return Arrays.stream(stops.ofGoal())
                .filter(choices -> Arrays.stream(choices).anyMatch(stop -> stop == order[index]))
                .flatMap(choices -> Arrays.stream(choices).boxed())
                .flatMap(stop -> {
                    int[] other = order.clone();
                    other[index] = stop;
                    return alternatives(other, index + 1, stops);
                });
    }
}
