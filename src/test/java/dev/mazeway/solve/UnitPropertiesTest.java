package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.graph.Reach;
import dev.mazeway.grid.Diagonal;
import dev.mazeway.grid.Movement;
import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.YAxis;
import dev.mazeway.oracle.Skirmish;
import dev.mazeway.search.Status;
import dev.mazeway.solve.field.Field;
import dev.mazeway.solve.field.FieldJob;
import dev.mazeway.solve.field.FieldQuery;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.method.SearchJob;
import dev.mazeway.solve.world.World;
import dev.mazeway.solve.world.maze.MazeWorld;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.data.Offset;

/** Ways of reaching a goal, zones of control, limits on cost and fields for single units, against {@link Skirmish}. */
class UnitPropertiesTest {
    private static final int CELLS = Skirmish.SIDE * Skirmish.SIDE;
    private static final double NONE = Double.POSITIVE_INFINITY;
    private static final Offset<Double> CLOSE = Offset.offset(1e-7);

    /** A random map, and a way of reaching goals on it. */
    private record Scene(Skirmish map, Reach reach, Random random) {
        static Scene of(long seed) {
            Random random = new Random(seed);
            int kind = random.nextInt(4);
            return new Scene(
                    Skirmish.random(random), new Reach(kind == 0 ? 1 + random.nextInt(3) : 0, kind == 1), random);
        }

        World.Factory world() {
            Legend legend = new Legend(List.of(
                    new Tile("~", 3, null),
                    new Tile("<", 0, null, Tile.ANY_EXIT, 0, Direction.WEST.bit()),
                    new Tile("=", 0, null, Tile.ANY_EXIT, 0, Direction.NORTH.bit() | Direction.SOUTH.bit())));
            Maze maze = Layouts.read(
                    String.join("\n", map.rows()), ReadOptions.NONE.with(Option.LEGEND, legend), SizeLimits.DEFAULT);
            return MazeWorld.of(random.nextBoolean() ? new PreparedMaze(maze) : PreparedMaze.forManySearches(maze));
        }

        Query.Agent agent() {
            return new Query.Agent(
                    new Movement(Diagonal.values()[3 - map.sidesNeeded()], Movement.SQRT_2), map.size(), Turning.FREE);
        }

        /** Positions at which the unit fits if no other is in its way. */
        int[] positions(int count) {
            int[] all = IntStream.range(0, CELLS)
                    .filter(cell -> map.from(cell).fits(cell))
                    .toArray();
            Assume.that(all.length > 0);
            return random.ints(count, 0, all.length).map(index -> all[index]).toArray();
        }

        int[] goals(int count) {
            positions(0);
            return random.ints(0, CELLS)
                    .filter(cell -> !reach.isExact()
                            || map.isShelf(cell)
                            || map.from(cell).fits(cell))
                    .limit(count)
                    .toArray();
        }

        Query.Locations locations(int[] starts, int[] goals) {
            return new Query.Locations(
                    points(starts), points(goals), points(map.blocked()), points(map.noExit()), YAxis.DOWN);
        }

        Solution solve(Query.Locations locations, Query.Objective objective, Algorithm algorithm) {
            return Jobs.run(new SearchJob(
                    world(),
                    new Query(locations, agent(), objective, Query.Strategy.of(algorithm), Query.Output.PLAIN)));
        }

        double least(Skirmish seen, double[] costs, int goal) {
            return seen.least(costs, goal, reach.radius(), reach.beside());
        }

        Scene without(Set<Integer> blocked) {
            return new Scene(new Skirmish(map.rows(), map.sidesNeeded(), map.size(), blocked, Set.of()), reach, random);
        }
    }

    @Property(tries = 1500)
    void aPathCostsTheLeastAndKeepsWithinItsBound(@ForAll long seed) {
        Scene scene = Scene.of(seed);
        int[] start = scene.positions(1);
        int[] goals = scene.goals(1 + scene.random().nextInt(3));
        Skirmish map = scene.map().from(start[0]);
        double[] costs = map.costs()[start[0]];
        double least = Arrays.stream(goals)
                .mapToDouble(goal -> scene.least(map, costs, goal))
                .min()
                .orElseThrow();
        double maxCost = scene.random().nextBoolean() ? NONE : scene.random().nextInt(12);
        boolean holdsBack = Arrays.stream(costs).anyMatch(cost -> cost > maxCost && cost < NONE);
        Query.Objective objective =
                new Query.Objective(Problem.PATH, scene.reach(), false, false, Query.Schedule.FREE, maxCost);
        for (Algorithm algorithm : List.of(Algorithm.AUTO, Algorithm.UCS, Algorithm.ASTAR)) {
            Solution solution = scene.solve(scene.locations(start, goals), objective, algorithm);
            assertThat(solution.status())
                    .isEqualTo(
                            least < NONE && least <= maxCost
                                    ? Status.FOUND
                                    : holdsBack ? Status.CUTOFF : Status.UNREACHABLE);
            if (solution.path() != null) {
                assertThat(solution.path().cost()).isCloseTo(least, CLOSE);
                assertThat(IntStream.range(0, goals.length)
                                .filter(goal -> map.reaches(
                                        solution.path().end(),
                                        goals[goal],
                                        scene.reach().radius(),
                                        scene.reach().beside()))
                                .findFirst())
                        .hasValue(solution.goalIndex());
            }
        }
    }

    @Property(tries = 500)
    void aRowOfAMatrixAgreesWithSearchesFromItsOrigin(@ForAll long seed) {
        Scene any = Scene.of(seed);
        Scene scene = any.without(any.map().blocked());
        int[] origins = scene.positions(3);
        int[] targets = scene.goals(3);
        double[][] matrix = Jobs.measure(
                        new MatrixJob(scene.world(), scene.locations(origins, targets), scene.agent(), scene.reach()))
                .costs();
        for (int row = 0; row < origins.length; row++) {
            Skirmish map = scene.map().from(origins[row]);
            double[] costs = map.costs()[origins[row]];
            assertThat(matrix[row])
                    .containsExactly(
                            Arrays.stream(targets)
                                    .mapToDouble(target -> shown(scene.least(map, costs, target)))
                                    .toArray(),
                            CLOSE);
        }
    }

    @Property(tries = 800)
    void aFlowFieldAnswersEachUnitAsIfItWereNotInItsOwnWay(@ForAll long seed) {
        Scene any = Scene.of(seed);
        Scene scene = new Scene(any.map(), new Reach(0, any.reach().beside()), any.random());
        Skirmish map = scene.map();
        int[] goals = scene.goals(3);
        double[] goalCosts = scene.random()
                .ints(3, 0, 1 + scene.random().nextInt(9))
                .asDoubleStream()
                .toArray();
        double maxCost = scene.random().nextBoolean() ? NONE : scene.random().nextInt(12);
        double[] values = Arrays.stream(map.costs())
                .mapToDouble(costs -> IntStream.range(0, 3)
                        .mapToDouble(goal -> scene.least(map, costs, goals[goal]) + goalCosts[goal])
                        .min()
                        .orElseThrow())
                .toArray();
        int[] at = IntStream.concat(
                        map.blocked().stream().mapToInt(cell -> cell),
                        scene.random().ints(8, 0, CELLS))
                .toArray();
        Field field = Jobs.run(new FieldJob(
                scene.world(),
                new FieldQuery(
                        scene.locations(new int[0], goals),
                        scene.agent(),
                        maxCost,
                        scene.reach().beside(),
                        goalCosts,
                        points(at))));
        for (int index = 0; index < at.length; index++) {
            int unit = at[index];
            Skirmish own = map.size() == 1 ? map.from(unit) : map;
            double staying = IntStream.range(0, 3)
                    .filter(goal -> own.fits(unit)
                            && own.reaches(unit, goals[goal], 0, scene.reach().beside()))
                    .mapToDouble(goal -> goalCosts[goal])
                    .min()
                    .orElse(NONE);
            double moving = IntStream.range(0, CELLS)
                    .mapToDouble(next -> own.step(unit, next) + values[next])
                    .min()
                    .orElseThrow();
            double least = Math.min(staying, moving);
            assertThat(field.costs()[index]).isCloseTo(shown(least <= maxCost ? least : NONE), CLOSE);
            assertThat(field.steps()[index] != Field.NO_STEP).isEqualTo(moving < staying && moving <= maxCost);
            if (field.steps()[index] != Field.NO_STEP) {
                Direction step = Direction.of(field.steps()[index]);
                int next = unit + step.dy() * Skirmish.SIDE + step.dx();
                assertThat(own.step(unit, next) + values[next]).isCloseTo(moving, CLOSE);
            }
        }
    }

    @Property(tries = 500)
    void aPartialTourBeginsAtTheBestStartAndLeavesOutWhatNoneReaches(@ForAll long seed) {
        Scene scene = Scene.of(seed).without(Set.of());
        Skirmish map = scene.map();
        int[] starts = scene.positions(3);
        int[] goals = Arrays.stream(scene.goals(2)).distinct().toArray();
        double[][] costs = map.costs();
        int[] reachable = Arrays.stream(goals)
                .filter(goal -> Arrays.stream(starts).anyMatch(start -> scene.least(map, costs[start], goal) < NONE))
                .toArray();
        double least = reachable.length == 0 ? 0 : NONE;
        for (int start : starts) {
            for (int first = 0; first < reachable.length; first++) {
                for (int via = 0; via < CELLS; via++) {
                    if (map.fits(via)
                            && map.reaches(
                                    via,
                                    reachable[first],
                                    scene.reach().radius(),
                                    scene.reach().beside())) {
                        least = Math.min(
                                least,
                                costs[start][via]
                                        + scene.least(map, costs[via], reachable[reachable.length - 1 - first]));
                    }
                }
            }
        }
        Query.Objective objective =
                new Query.Objective(Problem.TOUR, scene.reach(), false, true, Query.Schedule.FREE, NONE);
        for (Algorithm algorithm : List.of(Algorithm.AUTO, Algorithm.ASTAR)) {
            Solution solution = scene.solve(scene.locations(starts, goals), objective, algorithm);
            assertThat(solution.unreachableGoals()).hasSize(goals.length - reachable.length);
            assertThat(solution.optimal()).isEqualTo(reachable.length == goals.length && least < NONE);
            assertThat(solution.path() == null ? -1 : solution.path().cost()).isCloseTo(shown(least), CLOSE);
        }
    }

    private static double shown(double cost) {
        return cost < NONE ? cost : -1;
    }

    private static List<Point> points(Set<Integer> cells) {
        return points(cells.stream().mapToInt(cell -> cell).toArray());
    }

    private static List<Point> points(int[] cells) {
        return Arrays.stream(cells)
                .mapToObj(cell -> new Point(cell % Skirmish.SIDE, cell / Skirmish.SIDE))
                .toList();
    }
}
