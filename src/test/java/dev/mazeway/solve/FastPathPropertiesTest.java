package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.mazeway.Puzzles;
import dev.mazeway.maze.Direction;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Corners;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.oracle.Quest;
import dev.mazeway.oracle.RandomQuests;
import dev.mazeway.oracle.World;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.domains.DomainContext;

/** Jump points, landmarks, regions and the A* kernel, against the oracle and the plain loop. */
@Domain(Puzzles.class)
@Domain(DomainContext.Global.class)
class FastPathPropertiesTest {
    /** A line of wall bits has a border cell at each end, so these lengths straddle its first two words' ends. */
    private static final Integer[] AROUND_A_WORD = {62, 63, 64, 65, 66, 126, 127, 128, 129, 130};

    @Property(tries = 1500)
    void jumpPointsFindTheLeastCost(@ForAll RandomQuests dice) {
        Quest quest = new EvenGround(dice.seed()).small();
        assertJumps(quest, quest.leastCost());
    }

    @Property(tries = 1000)
    void stepsShowTheSearchThatRunsWithoutThem(@ForAll RandomQuests dice, @ForAll Puzzle puzzle) {
        Supplier<Trial> even = () -> new Trial(new EvenGround(dice.seed()).small());
        for (Supplier<Trial> trial : List.of(even, () -> new Trial(puzzle), () -> new Trial(puzzle).weight(2))) {
            Solution plain = trial.get().run(Algorithm.ASTAR).solution();
            Solution shown = trial.get().withSteps().run(Algorithm.ASTAR).solution();
            assertThat(shown.trace()).isEqualTo(plain.trace());
            assertThat(shown.actions()).isEqualTo(plain.actions());
            List<Step<Integer>> steps = shown.working().steps();
            for (int step = 1; step < steps.size(); step++) {
                assertThat(steps.get(step).node())
                        .isEqualTo(plain.trace()[step])
                        .isEqualTo(steps.get(step - 1).frontier().get(0).node());
            }
        }
    }

    @Property(tries = 300)
    void soTheyDoAlongLinesThatCrossAWord(@ForAll RandomQuests dice, @ForAll boolean isWide) {
        EvenGround ground = new EvenGround(dice.seed());
        int length = ground.oneOf(AROUND_A_WORD);
        int breadth = ground.oneOf(1, 2, 3, 5, 8);
        Quest quest = ground.quest(isWide ? ground.world(length, breadth) : ground.world(breadth, length));
        assertJumps(quest, quest.leastCost());
    }

    @Property(tries = 30)
    void andAcrossBlocksOfWords(@ForAll RandomQuests dice) {
        EvenGround ground = new EvenGround(dice.seed());
        Quest quest = ground.quest(ground.world(ground.oneOf(AROUND_A_WORD), ground.oneOf(AROUND_A_WORD)));
        assertJumps(quest, byThePlainLoop(quest));
    }

    @Property(tries = 1200)
    void aKeptMazeHonoursEveryOption(@ForAll RandomQuests quests) {
        Quest quest = quests.path(false);
        assertLeast(new Trial(quest).kept().run(Algorithm.AUTO), quest.leastCost());
    }

    @Property(tries = 300)
    void itsTablesChangeNoNamedSearchAndNoPartialPath(@ForAll RandomQuests quests) {
        Trial once = new Trial(quests.path(false));
        Trial kept = new Trial(quests.path(false)).kept();
        for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.UCS, Algorithm.GREEDY, Algorithm.ASTAR)) {
            assertThat(kept.run(algorithm).essence())
                    .isEqualTo(once.run(algorithm).essence());
        }
        assertThat(kept.partial(true).run(Algorithm.AUTO).essence())
                .isEqualTo(once.partial(true).run(Algorithm.AUTO).essence());
    }

    @Property(tries = 300)
    void landmarksBearTheWidestRangeOfCosts(@ForAll Puzzle any, @ForAll RandomQuests dice) {
        EvenGround ground = new EvenGround(dice.seed());
        World world = any.world()
                .withTileCosts(Map.of(
                        '.', ground.oneOf(1e-12, 0.1, 1e12),
                        '~', ground.oneOf(1e-12, 3.3, 1e12),
                        ':', 1e-3,
                        '=', ground.oneOf(1e-12, 1e12)));
        Puzzle puzzle = new Puzzle(world, any.starts(), any.goals());
        Trial.Result result = new Trial(puzzle).kept().run(Algorithm.AUTO);
        assertThat(result.status()).isEqualTo(puzzle.leastCost().isPresent() ? Status.FOUND : Status.UNREACHABLE);
        puzzle.leastCost()
                .ifPresent(
                        least -> assertThat(result.solution().path().cost()).isCloseTo(least, withinPercentage(1e-7)));
    }

    @Property(tries = 400)
    void regionsAnswerExactlyWhenWallsAloneSeparate(@ForAll Puzzle puzzle) {
        Trial.Result result = new Trial(puzzle).kept().run(Algorithm.AUTO);
        assertLeast(result, puzzle.leastCost());
        assertThat(result.solution().algorithm().equals("regions"))
                .isEqualTo(puzzle.leastCost().isEmpty());
        if (puzzle.leastCost().isEmpty()) {
            assertThat(result.solution().statistics().generated()).isZero();
        }
    }

    /** Any A* with a consistent heuristic expands all cells with f below the least cost, none above it, and none twice. */
    @Property(tries = 500)
    void theKernelExpandsWhatAStarMust(@ForAll RandomQuests dice, @ForAll Corners corners, @ForAll boolean isLarge) {
        EvenGround ground = new EvenGround(dice.seed());
        World world = ground.world(isLarge ? 20 : 7, 9).withDiagonals(corners, Math.sqrt(2));
        Quest drawn = ground.quest(world);
        Cell goal = drawn.goals().get(0);
        Puzzle puzzle = new Puzzle(drawn.world(), drawn.starts(), List.of(goal));
        Trial.Result result =
                new Trial(new Quest(puzzle, Quest.Kind.PATH, 0, 0, null, drawn.blocked())).run(Algorithm.ASTAR);
        Map<Cell, Double> costs = puzzle.costs();
        assertLeast(result, Optional.ofNullable(costs.get(goal)));

        double least = costs.getOrDefault(goal, Double.POSITIVE_INFINITY);
        ToDoubleFunction<Cell> total = cell -> costs.get(cell) + overOpenGround(world, cell, goal);
        Set<Cell> expanded = new HashSet<>(result.trace());
        assertThat(expanded).hasSize((int) result.expanded());
        assertThat(expanded).allMatch(cell -> total.applyAsDouble(cell) < least + 1e-6);
        assertThat(costs.keySet())
                .allMatch(cell -> expanded.contains(cell) || total.applyAsDouble(cell) > least - 1e-6);

        List<Cell> offers = Stream.concat(
                        puzzle.starts().stream(),
                        expanded.stream()
                                .flatMap(cell ->
                                        puzzle.world().moves(cell).stream().map(cell::after)))
                .toList();
        long seen = offers.stream().distinct().count();
        var counts = result.solution().statistics();
        assertThat(counts.generated()).isBetween(seen, (long) offers.size());
        assertThat((long) counts.maxFrontier()).isBetween(seen - expanded.size(), seen);
    }

    /** Naming the usual order of successors changes nothing, but takes the plain loop. */
    @Property(tries = 600)
    void theTerrainKernelExpandsAsThePlainLoopDoes(@ForAll RandomQuests quests, @ForAll boolean isLarge) {
        EvenGround ground = new EvenGround(quests.seed());
        Quest drawn = isLarge ? quests.tour(30, 1, 0) : quests.path(false);
        World world = drawn.world()
                .withTileCosts(Map.of(
                        '~',
                        ground.oneOf(5.0, 8.0, 3.3, 100.0, 1e12),
                        ':',
                        ground.oneOf(2.0, 0.1, 40.0),
                        '=',
                        ground.oneOf(0.5, 1.5, 1e-12)));
        Assume.that(world.isOpen(drawn.goals().get(0))
                && !Puzzles.maze(world).hasOneCost()
                && world.body().size() == 1);
        Quest quest = new Quest(
                new Puzzle(world, drawn.starts(), drawn.goals().subList(0, 1)),
                Quest.Kind.PATH,
                0,
                0,
                null,
                drawn.blocked());
        List<Direction> usualOrder = List.of(Direction.values()).subList(0, world.corners() == Corners.NEVER ? 4 : 8);
        Trial.Result kernel = new Trial(quest).run(Algorithm.ASTAR);
        Trial.Result plain = new Trial(quest).ties(null, usualOrder).run(Algorithm.ASTAR);
        assertThat(kernel.essence()).isEqualTo(plain.essence());
        assertThat(kernel.trace()).isEqualTo(plain.trace());
    }

    @Property(tries = 300)
    void tracingChangesNothingAndABudgetOnlyStops(
            @ForAll RandomQuests dice, @ForAll boolean isKept, @ForAll @IntRange(min = 1, max = 6) int budget) {
        Quest quest = new EvenGround(dice.seed()).small();
        for (Algorithm algorithm : List.of(Algorithm.AUTO, Algorithm.ASTAR)) {
            Trial trial = isKept ? new Trial(quest).kept() : new Trial(quest);
            Trial.Result whole = trial.run(algorithm);
            assertThat(whole.trace()).hasSize((int) whole.expanded()).doesNotHaveDuplicates();

            Trial.Result limited = trial.maxExpansions(budget).run(algorithm);
            if (whole.expanded() > budget) {
                assertThat(limited.solution().exhausted()).isEqualTo(Budget.Kind.EXPANSIONS);
                assertThat(limited.trace()).isEqualTo(whole.trace().subList(0, budget));
                assertThat(limited.path()).isEmpty();
            } else {
                assertThat(limited.essence()).isEqualTo(whole.essence());
            }
            assertThat(trial.maxExpansions(Long.MAX_VALUE)
                            .untraced()
                            .run(algorithm)
                            .essence())
                    .isEqualTo(whole.essence());
        }
    }

    private static void assertJumps(Quest quest, Optional<Double> least) {
        Trial once = new Trial(quest);
        Trial kept = new Trial(quest).kept();
        boolean hasDiagonals = quest.world().corners() != Corners.NEVER;
        Trial.Result automatic = once.run(Algorithm.AUTO);
        assertThat(automatic.solution().algorithm()).isEqualTo(hasDiagonals ? "jps" : "jps4");
        assertLeast(automatic, least);
        assertLeast(kept.run(Algorithm.AUTO), least);
        assertLeast(once.run(Algorithm.ASTAR), least);
        if (hasDiagonals) {
            Trial.Result byBits = once.run(Algorithm.JPS);
            Trial.Result byTable = kept.run(Algorithm.JPS);
            assertLeast(byBits, least);
            assertThat(byTable.essence()).as("%s", quest).isEqualTo(byBits.essence());
            assertThat(byTable.trace()).isEqualTo(byBits.trace());
        }
    }

    private static void assertLeast(Trial.Result result, Optional<Double> least) {
        Checks.assertSound(result, least);
        assertThat(result.solution().optimal()).isEqualTo(least.isPresent());
    }

    private static Optional<Double> byThePlainLoop(Quest quest) {
        Trial.Result result = new Trial(quest).untraced().run(Algorithm.UCS);
        return result.status() == Status.FOUND ? Optional.of(result.checkedCost()) : Optional.empty();
    }

    private static double overOpenGround(World world, Cell from, Cell to) {
        int columns = Math.abs(from.x() - to.x());
        int rows = Math.abs(from.y() - to.y());
        double saved = world.corners() == Corners.NEVER ? 0 : 2 - Math.sqrt(2);
        return world.tileCosts().get('.') * (columns + rows - saved * Math.min(columns, rows));
    }
}
