package dev.mazeway.solve;

import static dev.mazeway.solve.ShapedMazes.agent;
import static dev.mazeway.solve.ShapedMazes.maze;
import static dev.mazeway.solve.ShapedMazes.movement;
import static dev.mazeway.solve.ShapedMazes.points;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.Redrawing;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.graph.Path;
import dev.mazeway.graph.Reach;
import dev.mazeway.graph.hierarchy.ContractionHierarchy;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Movement;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Position;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Topology;
import dev.mazeway.maze.YAxis;
import dev.mazeway.maze.change.Changes;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Errand;
import dev.mazeway.oracle.RandomShapes;
import dev.mazeway.oracle.ShapedWorld;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.check.CheckJob;
import dev.mazeway.solve.matrix.Matrix;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.world.maze.MazeWorld;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Links, wrap, hexagons and thin walls, with stages, ends and turns, and after changes, against the oracle. */
class ShapePropertiesTest {
    private static final Solver SOLVER = new Solver();

    @Property(tries = 600)
    void aPathCostsTheLeast(@ForAll Random random) {
        ShapedWorld world = RandomShapes.world(random);
        Errand errand = RandomShapes.errand(world, random, 1, 1);
        double least = world.leastCost(errand);
        PreparedMaze kept = PreparedMaze.forManySearches(maze(world));
        for (Algorithm algorithm : List.of(Algorithm.AUTO, Algorithm.ASTAR, Algorithm.UCS)) {
            assertLeast(
                    least,
                    SOLVER.solve(kept, query(world, errand, Problem.PATH).by(algorithm), Budget.unlimited()),
                    world,
                    errand);
        }
    }

    @Property(tries = 400)
    void soDoesOneFromAHierarchy(@ForAll Random random) {
        ShapedWorld world = RandomShapes.world(random);
        Errand drawn = RandomShapes.errand(world, random, 1, 1);
        Cell goal = drawn.stages().get(0).get(0);
        Errand errand = Errand.between(drawn.start(), goal, 0);
        Maze maze = maze(world);
        Grid grid = new Grid(maze, movement(world));
        SearchContext context = new SearchContext(Budget.unlimited());
        Optional<Path> path = ContractionHierarchy.of(grid, context)
                .orElseThrow()
                .path(
                        grid,
                        new int[] {maze.cell(errand.start().x(), errand.start().y())},
                        new int[] {maze.cell(goal.x(), goal.y())},
                        context);
        assertThat(path.map(Path::cost).orElse(Double.POSITIVE_INFINITY))
                .as("%s in %s", errand, world)
                .isCloseTo(world.leastCost(errand), Checks.ROUNDING);
        path.ifPresent(found -> assertThat(world.replay(
                        errand,
                        Arrays.stream(found.actions())
                                .mapToObj(maze.topology()::actionName)
                                .toList()))
                .isCloseTo(found.cost(), Checks.ROUNDING));
    }

    @Property(tries = 300)
    void aTourCostsTheLeast(@ForAll Random random) {
        ShapedWorld world = RandomShapes.world(random);
        Errand errand = RandomShapes.errand(world, random, 1 + random.nextInt(3), 1 + random.nextInt(3));
        double least = world.leastCost(errand);
        for (Algorithm algorithm : List.of(Algorithm.AUTO, Algorithm.ASTAR)) {
            Query query = query(world, errand, Problem.TOUR).by(algorithm);
            Solution tour = SOLVER.solve(new PreparedMaze(maze(world)), query, Budget.unlimited());
            assertLeast(least, tour, world, errand);
            if (tour.path() != null) {
                assertThat(tour.visits()).hasSameSizeAs(query.locations().goals());
                CheckJob check = new CheckJob(MazeWorld.of(new PreparedMaze(maze(world))), query, tour.actions());
                assertThat(Jobs.run(check).isOptimal()).isTrue();
            }
        }
    }

    /** The first stage lies beyond the second on one line, so the tour goes to its end and nearly all the way back. */
    @Test
    void stagesTooLargeToProveGetATourAndABound() {
        Maze line = Layouts.read(".".repeat(61));
        List<Point> goals = Stream.of(IntStream.rangeClosed(31, 60), IntStream.rangeClosed(1, 30))
                .flatMap(stage -> stage.mapToObj(x -> new Point(x, 0)))
                .toList();
        Query query = Query.of(Problem.TOUR, List.of(Point.ORIGIN), goals)
                .seeking(new Query.Objective(
                        Problem.TOUR,
                        Reach.EXACT,
                        false,
                        false,
                        new Query.Schedule(List.of(30, 30), null),
                        Double.POSITIVE_INFINITY));
        Solution tour = SOLVER.solve(new PreparedMaze(line), query, Budget.unlimited());
        assertThat(tour.path().cost()).isEqualTo(60 + 59);
        assertThat(tour.lowerBound()).isBetween(80.0, 60.0 + 29);
    }

    @Property(tries = 40)
    void stagesTooLargeToProveAreWalkedInTheirOrder(@ForAll Random random) {
        ShapedWorld world = RandomShapes.world(random);
        Errand errand = RandomShapes.errand(world, random, 2, 60);
        Solution tour;
        try {
            tour = SOLVER.solve(new PreparedMaze(maze(world)), query(world, errand, Problem.TOUR), Budget.unlimited());
        } catch (Refusal undecided) {
            assertThat(undecided.detail()).contains("though one may exist");
            return;
        }
        Assume.that(tour.path() != null);
        assertThat(world.replay(errand, tour.actions())).isCloseTo(tour.path().cost(), Checks.ROUNDING);
    }

    @Property(tries = 200)
    void aMatrixHasTheLeastCostBetweenZones(@ForAll Random random) {
        ShapedWorld world = RandomShapes.world(random);
        Errand errand = RandomShapes.errand(world, random, 1, 3);
        List<Cell> points = errand.stages().get(0);
        Query.Locations locations = new Query.Locations(points(points), points(points), List.of(), YAxis.DOWN);
        Matrix matrix = Jobs.measure(new MatrixJob(
                MazeWorld.of(new PreparedMaze(maze(world))),
                locations,
                Query.Agent.of(movement(world)),
                Reach.within(errand.radius())));
        Cell origin = points.get(points.size() - 1);
        for (int column = 0; column < points.size(); column++) {
            Cell target = points.get(column);
            double least = world.within(world.costs().containsKey(origin) ? 0 : errand.radius(), origin).stream()
                    .filter(world.costs()::containsKey)
                    .mapToDouble(from -> world.leastCost(Errand.between(from, target, errand.radius())))
                    .min()
                    .orElseThrow();
            assertThat(matrix.costs()[points.size() - 1][column])
                    .isCloseTo(Double.isFinite(least) ? least : Matrix.NO_PATH, Checks.ROUNDING);
        }
    }

    @Property(tries = 300)
    void afterEachChangeAPathCostsTheLeast(@ForAll Random random) {
        ShapedWorld world = RandomShapes.world(random);
        PreparedMaze maze = PreparedMaze.forManySearches(maze(world));
        for (int round = 0; round < 4; round++) {
            Cell cell = world.cells().get(random.nextInt(world.cells().size()));
            int cost = world.costs().size() > 2 ? random.nextInt(3) : 1;
            boolean adds = cost > 0 && random.nextBoolean();
            world.costs()
                    .compute(
                            cell,
                            (key, before) -> adds
                                    ? (before == null ? null : Double.valueOf(before + cost))
                                    : cost == 0 ? null : Double.valueOf(cost));
            maze = maze.changed(changes(
                    new Point(cell.x(), cell.y()), 1, adds ? new Changes.AddCost(cost) : new Changes.SetCost(cost)));
            Errand errand = RandomShapes.errand(world, random, 1, 1);
            assertLeast(
                    world.leastCost(errand),
                    SOLVER.solve(maze, query(world, errand, Problem.PATH), Budget.unlimited()),
                    world,
                    errand);
        }
    }

    /** The maze is wider than a word of wall bits. */
    @Property(tries = 60)
    void patchedTablesGiveTheSearchOfFreshOnes(@ForAll Random random, @ForAll boolean hasDiagonals) {
        PreparedMaze maze = new PreparedMaze(Layouts.read((".".repeat(140) + "\n").repeat(70)));
        Query query = Query.between(new Point(0, 0), new Point(139, 69))
                .moving(hasDiagonals ? Movement.EIGHT_WAY : Movement.FOUR_WAY);
        for (int round = 0; round < 30; round++) {
            maze = maze.changed(changes(
                    new Point(1 + random.nextInt(126), 1 + random.nextInt(56)),
                    1 + random.nextInt(12),
                    new Changes.SetSymbol(random.nextInt(3) == 0 ? "." : "#")));
            Solution patched = SOLVER.solve(maze, query, Budget.unlimited());
            Solution fresh = SOLVER.solve(
                    new PreparedMaze(Layouts.read(String.join("\n", new Redrawing(maze.maze()).layout()))),
                    query,
                    Budget.unlimited());
            assertThat(patched.actions()).isEqualTo(fresh.actions());
            assertThat(patched.statistics().generated())
                    .isEqualTo(fresh.statistics().generated());
        }
    }

    @Test
    void landmarksSurviveAWallButNotAnOpening() {
        PreparedMaze kept = PreparedMaze.forManySearches(Layouts.read("S.#G\n....\n...."));
        Query query = Query.of(Problem.PATH, List.of(), List.of());
        PreparedMaze walled = kept.changed(changes(new Point(2, 1), 1, new Changes.SetSymbol("#")));
        assertThat(SOLVER.solve(walled, query, Budget.unlimited()).heuristic()).isEqualTo("landmarks");
        PreparedMaze dug = walled.changed(changes(new Point(2, 0), 1, new Changes.SetSymbol(".")));
        assertThat(SOLVER.solve(dug, query, Budget.unlimited()).heuristic()).isEqualTo("manhattan");
    }

    @Test
    void aFewTeleportersLeaveAStarItsAim() {
        Maze field = Layouts.read((".".repeat(100) + "\n").repeat(100))
                .joinedBy(new Topology(
                        null,
                        null,
                        List.of(
                                new Topology.Link(new Position(10, 10), new Position(90, 80), 1, false, "A"),
                                new Topology.Link(new Position(0, 99), new Position(99, 0), 1, false, "B"))));
        Solution path = SOLVER.solve(
                new PreparedMaze(field), Query.between(new Point(0, 0), new Point(99, 99)), Budget.unlimited());
        assertThat(path.path().cost()).isEqualTo(49);
        assertThat(path.statistics().expanded()).isEqualTo(49);
    }

    private static Changes changes(Point corner, int side, Changes.Edit edit) {
        return new Changes(List.of(), List.of(new Changes.Rectangle(corner, side, side, edit)), YAxis.DOWN);
    }

    private static void assertLeast(double least, Solution solution, ShapedWorld world, Errand errand) {
        assertThat(solution.status())
                .as("%s in %s", errand, world)
                .isEqualTo(Double.isFinite(least) ? Status.FOUND : Status.UNREACHABLE);
        if (Double.isFinite(least)) {
            assertThat(solution.optimal()).isTrue();
            assertThat(solution.path().cost())
                    .as("%s: %s in %s", solution.algorithm(), errand, world)
                    .isCloseTo(least, Checks.ROUNDING)
                    .isCloseTo(world.replay(errand, solution.actions()), Checks.ROUNDING);
        }
    }

    private static Query query(ShapedWorld world, Errand errand, Problem problem) {
        List<Integer> stageSizes = problem == Problem.PATH
                ? List.of()
                : errand.stages().stream().map(List::size).toList();
        return new Query(
                new Query.Locations(points(List.of(errand.start())), points(errand.goals()), List.of(), YAxis.DOWN),
                agent(world, errand),
                new Query.Objective(
                        problem,
                        Reach.within(errand.radius()),
                        false,
                        false,
                        new Query.Schedule(
                                stageSizes,
                                errand.end() == null
                                        ? null
                                        : new Point(
                                                errand.end().x(), errand.end().y())),
                        Double.POSITIVE_INFINITY),
                Query.Strategy.of(Algorithm.AUTO),
                Query.Output.PLAIN);
    }
}
