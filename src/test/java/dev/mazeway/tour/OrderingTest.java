package dev.mazeway.tour;

import static dev.mazeway.Puzzles.SEED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.search.Budget;
import dev.mazeway.search.Run;
import dev.mazeway.search.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The parts of the local search, on tables of whole costs that differ by direction. */
class OrderingTest {
    @Property(seed = SEED, tries = 100)
    void aSequenceKeepsItsSumsThroughEveryChange(@ForAll long seed) {
        Random random = new Random(seed);
        double[][] costs = costs(12, random);
        Sequence sequence = new Sequence(costs);
        List<Integer> order = new ArrayList<>(IntStream.range(0, 12).boxed().toList());
        for (int change = 0; change < 10; change++) {
            int[] cuts = random.ints(0, 11).distinct().limit(3).sorted().toArray();
            List<Integer> stretch = order.subList(cuts[0] + 1, cuts[2] + 1);
            if (random.nextBoolean()) {
                double forwards = cost(stretch, costs);
                Collections.reverse(stretch);
                assertThat(sequence.reversal(cuts[0], cuts[2])).isEqualTo(cost(stretch, costs) - forwards);
                sequence.reverse(cuts[0], cuts[2]);
            } else {
                Collections.rotate(stretch, cuts[2] - cuts[1]);
                sequence.swap(cuts[0], cuts[1], cuts[2]);
            }
            Sequence copy = new Sequence(costs);
            copy.copy(sequence);
            sequence = copy;
            assertThat(list(sequence.nodes())).isEqualTo(order);
            assertThat(sequence.cost()).isEqualTo(cost(order, costs));
            assertThat(order.stream().map(sequence::position)).isSorted().doesNotHaveDuplicates();
        }
    }

    @Property(seed = SEED, tries = 60)
    void localSearchFindsTheBestOrderOfAFewNodes(@ForAll long seed) {
        double[][] costs = costs(8, new Random(seed));
        List<Integer> order = list(LocalSearch.improve(costs, 200, 0, run()));
        assertThat(order).startsWith(0).endsWith(7).hasSize(8).doesNotHaveDuplicates();
        assertThat(cost(order, costs)).isEqualTo(least(0, List.of(1, 2, 3, 4, 5, 6), costs));
    }

    /** The search is seeded, so these figures change only if the method does. */
    @Example
    void kicksImproveOnADescent() {
        double[][] costs = costs(120, new Random(1));
        assertThat(IntStream.of(0, 10, 300)
                        .mapToObj(kicks -> cost(list(LocalSearch.improve(costs, kicks, 0, run())), costs)))
                .containsExactly(1462.0, 1455.0, 1443.0);
    }

    @Property(seed = SEED, tries = 100)
    void neighboursComeNearestFirst(@ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int most) {
        double[] away = new Random(seed).ints(10, 0, 5).asDoubleStream().toArray();
        assertThat(list(Nearest.of(3, 10, most, node -> away[node])))
                .isEqualTo(IntStream.range(0, 10)
                        .filter(node -> node != 3)
                        .boxed()
                        .sorted(Comparator.comparingDouble(node -> away[node]))
                        .limit(most)
                        .toList());
    }

    @Example
    void eachChangeCountsAsMovingEveryNode() {
        Sequence sequence = new Sequence(costs(12, new Random(1)));
        long before = sequence.nodesMoved();

        sequence.reverse(2, 5);
        sequence.swap(1, 4, 9);

        assertThat(sequence.nodesMoved() - before).isEqualTo(2 * 12);
    }

    @Example
    void aGainBelowABillionthOfTheCostIsTakenForRoundingError() {
        assertThat(LocalSearch.improve(withShortcut(4e-9), 0, 0, run())).containsExactly(0, 2, 1, 3);
        assertThat(LocalSearch.improve(withShortcut(2e-9), 0, 0, run())).containsExactly(0, 1, 2, 3);
    }

    @Example
    void aCostThatCannotBeBeatenEndsTheKicks() {
        double[][] costs = costs(120, new Random(1));
        int[] descended = LocalSearch.improve(costs, 0, 0, run());

        assertThat(LocalSearch.improve(costs, 300, cost(list(descended), costs), run()))
                .isEqualTo(descended);
    }

    /** Four nodes, all 1 apart except the first and the third. */
    private static double[][] withShortcut(double gain) {
        return new double[][] {{0, 1, 1 - gain, 1}, {1, 0, 1, 1}, {1 - gain, 1, 0, 1}, {1, 1, 1, 0}};
    }

    /** Blocks between random points, and a toll that depends on the direction. */
    private static double[][] costs(int nodes, Random random) {
        int[] xs = random.ints(nodes, 0, 100).toArray();
        int[] ys = random.ints(nodes, 0, 100).toArray();
        double[][] costs = new double[nodes][nodes];
        for (int a = 0; a < nodes; a++) {
            for (int b = 0; b < nodes; b++) {
                costs[a][b] = Math.abs(xs[a] - xs[b]) + Math.abs(ys[a] - ys[b]) + random.nextInt(10);
            }
        }
        return costs;
    }

    private static double least(int from, List<Integer> left, double[][] costs) {
        return left.stream()
                .mapToDouble(next -> costs[from][next]
                        + least(
                                next,
                                left.stream().filter(node -> !node.equals(next)).toList(),
                                costs))
                .min()
                .orElse(costs[from][costs.length - 1]);
    }

    private static double cost(List<Integer> order, double[][] costs) {
        return IntStream.range(1, order.size())
                .mapToDouble(i -> costs[order.get(i - 1)][order.get(i)])
                .sum();
    }

    private static List<Integer> list(int[] nodes) {
        return Arrays.stream(nodes).boxed().toList();
    }

    private static Run run() {
        return new Run(Budget.unlimited(), 0, new Workspace());
    }
}
