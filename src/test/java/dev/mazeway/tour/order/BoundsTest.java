package dev.mazeway.tour.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mazeway.PlainTours;
import dev.mazeway.grid.Grid;
import dev.mazeway.search.Meter;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.AutomaticTour;
import dev.mazeway.tour.Reachability;
import dev.mazeway.tour.Tour;
import dev.mazeway.tour.TourExample;
import dev.mazeway.tour.TourHeuristics;
import dev.mazeway.tour.TourProblem;
import dev.mazeway.tour.TourSpec;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Costs that no tour beats. */
class BoundsTest {
    private final SearchContext context = new Meter().context();

    @Test
    void theSpanningTreeIsKruskals() {
        Random random = new Random(1);
        for (int nodes = 1; nodes < 12; nodes++) {
            double[] weights = random.doubles(12 * 12).toArray();
            int[] part = IntStream.range(0, nodes).toArray();
            int[] degrees = new int[nodes];
            double weight = 0;
            for (int edge : IntStream.range(0, 12 * nodes)
                    .filter(pair -> pair % 12 < pair / 12)
                    .boxed()
                    .sorted(Comparator.comparingDouble(pair -> weights[pair]))
                    .toList()) {
                int one = part[edge / 12];
                int other = part[edge % 12];
                if (one != other) {
                    Arrays.setAll(part, node -> part[node] == one ? other : part[node]);
                    degrees[edge / 12]++;
                    degrees[edge % 12]++;
                    weight += weights[edge];
                }
            }

            SpanningTree tree = SpanningTree.of(nodes, (a, b) -> weights[12 * Math.max(a, b) + Math.min(a, b)]);

            assertThat(tree.weight()).isCloseTo(weight, within(1e-9));
            assertThat(tree.degrees()).isEqualTo(degrees);
        }
    }

    @Test
    void theLowerBoundComesNearTheLeastCostFromBelow() {
        Grid field = TourExample.field(15, 15);
        for (int seed = 0; seed < 10; seed++) {
            int[] goals = new Random(seed).ints(1, 15 * 15).distinct().limit(9).toArray();
            TourExample example = TourExample.of(PlainTours.spec(0, PlainTours.zones(field, goals, 0), seed % 2 == 0));
            double least = example.leastCost().orElseThrow();

            assertThat(new LowerBound(example.legs(), context).below(least, context))
                    .isLessThan(least + 1e-9)
                    .isGreaterThan(0.9 * least);
        }
    }

    @Test
    void whereZonesOverlapTheFarthestGoalAndTheWayHomeStillCount() {
        TourExample example = TourExample.of(
                PlainTours.spec(0, PlainTours.zones(TourExample.field(30, 1), new int[] {4, 8, 12, 16}, 2), true));

        assertThat(new LowerBound(example.legs(), context).below(28, context)).isCloseTo(2 * 14, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"., 1", "=, 0.5", "~, 5"})
    void aTourThatMeetsItsBoundIsProvedLeast(String floor, double step) {
        TourSpec spec = PlainTours.spec(
                0,
                PlainTours.zones(
                        TourExample.grid(floor.repeat(21)),
                        IntStream.rangeClosed(1, 20).toArray(),
                        0),
                true);
        Tour tour = AutomaticTour.search(new Reachability(spec, context), 1, context);
        assertThat(List.of(tour.method(), tour.isOptimal(), tour.lowerBound()))
                .isEqualTo(List.of("local_search", true, 40 * step));
    }

    @ParameterizedTest
    @CsvSource({"false, 6, 12", "true, 12, 14"})
    void theHeuristicsAlongACorridor(boolean closed, double farthest, double spanningTree) {
        // From cell 4, the goals lie 4 steps to one side, and 2 and 6 to the other.
        TourProblem problem = new TourProblem(
                PlainTours.spec(4, PlainTours.zones(TourExample.field(11, 1), new int[] {0, 6, 10}, 0), closed),
                context);
        TourHeuristics heuristics = new TourHeuristics(problem, context);
        long start = problem.initialStates()[0];

        assertThat(heuristics.farthest(start)).isEqualTo(farthest);
        assertThat(heuristics.spanningTree(start)).isEqualTo(spanningTree);
    }
}
