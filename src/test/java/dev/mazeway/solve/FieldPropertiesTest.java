package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mazeway.Puzzles;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.YAxis;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Move;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.oracle.Quest;
import dev.mazeway.oracle.RandomQuests;
import dev.mazeway.oracle.World;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.ResourceListener;
import dev.mazeway.solve.field.Field;
import dev.mazeway.solve.field.FieldJob;
import dev.mazeway.solve.field.FieldQuery;
import dev.mazeway.solve.world.maze.MazeWorld;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.domains.DomainContext;
import org.junit.jupiter.api.Test;

/** Movement ranges and flow fields, against the oracle. */
@Domain(Puzzles.class)
@Domain(DomainContext.Global.class)
class FieldPropertiesTest {
    @Property(tries = 400)
    void aRangeHoldsTheLeastCostsAndTheStepsIntoEachCell(
            @ForAll RandomQuests quests, @ForAll @IntRange(max = 30) int maxCost) {
        Quest quest = quests.path(false);
        Trial trial = new Trial(quest).offset(-4, 7);
        Map<Cell, Double> costs = quest.puzzle().costs();
        costs.values().removeIf(cost -> cost > maxCost + 1e-9);
        steps(trial, trial.range(maxCost), costs).forEach((cell, move) -> {
            Cell from = cell.after(move.opposite());
            assertThat(quest.world().moves(from)).contains(move);
            assertThat(costs.get(from) + quest.world().cost(from, move)).isCloseTo(costs.get(cell), Checks.ROUNDING);
        });
    }

    @Property(tries = 150)
    void aFlowFieldHoldsTheLeastCostsAndTheStepsOutOfEachCell(
            @ForAll RandomQuests quests, @ForAll @IntRange(max = 30) int maxCost) {
        Quest drawn = quests.path(false);
        Assume.that(drawn.radius() == 0);
        // A flow field has no start to spare a blocked cell.
        World world = drawn.world().blocking(drawn.blocked(), List.of());
        Trial trial = new Trial(drawn).offset(5, -2);
        Map<Cell, Double> costs = new HashMap<>();
        for (Cell cell : world.openCells()) {
            new Puzzle(world, List.of(cell), drawn.goals())
                    .leastCost()
                    .filter(cost -> cost <= maxCost + 1e-9)
                    .ifPresent(cost -> costs.put(cell, cost));
        }
        steps(trial, trial.flow(maxCost), costs).forEach((cell, move) -> {
            assertThat(world.moves(cell)).contains(move);
            assertThat(world.cost(cell, move) + costs.get(cell.after(move)))
                    .isCloseTo(costs.get(cell), Checks.ROUNDING);
        });
    }

    @Example
    void aFieldThatOutgrowsItsMemoryIsRefused() {
        Trial trial = new Trial(Puzzle.marked(World.of("S" + ".".repeat(500) + "G"))).maxBytes(1000);
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> trial.range(1000))
                .withMessageContaining("search-memory");
    }

    /** Checks the rectangle and the costs as a caller reads them, and returns the steps. */
    private static Map<Cell, Move> steps(Trial trial, Field field, Map<Cell, Double> costs) {
        if (costs.isEmpty()) {
            assertThat(field.costs()).isEmpty();
            return Map.of();
        }
        var xs = costs.keySet().stream().mapToInt(cell -> trial.point(cell).x()).summaryStatistics();
        var ys = costs.keySet().stream().mapToInt(cell -> trial.point(cell).y()).summaryStatistics();
        int width = xs.getMax() - xs.getMin() + 1;
        assertThat(trial.frame().point(field.window().first())).isEqualTo(new Point(xs.getMin(), ys.getMin()));
        assertThat(field.window().width()).isEqualTo(width);
        assertThat(field.costs()).hasSize(width * (ys.getMax() - ys.getMin() + 1));
        assertThat(Arrays.stream(field.costs()).filter(cost -> cost != -1).count())
                .isEqualTo(costs.size());
        Map<Cell, Move> steps = new HashMap<>();
        costs.forEach((cell, cost) -> {
            Point point = trial.point(cell);
            int index = (point.y() - ys.getMin()) * width + point.x() - xs.getMin();
            assertThat(field.costs()[index]).isCloseTo(cost, Checks.ROUNDING);
            if (cost > 0) {
                steps.put(cell, Move.valueOf(Direction.of(field.steps()[index]).name()));
            }
        });
        assertThat(IntStream.range(0, field.steps().length)
                        .filter(i -> field.steps()[i] != Field.NO_STEP)
                        .count())
                .isEqualTo(steps.size());
        return steps;
    }

    @Test
    void aFieldKeepsTenBytesForEachCellOfItsWindow() {
        AtomicLong kept = new AtomicLong();
        ResourceListener listener = new ResourceListener() {
            @Override
            public void keep(long bytes) {
                kept.addAndGet(bytes);
            }
        };
        Query.Locations corner = new Query.Locations(List.of(new Point(0, 0)), List.of(), List.of(), YAxis.DOWN);
        PreparedMaze maze = new PreparedMaze(Layouts.read(".....\n.....\n....."));
        new Solver()
                .run(
                        new FieldJob(MazeWorld.of(maze), new FieldQuery(corner, Query.Agent.PLAIN, 1)),
                        Budget.unlimited(listener));
        assertThat(kept).hasValue(10 * 4);
    }
}
