package dev.mazeway.tour.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.PlainTours;
import dev.mazeway.grid.Grid;
import dev.mazeway.search.Meter;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.Reachability;
import dev.mazeway.tour.TourExample;
import dev.mazeway.tour.TourSpec;
import dev.mazeway.tour.matrix.Stops;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The steps that build and improve an order of stops. */
class ItineraryTest {
    private final SearchContext context = new Meter().context();

    @Test
    void theFirstOrderGoesToTheNearestGoalAndTheFirstListedAmongEquals() {
        Itinerary first = TourExample.of(PlainTours.spec(
                        5, PlainTours.zones(TourExample.field(12, 1), new int[] {11, 3, 0, 7}, 0), true))
                .first()
                .orElseThrow();
        assertThat(cells(first)).containsExactly(3, 0, 7, 11);
        assertThat(first.cost()).isEqualTo(2 + 3 + 7 + 4 + 6);
    }

    @Test
    void itPassesAOneWayTileOnlyWhenNothingIsLeftBehind() {
        TourExample example = TourExample.of(
                PlainTours.spec(5, PlainTours.zones(TourExample.grid("......>.."), new int[] {7, 0}, 0), false));
        assertThat(cells(example.first().orElseThrow())).containsExactly(0, 7);
    }

    @Test
    void thereIsAFirstOrderExactlyIfThereIsAnyAmongOneWayTiles() {
        int[] solvable = new int[2];
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            String[] rows = Stream.generate(() -> random.ints(6, 0, 8)
                            .mapToObj(roll -> ">>>vvv^.".substring(roll, roll + 1))
                            .collect(Collectors.joining()))
                    .limit(6)
                    .toArray(String[]::new);
            TourSpec spec = PlainTours.spec(
                    0,
                    PlainTours.zones(
                            TourExample.grid(rows),
                            random.ints(0, 36).distinct().limit(5).toArray(),
                            1),
                    false);
            if (new Reachability(spec, context).allowsTour()) {
                TourExample example = TourExample.of(spec);
                assertThat(example.first().map(first -> Double.isFinite(first.cost())))
                        .isEqualTo(example.leastCost().map(least -> true));
                solvable[example.first().isPresent() ? 1 : 0]++;
            }
        }
        assertThat(Math.min(solvable[0], solvable[1])).isGreaterThan(30);
    }

    @Test
    void stopsAreSpreadAlongRimsThatHaveTooMany() {
        Stops sample = Stops.of(
                0,
                500,
                goal -> IntStream.rangeClosed(1, 8).map(cell -> 8 * goal + cell).toArray(),
                new int[0]);
        assertThat(Arrays.stream(sample.ofGoal()[0]).map(stop -> sample.nodes()[stop]))
                .containsExactly(2, 4, 6, 8);
        assertThat(sample.complete()).isFalse();
        assertThat(Stops.of(0, 1000, goal -> new int[] {2 * goal + 1, 2 * goal + 2}, new int[0])
                        .complete())
                .isTrue();
    }

    @Test
    void theChosenStopsAreTheBestForTheirOrder() {
        for (int seed = 0; seed < 10; seed++) {
            TourSpec drawn = TourExample.scattered(12, 1, 1, seed);
            Itinerary first = TourExample.of(PlainTours.spec(
                            0,
                            PlainTours.zones((Grid) drawn.goals().graph(), new int[] {28, 45, 87, 116}, 1),
                            !drawn.finish().isAnywhere()))
                    .first()
                    .orElseThrow();
            assertThat(first.withBestStops(context).cost()).isEqualTo(leastOverStops(first, 0, Stops.START));
        }
    }

    @ParameterizedTest
    @CsvSource({"12, 0", "9, 1", "7, 2"})
    void improvementFindsTheLeastCostOfAFewGoals(int goals, int radius) {
        for (int seed = 0; seed < 10; seed++) {
            TourExample example = TourExample.of(TourExample.scattered(14, goals, radius, seed));
            Improvement improvement = new Improvement(example.first().orElseThrow(), context);
            improvement.search(1, 0);
            assertThat(improvement.best().cost()).isEqualTo(example.leastCost().orElseThrow());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void effortMultipliesTheWorkAndABoundThatIsMetEndsIt(int radius) {
        TourExample example = TourExample.of(TourExample.scattered(20, 30, radius, 1));
        double usual = work(example, 1, 0);
        assertThat(work(example, 3, 0) / usual).isBetween(2.5, 3.5);
        assertThat(work(example, 1, example.first().orElseThrow().cost()) / usual)
                .isLessThan(0.01);
    }

    private static double work(TourExample example, double effort, double enough) {
        Meter meter = new Meter();
        new Improvement(example.first().orElseThrow(), meter.context()).search(effort, enough);
        return meter.work().stream().mapToDouble(Long::doubleValue).sum();
    }

    private static double leastOverStops(Itinerary order, int place, int from) {
        if (place == order.size()) {
            return order.legs().toEnd(from);
        }
        return Arrays.stream(order.legs().stops().ofGoal()[order.goalAt(place)])
                .mapToDouble(stop -> order.legs().cost(from, stop) + leastOverStops(order, place + 1, stop))
                .min()
                .orElseThrow();
    }

    private static IntStream cells(Itinerary itinerary) {
        return IntStream.range(0, itinerary.size()).map(itinerary::nodeAt);
    }
}
