package dev.mazeway.solve;

import static dev.mazeway.Puzzles.SEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mazeway.Puzzles;
import dev.mazeway.maze.Refusal;
import dev.mazeway.oracle.BruteForce;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.oracle.Quest;
import dev.mazeway.oracle.RandomQuests;
import dev.mazeway.oracle.World;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.domains.DomainContext;

/** Tours of more goals than the oracle can order. A*, which the oracle vouches for, supplies least costs. */
@Domain(Puzzles.class)
@Domain(DomainContext.Global.class)
class LargeTourTest {
    @Property(seed = SEED, tries = 25)
    void localSearchAmongManyGoals(@ForAll RandomQuests quests) {
        assertHonest(quests.tour(7, 20, 0));
    }

    @Property(seed = SEED, tries = 25)
    void localSearchWithARadius(@ForAll RandomQuests quests, @ForAll @IntRange(min = 1, max = 3) int radius) {
        assertHonest(quests.tour(8 + 2 * radius, 14, radius));
    }

    @Property(seed = SEED, tries = 40)
    void localSearchInOneWayAisles(@ForAll RandomQuests quests, @ForAll @IntRange(max = 2) int radius) {
        assertHonest(quests.pickList(radius == 0 ? 20 : 13, radius));
    }

    /** The stop for a shelf decides its aisle, so order and stops must change together. */
    @Example
    void pickListsInOneWayAislesComeNearTheLeast() {
        double[] ratios = IntStream.range(0, 60)
                .mapToObj(seed -> new Trial(new RandomQuests(seed).pickList(13, 2)).untraced())
                .filter(trial -> trial.run(Algorithm.ASTAR).status() == Status.FOUND)
                .mapToDouble(trial -> trial.run(Algorithm.AUTO).checkedCost()
                        / trial.run(Algorithm.ASTAR).checkedCost())
                .toArray();
        assertThat(ratios).hasSizeGreaterThan(10);
        assertThat(Arrays.stream(ratios).average().orElseThrow()).isLessThan(1.02);
    }

    @Example
    void zonesTooWideToListTheirEntrances() {
        Quest quest = scattered(60, 40, 12, Quest.Kind.CLOSED_TOUR);
        Trial.Result result = legalTour(quest);
        Map<Cell, Double> costs = quest.puzzle().costs();
        double farthest = quest.goals().stream()
                .mapToDouble(goal -> costs.keySet().stream()
                        .filter(cell -> quest.reaches(cell, goal))
                        .mapToDouble(costs::get)
                        .min()
                        .orElseThrow())
                .max()
                .orElseThrow();
        assertThat(result.solution().tour().lowerBound()).isCloseTo(farthest, Checks.ROUNDING);
        assertThat(result.checkedCost())
                .isLessThan(new Trial(quest).run(Algorithm.CLOSEST_GOAL).checkedCost());
    }

    @Example
    void aFewWideZonesAreProvedLeast() {
        Quest quest = scattered(90, 7, 25, Quest.Kind.OPEN_TOUR);
        Trial.Result result = new Trial(quest).untraced().run(Algorithm.AUTO);
        assertThat(result.solution().ran().algorithm()).isEqualTo("held_karp");
        assertThat(result.solution().optimal()).isTrue();
        assertThat(result.checkedCost())
                .isEqualTo(new Trial(quest).untraced().run(Algorithm.UCS).checkedCost());
    }

    @Example
    void legsBeyondTheWorkLimitArePricedAsDetours() {
        // Whole sweeps from all 301 stops would settle 12 million cells.
        Quest quest = scattered(200, 300, 0, Quest.Kind.CLOSED_TOUR);
        Trial.Result result = legalTour(quest);
        assertThat(result.expanded()).isLessThan(10_000_000);
        assertThat(result.checkedCost())
                .isBetween(
                        result.solution().tour().lowerBound(),
                        1.1 * result.solution().tour().lowerBound());
        assertFigures(result, 3828, 3616.28);
    }

    /** The search is seeded, so these figures change only if the method does. */
    @Example
    void localSearchKeepsItsQuality() {
        assertFigures(legalTour(scattered(30, 80, 0, Quest.Kind.OPEN_TOUR)), 335, 278.45);
        assertFigures(legalTour(scattered(30, 40, 1, Quest.Kind.CLOSED_TOUR)), 176, 134);
    }

    @Example
    void aStateSpaceThatOutgrowsItsMemoryIsOverBudget() {
        Trial trial =
                new Trial(scattered(20, 18, 0, Quest.Kind.OPEN_TOUR)).untraced().maxBytes(1 << 20);
        for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.IDS, Algorithm.UCS, Algorithm.AUTO)) {
            assertThat(trial.run(algorithm).solution().verdict())
                    .isEqualTo(new Solution.Verdict(Status.OVER_BUDGET, Budget.Kind.MEMORY, false));
        }
    }

    private static void assertFigures(Trial.Result result, double cost, double lowerBound) {
        assertThat(result.checkedCost()).isEqualTo(cost);
        assertThat(result.solution().tour().lowerBound()).isCloseTo(lowerBound, within(0.01));
    }

    private static void assertHonest(Quest quest) {
        Trial trial = new Trial(quest).untraced();
        Trial.Result result;
        try {
            result = trial.run(Algorithm.AUTO);
        } catch (Refusal refusal) {
            assertThat(refusal.code()).isEqualTo(Refusal.Code.UNSUPPORTED);
            assertThat(quest.radius()).isPositive();
            assertThat(quest.world().cells()).anyMatch(quest.world()::isOneWay);
            return;
        }
        assertThat(trial.run(Algorithm.AUTO).essence()).isEqualTo(result.essence());
        Checks.assertVisits(result);
        if (quest.radius() == 0) {
            assertThat(result.status()).isEqualTo(new BruteForce(quest).hasTour() ? Status.FOUND : Status.UNREACHABLE);
        }
        Trial.Result exact = trial.maxExpansions(100_000).run(Algorithm.ASTAR);
        if (exact.status() != Status.OVER_BUDGET) {
            Checks.assertSound(
                    result, exact.status() == Status.FOUND ? Optional.of(exact.checkedCost()) : Optional.empty());
        }
        if (result.status() == Status.FOUND
                && result.solution().ran().algorithm().equals("local_search")) {
            double cost = result.checkedCost();
            double bound = result.solution().tour().lowerBound();
            assertThat(bound).isBetween(0.0, (exact.status() == Status.FOUND ? exact.checkedCost() : cost) + 1e-6);
            assertThat(result.solution().optimal()).isEqualTo(cost - bound < 1e-9);
        }
    }

    private static Trial.Result legalTour(Quest quest) {
        Trial.Result result = new Trial(quest).untraced().run(Algorithm.AUTO);
        assertThat(result.solution().ran().algorithm()).isEqualTo("local_search");
        Checks.assertVisits(result);
        return result;
    }

    /** Goals on a square of mixed terrain without walls. */
    private static Quest scattered(int side, int goals, int radius, Quest.Kind kind) {
        Random random = new Random(side);
        String[] rows = new String[side];
        Arrays.setAll(
                rows,
                y -> random.ints(side, 0, 8)
                        .map("......:~"::charAt)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString());
        World world = World.of(rows).withTileCosts(RandomQuests.TERRAIN);
        List<Cell> cells = new ArrayList<>(world.cells());
        Collections.shuffle(cells, random);
        return Quest.of(new Puzzle(world, List.of(new Cell(0, 0)), cells.subList(0, goals)), kind, radius);
    }
}
