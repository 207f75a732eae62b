package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.text.Layouts;
import dev.mazeway.graph.Path;
import dev.mazeway.grid.Diagonal;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Movement;
import dev.mazeway.grid.fast.UniformGrid;
import dev.mazeway.grid.subgoal.SubgoalLabels;
import dev.mazeway.maze.Point;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Corners;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.oracle.Quest;
import dev.mazeway.oracle.World;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.memory.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hub labels on subgoal graphs, against the oracle. */
class HubLabelPropertiesTest {
    /** A maze of up to 10,000 cells gets no labels. */
    private static final int SIDE = 101;

    @Property(tries = 400)
    void everyPairOfCellsGetsALeastCostPath(@ForAll long seed) {
        EvenGround ground = new EvenGround(seed);
        World world = ground.world(
                1 + ground.random().nextInt(11), 1 + ground.random().nextInt(11));
        assertPathsFrom(world.openCells(), world);
    }

    @Property(tries = 40)
    void soItDoesBetweenRoundWallsAndAcrossWords(@ForAll long seed) {
        EvenGround ground = new EvenGround(seed);
        World world = withRoundWalls(
                ground.world(ground.oneOf(20, 63, 64, 65, 130), ground.oneOf(20, 40, 66)), ground.random());
        assertPathsFrom(world.openCells().isEmpty() ? List.of() : ground.some(world.openCells(), 2), world);
    }

    @Property(tries = 300)
    void autoReadsThemForTheQueriesThatTheyServe(@ForAll long seed) {
        EvenGround ground = new EvenGround(seed);
        Quest quest = ground.quest(inLargeMaze(ground.world(12, 12)));
        Trial.Result result = new Trial(quest).kept().run(Algorithm.AUTO);
        Checks.assertSound(result, quest.leastCost());
        assertThat(result.trace()).hasSize((int) result.expanded());
        if (quest.starts().size() > 1 || quest.goals().size() > 1) {
            assertThat(result.solution().algorithm()).isNotEqualTo("hub_labels");
        } else if (quest.blocked().isEmpty() && quest.world().corners() == Corners.NEVER) {
            assertThat(result.solution().algorithm()).isEqualTo("hub_labels");
        }
    }

    @Test
    void scatteredWallsAreLeftToJumpPoints() {
        Random random = new Random(1);
        String rows = IntStream.range(0, 300 * 300)
                .mapToObj(cell -> (cell > 600 && random.nextInt(7) == 0 ? "#" : ".") + (cell % 300 == 299 ? "\n" : ""))
                .collect(Collectors.joining());
        Solution solution = new Solver()
                .solve(
                        PreparedMaze.forManySearches(Layouts.read(rows)),
                        Query.between(new Point(0, 0), new Point(299, 1)),
                        Budget.unlimited());
        assertThat(solution)
                .extracting(Solution::algorithm, Solution::heuristic)
                .containsExactly("jps4", "landmarks");
        assertThat(solution.path().cost()).isEqualTo(300);
    }

    /** The corridor winds for more steps than a label's distances hold with eight moves. */
    @ParameterizedTest
    @CsvSource({"NEVER, hub_labels", "BOTH_SIDES_OPEN, jps"})
    void aVeryLongPathKeepsItsCost(Diagonal diagonal, String algorithm) {
        String wall = "#".repeat(1999);
        String rows = IntStream.range(0, 81)
                .mapToObj(y -> y % 2 == 0 ? ".".repeat(2000) : y % 4 == 1 ? wall + "." : "." + wall)
                .collect(Collectors.joining("\n"));
        Query query =
                Query.between(new Point(0, 0), new Point(1999, 80)).moving(new Movement(diagonal, Movement.SQRT_2));
        Solution solution =
                new Solver().solve(PreparedMaze.forManySearches(Layouts.read(rows)), query, Budget.unlimited());
        assertThat(solution.algorithm()).isEqualTo(algorithm);
        assertThat(solution.path().cost()).isEqualTo(41 * 1999 + 80);
    }

    private static void assertPathsFrom(List<Cell> starts, World world) {
        Assume.that(!starts.isEmpty());
        Grid grid = new Trial(new Puzzle(world, starts.subList(0, 1), starts.subList(0, 1))).grid();
        Workspace workspace = new Workspace();
        Optional<SubgoalLabels> labels =
                SubgoalLabels.of(UniformGrid.of(grid).orElseThrow(), new SearchContext(Budget.unlimited()));
        Assume.that(labels.isPresent());
        List<Cell> goals = world.openCells();
        for (Cell start : starts) {
            Map<Cell, Double> least = new Puzzle(world, List.of(start), goals).costs();
            for (Cell goal : goals) {
                int from = grid.maze().cell(start.x(), start.y());
                int to = grid.maze().cell(goal.x(), goal.y());
                try (SearchContext context = new SearchContext(Budget.unlimited(), workspace)) {
                    double cost = labels.get()
                            .path(grid, from, to, context)
                            .map(path -> isWalk(path, from, to, grid) ? path.cost() : Double.NaN)
                            .orElse(-1.0);
                    // An assertion object for each pair would take longer than the paths.
                    if (!(Math.abs(cost - least.getOrDefault(goal, -1.0)) < 1e-9)) {
                        assertThat(cost)
                                .as("%s to %s in %s", start, goal, world)
                                .isEqualTo(least.getOrDefault(goal, -1.0));
                    }
                }
            }
        }
    }

    private static boolean isWalk(Path path, int from, int to, Grid grid) {
        return path.nodes()[0] == from
                && path.end() == to
                && IntStream.range(0, path.actions().length)
                        .allMatch(step -> (grid.moves(path.nodes()[step]) >> path.actions()[step] & 1) == 1);
    }

    private static World withRoundWalls(World world, Random random) {
        char[][] cells = world.rows().stream().map(String::toCharArray).toArray(char[][]::new);
        for (int disc = 0; disc < 6; disc++) {
            Cell centre = new Cell(random.nextInt(world.width()), random.nextInt(world.height()));
            double radius = 2 + 6 * random.nextDouble();
            world.cells().stream()
                    .filter(cell -> Math.hypot(cell.x() - centre.x(), cell.y() - centre.y()) < radius)
                    .forEach(cell -> cells[cell.y()][cell.x()] = World.WALL);
        }
        return withRows(world, Arrays.stream(cells).map(String::new));
    }

    private static World inLargeMaze(World world) {
        return withRows(
                world,
                IntStream.range(0, SIDE)
                        .mapToObj(y -> (y < world.height() ? world.rows().get(y) : "") + "#".repeat(SIDE))
                        .map(row -> row.substring(0, SIDE)));
    }

    private static World withRows(World world, Stream<String> rows) {
        return new World(rows.toList(), world.tileCosts(), world.corners(), world.diagonalCost())
                .withBody(world.body());
    }
}
