package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.fleet.FleetPlanner;
import dev.mazeway.fleet.FleetResult;
import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.Reach;
import dev.mazeway.maze.CellCosts;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;
import dev.mazeway.solve.check.CheckJob;
import dev.mazeway.solve.check.CheckResult;
import dev.mazeway.solve.field.Field;
import dev.mazeway.solve.field.FieldJob;
import dev.mazeway.solve.field.FieldQuery;
import dev.mazeway.solve.fleet.FleetJob;
import dev.mazeway.solve.fleet.FleetQuery;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.method.SearchJob;
import dev.mazeway.solve.world.GraphWorld;
import dev.mazeway.solve.world.World;
import dev.mazeway.solve.world.maze.MazeWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Every question is put to a maze, and to the same maze written as a graph. Both must give the same answer. */
class TwinWorldsTest {
    private static final int SIDE = 7;

    /** Cell (x, y) of the maze is the node "x,y" of the graph, and both have the number y × SIDE + x. */
    private record Twins(World.Factory maze, World.Factory graph, List<Point> open) {
        static Twins random(Random random) {
            int[] costs = random.ints(SIDE * SIDE, 0, 6).toArray();

            NamedGraph.Builder graph = new NamedGraph.Builder();
            List<Point> open = new ArrayList<>();
            for (int cell = 0; cell < costs.length; cell++) {
                graph.node(cell % SIDE + "," + cell / SIDE);
            }
            for (int cell = 0; cell < costs.length; cell++) {
                for (Direction step : Direction.in(costs[cell] == 0 ? 0 : Direction.STRAIGHT_BITS)) {
                    int x = cell % SIDE + step.dx();
                    int y = cell / SIDE + step.dy();
                    if (Math.min(x, y) >= 0 && Math.max(x, y) < SIDE && costs[y * SIDE + x] > 0) {
                        graph.addEdge(cell, y * SIDE + x, costs[y * SIDE + x], step.toString());
                    }
                }
                if (costs[cell] > 0) {
                    open.add(new Point(cell % SIDE, cell / SIDE));
                }
            }
            Collections.shuffle(open, random);
            Maze maze = Maze.ofCosts(SIDE, new CellCosts(costs.length, cell -> costs[cell]));
            return new Twins(MazeWorld.of(new PreparedMaze(maze)), GraphWorld.of(graph.build(true)), open);
        }

        /** Asks about the first few open cells as starts, and the next few as goals. */
        void assertAlike(int starts, int goals, BiFunction<World.Factory, Query.Locations, Object> question) {
            List<Location> names = open.stream()
                    .<Location>map(point -> new Location.Named(point.x() + "," + point.y()))
                    .toList();
            assertThat(question.apply(graph, locations(names, starts, goals)))
                    .isEqualTo(question.apply(maze, locations(open, starts, goals)));
        }

        private static Query.Locations locations(List<? extends Location> all, int starts, int goals) {
            return new Query.Locations(
                    all.subList(0, starts), all.subList(starts, starts + goals), List.of(), YAxis.DOWN);
        }
    }

    @Property(tries = 300)
    void paths(@ForAll long seed) {
        Twins twins = Twins.random(new Random(seed));
        twins.assertAlike(2, 2, (world, at) -> verdict(Jobs.run(new SearchJob(world, query(Problem.PATH, at)))));
        for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.DFS, Algorithm.UCS)) {
            twins.assertAlike(1, 1, (world, at) -> {
                Solution solution =
                        Jobs.run(new SearchJob(world, query(Problem.PATH, at).by(algorithm)));
                return List.of(solution.actions(), solution.statistics().expanded());
            });
        }
    }

    @Property(tries = 200)
    void tours(@ForAll long seed) {
        Twins twins = Twins.random(new Random(seed));
        for (Algorithm algorithm : List.of(Algorithm.AUTO, Algorithm.ASTAR)) {
            twins.assertAlike(
                    1,
                    5,
                    (world, at) -> verdict(Jobs.run(
                            new SearchJob(world, query(Problem.TOUR, at).by(algorithm)))));
        }
    }

    @Property(tries = 200)
    void fields(@ForAll long seed, @ForAll boolean isRange) {
        Twins.random(new Random(seed)).assertAlike(isRange ? 2 : 0, isRange ? 0 : 2, (world, at) -> {
            Field field = Jobs.run(new FieldJob(world, new FieldQuery(at, Query.Agent.PLAIN, 12)));
            return Arrays.stream(field.costs())
                    .filter(cost -> cost != Field.OUT_OF_REACH)
                    .boxed()
                    .toList();
        });
    }

    @Property(tries = 200)
    void matrices(@ForAll long seed) {
        Twins.random(new Random(seed))
                .assertAlike(
                        3,
                        4,
                        (world, at) -> Arrays.deepToString(
                                Jobs.measure(new MatrixJob(world, at, Query.Agent.PLAIN, Reach.EXACT))
                                        .costs()));
    }

    @Property(tries = 300)
    void checks(@ForAll long seed) {
        Random random = new Random(seed);
        Twins twins = Twins.random(random);
        List<String> actions = random.ints(random.nextInt(5), 0, 4)
                .mapToObj(step -> Direction.of(step).toString())
                .toList();
        twins.assertAlike(1, 10, (world, at) -> {
            CheckResult result = Jobs.run(new CheckJob(world, query(Problem.PATH, at), actions));
            return Arrays.asList(
                    result.reachesGoal(),
                    result.cost(),
                    result.leastCost(),
                    result.fault() == null ? -1 : result.fault().step());
        });
    }

    @Property(tries = 100)
    void fleets(@ForAll long seed) {
        Twins.random(new Random(seed)).assertAlike(2, 2, (world, at) -> {
            FleetQuery query = new FleetQuery(
                    at,
                    FleetQuery.GoalKind.OWN,
                    Collections.nCopies(2, new FleetQuery.Errand(null, List.of())),
                    new FleetQuery.Traffic(AtGoal.STAY, true, 1.0, 0, List.of()),
                    new FleetPlanner.Aim(1, false));
            FleetResult result = Jobs.run(new FleetJob(world, query)).result();
            return List.of(result.status(), result.cost());
        });
    }

    private static Query query(Problem problem, Query.Locations at) {
        return Query.of(problem, at.starts(), at.goals());
    }

    private static List<Object> verdict(Solution solution) {
        return List.of(
                solution.status(),
                solution.optimal(),
                solution.path() == null ? -1 : solution.path().cost());
    }
}
