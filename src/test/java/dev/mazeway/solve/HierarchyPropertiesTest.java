package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mazeway.Puzzles;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.graph.Path;
import dev.mazeway.graph.Reach;
import dev.mazeway.graph.hierarchy.ContractionHierarchy;
import dev.mazeway.grid.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Position;
import dev.mazeway.maze.Topology;
import dev.mazeway.maze.YAxis;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Corners;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.oracle.Quest;
import dev.mazeway.oracle.RandomQuests;
import dev.mazeway.oracle.World;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.matrix.Matrix;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.world.maze.MazeWorld;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.domains.DomainContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Contraction hierarchies on grids, against the oracle, and when {@code auto} uses them. */
@Domain(Puzzles.class)
@Domain(DomainContext.Global.class)
class HierarchyPropertiesTest {
    private static final Solver SOLVER = new Solver();
    private static final int SIDE = 104;
    private static final Map<Character, Double> DECIMALS = Map.of('~', 5.3, ':', 0.1, '=', 0.7);

    @Property(tries = 1000)
    void aPathCostsTheLeastWithEveryWayOfMoving(@ForAll RandomQuests quests, @ForAll boolean hasDecimals) {
        Quest drawn = quests.path(false);
        World world = drawn.world();
        world = new World(
                world.rows(),
                hasDecimals ? DECIMALS : world.tileCosts(),
                world.corners(),
                world.diagonalCost(),
                world.exits(),
                world.body(),
                Set.of());
        Puzzle puzzle = new Puzzle(world, drawn.starts(), drawn.goals());
        Grid grid = new Trial(new Puzzle(world, puzzle.starts(), puzzle.starts())).grid();
        SearchContext context = new SearchContext(Budget.unlimited());
        Optional<Path> path = ContractionHierarchy.of(grid, context)
                .orElseThrow()
                .path(grid, cells(puzzle.starts(), grid), cells(puzzle.goals(), grid), context);

        assertThat(path.isPresent())
                .as("%s", puzzle)
                .isEqualTo(puzzle.leastCost().isPresent());
        path.ifPresent(found -> {
            Cell start =
                    new Cell(grid.maze().column(found.nodes()[0]), grid.maze().row(found.nodes()[0]));
            Puzzle.Walk walk = puzzle.replay(
                    start,
                    Arrays.stream(found.actions())
                            .mapToObj(grid.maze().topology()::actionName)
                            .toList());
            assertThat(found.nodes()).isEqualTo(cells(walk.cells(), grid)).doesNotHaveDuplicates();
            assertThat(found.cost())
                    .isCloseTo(walk.cost(), Checks.ROUNDING)
                    .isCloseTo(puzzle.leastCost().orElseThrow(), Checks.ROUNDING);
        });
    }

    @ParameterizedTest
    @CsvSource({"NEVER, .~:=", "NEVER, ......<v", "ALWAYS, ...~"})
    void autoSearchesItUnlessAQueryChangesTheGraph(Corners corners, String floors) {
        World world = rooms(floors).withDiagonals(corners, Math.sqrt(2));
        PreparedMaze kept = PreparedMaze.forManySearches(Puzzles.maze(world));
        EvenGround ground = new EvenGround(1);
        List<Cell> open = world.openCells();
        for (int round = 0; round < 12; round++) {
            List<Cell> starts = ground.some(open, 1 + round % 2);
            List<Cell> blocked = ground.some(open, round % 4 == 3 ? 300 : 0);
            Puzzle puzzle = new Puzzle(world.blocking(blocked, starts), starts, ground.some(open, 1 + round % 3));
            Trial.Result result = new Trial(new Quest(puzzle, Quest.Kind.PATH, 0, 0, null, blocked))
                    .on(kept)
                    .run(Algorithm.AUTO);
            Checks.assertSound(result, puzzle.leastCost());
            assertThat(result.solution().algorithm()).isEqualTo(blocked.isEmpty() ? "contraction_hierarchy" : "astar");
            assertThat(result.trace()).hasSize((int) result.expanded()).allMatch(world::isOpen);
        }
    }

    @Test
    void aPathOfNoStepsTakesNoExpansion() {
        World world = rooms(".~:=");
        List<Cell> here = world.openCells().subList(0, 1);
        Trial.Result result =
                new Trial(new Puzzle(world, here, here)).kept().maxExpansions(0).run(Algorithm.AUTO);
        assertThat(result.solution().algorithm()).isEqualTo("contraction_hierarchy");
        assertThat(result.path()).isEqualTo(here);
    }

    @Test
    void openGroundIsLeftToAStar() {
        Maze field = Layouts.read((".".repeat(SIDE) + "\n").repeat(SIDE))
                .joinedBy(new Topology(Topology.Wrap.values()[0], null, List.of()));
        Solution solution = SOLVER.solve(
                PreparedMaze.forManySearches(field),
                Query.between(new Point(1, 1), new Point(9, 9)),
                Budget.unlimited());
        assertThat(solution)
                .extracting(Solution::algorithm, Solution::heuristic)
                .containsExactly("astar", "landmarks");
    }

    @Test
    void soIsAMazeWithLinksFromEverywhereToOneCell() {
        List<Topology.Link> links = IntStream.range(1, SIDE * SIDE)
                .mapToObj(cell ->
                        new Topology.Link(new Position(cell % SIDE, cell / SIDE), new Position(0, 0), 3, true, "Home"))
                .toList();
        Maze field = Layouts.read((".".repeat(SIDE) + "\n").repeat(SIDE)).joinedBy(new Topology(null, null, links));
        Solution solution = SOLVER.solve(
                PreparedMaze.forManySearches(field),
                Query.between(new Point(90, 90), new Point(1, 0)),
                Budget.unlimited());
        assertThat(solution.algorithm()).isEqualTo("astar");
        assertThat(solution.actions()).containsExactly("Home", "East");
    }

    @Test
    void costsThatAreFarApartStillGiveTheLeastWithoutACircle() {
        World world = rooms("...~").withTileCosts(Map.of('~', 1e12));
        List<Cell> open = world.openCells();
        Puzzle puzzle = new Puzzle(world, open.subList(0, 1), open.subList(open.size() / 2, open.size() / 2 + 1));
        Solution solution = new Trial(puzzle).kept().run(Algorithm.AUTO).solution();
        assertThat(solution.algorithm()).isEqualTo("contraction_hierarchy");
        assertThat(solution.path().cost()).isEqualTo(puzzle.leastCost().orElseThrow());
        assertThat(solution.path().nodes()).doesNotHaveDuplicates();
    }

    /** There are more targets than one block of buckets takes. */
    @ParameterizedTest
    @CsvSource({".~:=, 0", ".....~<v, 1", ".:, 2"})
    void aMatrixByBucketsEqualsOneBySearches(String floors, int radius) {
        World world = rooms(floors);
        EvenGround ground = new EvenGround(radius);
        List<Cell> places = radius == 0 ? world.openCells() : world.cells();
        Query.Locations locations = new Query.Locations(
                points(ground.some(places, 200)), points(ground.some(places, 600)), List.of(), YAxis.DOWN);
        Matrix bySearches = measure(new PreparedMaze(Puzzles.maze(world)), locations, radius);
        Matrix byBuckets = measure(PreparedMaze.forManySearches(Puzzles.maze(world)), locations, radius);
        assertThat(byBuckets.costs()).isDeepEqualTo(bySearches.costs());
        assertThat(byBuckets.statistics().expanded())
                .isLessThan(bySearches.statistics().expanded() / 4);
    }

    @ParameterizedTest
    @CsvSource({".~:=", "...........~<v"})
    void aTourIsTheSameWithLegsFromBuckets(String floors) {
        World world = rooms(floors);
        List<Cell> start = world.openCells().subList(0, 1);
        List<Cell> within = world.openCells().stream()
                .filter(cell -> cell.x() % 8 == 3 && !world.isOneWay(cell))
                .toList();
        Quest quest = Quest.of(new Puzzle(world, start, new EvenGround(3).some(within, 30)), Quest.Kind.OPEN_TOUR, 0);
        Trial.Result bySearches = new Trial(quest).untraced().run(Algorithm.AUTO);
        Trial.Result byBuckets = new Trial(quest).untraced().kept().run(Algorithm.AUTO);
        assertThat(byBuckets.checkedCost()).isEqualTo(bySearches.checkedCost());
        assertThat(byBuckets.path()).isEqualTo(bySearches.path());
        assertThat(byBuckets.expanded()).isLessThan(bySearches.expanded() / 2);
    }

    private static Matrix measure(PreparedMaze maze, Query.Locations locations, int radius) {
        return Jobs.measure(new MatrixJob(MazeWorld.of(maze), locations, Query.Agent.PLAIN, Reach.within(radius)));
    }

    /** Just too many cells to be left without a hierarchy, in rooms with few doors. */
    private static World rooms(String floors) {
        Random random = new Random(5);
        String[] rows = new String[SIDE];
        Arrays.setAll(
                rows,
                y -> IntStream.range(0, SIDE)
                        .mapToObj(x -> (x % 8 == 7 && (y % 16 != 2 + x / 8 % 2 * 8))
                                        || (y % 8 == 7 && x % 8 != 3 && x % 8 != 7)
                                        || (x % 8 == 7 && y % 8 == 7)
                                ? "#"
                                : x % 8 == 3 || y % 8 == 2
                                        ? floors.substring(0, 1)
                                        : Character.toString(floors.charAt(random.nextInt(floors.length()))))
                        .collect(Collectors.joining()));
        return World.of(rows).withTileCosts(RandomQuests.TERRAIN).withExits(RandomQuests.EXITS);
    }

    private static int[] cells(List<Cell> cells, Grid grid) {
        return cells.stream()
                .mapToInt(cell -> grid.maze().cell(cell.x(), cell.y()))
                .toArray();
    }

    private static List<Point> points(List<Cell> cells) {
        return cells.stream().map(cell -> new Point(cell.x(), cell.y())).toList();
    }
}
