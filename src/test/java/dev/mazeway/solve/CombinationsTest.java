package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.Reach;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.YAxis;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Errand;
import dev.mazeway.oracle.RandomShapes;
import dev.mazeway.oracle.ShapedWorld;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.frontier.TieBreak;
import dev.mazeway.solve.method.SearchJob;
import dev.mazeway.solve.table.RecentTables;
import dev.mazeway.solve.table.TablePolicy;
import dev.mazeway.solve.world.GraphWorld;
import dev.mazeway.solve.world.World;
import dev.mazeway.solve.world.maze.MazeWorld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/**
 * Mixes the shape of a world, the options of a question and those of a search at random. The question is put to the maze and,
 * if a graph can express it, to the maze's twin. Each must refuse it as unsupported, or agree with the oracle.
 */
class CombinationsTest {
    private static final Solver SOLVER = new Solver();
    private static final double NONE = Double.POSITIVE_INFINITY;

    /** Tree searches and the iterative ones could go on for ever. */
    private static final long MAX_EXPANSIONS = 3000;

    /** @param seen the world with the blocked cells as walls, and with the cells that cannot be left */
    private record Question(
            ShapedWorld world, ShapedWorld seen, Errand errand, List<Cell> starts, List<Cell> blocked, double maxCost) {

        static Question random(Random random) {
            ShapedWorld world = RandomShapes.withExtras(RandomShapes.world(random), random);
            boolean isTour = random.nextInt(3) == 0;
            Errand drawn = RandomShapes.errand(world, random, isTour ? 1 + random.nextInt(2) : 1, isTour ? 2 : 1);
            boolean isPlain = random.nextBoolean();
            Errand errand = isPlain
                    ? new Errand(drawn.start(), drawn.stages(), 0, false, drawn.end(), Errand.Turns.FREE)
                    : random.nextInt(3) == 0 ? besideAnyCells(drawn, world, random) : drawn;
            List<Cell> starts = Stream.concat(Stream.of(errand.start()), someOf(world.positions(), random).stream())
                    .distinct()
                    .toList();
            List<Cell> underStarts = starts.stream()
                    .flatMap(start -> world.under(start).stream())
                    .toList();
            List<Cell> blocked = someOf(List.copyOf(world.costs().keySet()), random);
            List<Cell> noExit =
                    isTour || isPlain || world.extras().agentSize() > 1 ? List.of() : someOf(world.positions(), random);
            return new Question(
                    world,
                    world.without(apartFrom(blocked, underStarts), apartFrom(noExit, starts)),
                    errand,
                    starts,
                    blocked,
                    isTour || random.nextInt(4) > 0 ? NONE : random.nextInt(12) + 0.01);
        }

        /** A goal that is reached from beside it may be a wall. */
        private static Errand besideAnyCells(Errand errand, ShapedWorld world, Random random) {
            Cell[] cells = world.cells().toArray(Cell[]::new);
            List<List<Cell>> stages = errand.stages().stream()
                    .map(stage -> stage.stream()
                            .map(goal -> oneOf(random, cells))
                            .distinct()
                            .toList())
                    .toList();
            return new Errand(errand.start(), stages, 0, true, errand.end(), errand.turns());
        }

        boolean isTour() {
            return errand.goals().size() > 1 || errand.end() != null;
        }

        boolean suitsGraph() {
            return errand.radius() == 0
                    && !errand.beside()
                    && errand.turns().cost() == 0
                    && seen.noExit().isEmpty()
                    && world.extras().agentSize() == 1
                    && Stream.concat(errand.goals().stream(), Stream.ofNullable(errand.end()))
                            .noneMatch(world::isShelf);
        }

        double leastCost() {
            double least = starts.stream()
                    .mapToDouble(start -> seen.leastCost(errand.from(start)))
                    .min()
                    .orElseThrow();
            return least <= maxCost ? least : NONE;
        }

        Query toQuery(boolean isMaze, Random random) {
            Function<List<Cell>, List<? extends Location>> naming =
                    isMaze ? ShapedMazes::points : CombinationsTest::names;
            boolean returns = starts.equals(Collections.singletonList(errand.end()));
            Query.Schedule schedule = new Query.Schedule(
                    errand.stages().size() > 1
                            ? errand.stages().stream().map(List::size).toList()
                            : List.of(),
                    errand.end() == null || returns
                            ? null
                            : naming.apply(List.of(errand.end())).get(0));
            return new Query(
                    new Query.Locations(
                            naming.apply(starts),
                            naming.apply(errand.goals()),
                            naming.apply(blocked),
                            naming.apply(List.copyOf(seen.noExit())),
                            YAxis.DOWN),
                    isMaze ? ShapedMazes.agent(world, errand) : Query.Agent.PLAIN,
                    new Query.Objective(
                            isTour() ? Problem.TOUR : Problem.PATH,
                            new Reach(errand.radius(), errand.beside()),
                            returns,
                            isMaze && !isTour() && random.nextInt(6) == 0,
                            schedule,
                            maxCost),
                    randomStrategy(randomTies(isMaze ? world : null, random), random),
                    new Query.Output(random.nextInt(3), random.nextInt(5) == 0, null, null));
        }
    }

    @Property(tries = 3000)
    void everyAnswerAgreesWithTheOracle(@ForAll long seed) {
        Random random = new Random(seed);
        Question question = Question.random(random);
        double least = question.leastCost();
        Maze maze = ShapedMazes.maze(question.world());
        World.Factory asMaze =
                MazeWorld.of(random.nextBoolean() ? new PreparedMaze(maze) : PreparedMaze.forManySearches(maze));

        for (int search = 0; search < 3; search++) {
            check(asMaze, question.toQuery(true, random), question, least);
        }
        if (question.suitsGraph()) {
            NamedGraph twin = twin(question);
            World.Factory asGraph = random.nextBoolean()
                    ? GraphWorld.of(twin)
                    : GraphWorld.kept(twin, new RecentTables(1 << 20), TablePolicy.PREPARE);
            for (int search = 0; search < 3; search++) {
                check(asGraph, question.toQuery(false, random), question, least);
            }
        }
        Statistics.coverage(outcomes -> outcomes.check("found").percentage(share -> share > 40));
    }

    private static void check(World.Factory world, Query query, Question question, double least) {
        Solution solution;
        try {
            solution = SOLVER.run(
                    new SearchJob(world, query), Budget.unlimited().limitedTo(MAX_EXPANSIONS, Long.MAX_VALUE));
        } catch (Refusal refusal) {
            assertThat(refusal.code()).as(refusal.detail()).isEqualTo(Refusal.Code.UNSUPPORTED);
            assertThat(query.strategy().equals(Query.Strategy.of(Algorithm.AUTO))
                            && !query.output().steps())
                    .as("The default search refuses nothing here, unlike: %s", refusal.detail())
                    .isFalse();
            Statistics.collect("unsupported");
            return;
        }
        Statistics.collect(Names.of(solution.status()));
        Supplier<String> shown = () -> query + " in " + question;
        if (solution.status() == Status.FOUND) {
            int first = solution.path().nodes()[0];
            Cell start = question.world().cells().get(first);
            double cost = question.seen().replay(question.errand().from(start), solution.actions());
            assertThat(question.starts()).as(shown).contains(start);
            assertThat(solution.path().cost()).as(shown).isCloseTo(cost, Checks.ROUNDING);
            assertThat(cost).as(shown).isBetween(least - 1e-6, solution.optimal() ? least + 1e-6 : question.maxCost());
            assertThat(solution.optimal() || query.strategy().algorithm() != Algorithm.AUTO)
                    .as(shown)
                    .isTrue();
        } else if (solution.status() != Status.OVER_BUDGET && query.strategy().algorithm() != Algorithm.CLOSEST_GOAL) {
            assertThat(least).as(shown).isEqualTo(NONE);
        }
    }

    private static Query.Strategy randomStrategy(Query.Ties ties, Random random) {
        if (random.nextInt(4) == 0) {
            return Query.Strategy.of(Algorithm.AUTO);
        }
        Algorithm algorithm = oneOf(random, Algorithm.values());
        return new Query.Strategy(
                algorithm,
                random.nextInt(4) == 0 ? HeuristicType.ZERO : null,
                algorithm.usesCostAndHeuristic() && random.nextInt(4) == 0 ? 2.5 : 1,
                algorithm == Algorithm.DLS ? 500 : null,
                random.nextInt(6) == 0 ? Convention.BERKELEY : Convention.TEXTBOOK,
                random.nextInt(4) == 0 ? oneOf(random, RepeatedStates.values()) : RepeatedStates.SKIP_REACHED,
                1,
                ties);
    }

    /** @param maze null for a graph */
    private static Query.Ties randomTies(ShapedWorld maze, Random random) {
        TieBreak tieBreak = random.nextInt(4) == 0 ? oneOf(random, TieBreak.values()) : null;
        if (random.nextInt(4) > 0) {
            return new Query.Ties(tieBreak, List.of(), null);
        }
        if (maze == null) {
            return new Query.Ties(tieBreak, List.of(), oneOf(random, NodeOrder.values()));
        }
        List<Direction> order = new ArrayList<>(maze.steps().stream()
                .map(move -> Direction.valueOf(move.name()))
                .toList());
        Collections.shuffle(order, random);
        return new Query.Ties(tieBreak, order, null);
    }

    /** A blocked cell keeps its edges, since the request closes it. But the steps past its corners are left out. */
    private static NamedGraph twin(Question question) {
        List<Cell> cells = question.world().cells();
        Map<Cell, Double> open = question.seen().costs();
        NamedGraph.Builder graph = new NamedGraph.Builder();
        cells.forEach(cell -> graph.node(cell.toString()));
        for (Cell cell : question.world().costs().keySet()) {
            List<ShapedWorld.Edge> allowed = question.seen().edges(cell);
            question.world().edges(cell).stream()
                    .filter(edge -> allowed.contains(edge) || !open.containsKey(cell) || !open.containsKey(edge.to()))
                    .forEach(edge ->
                            graph.addEdge(cells.indexOf(cell), cells.indexOf(edge.to()), edge.cost(), edge.action()));
        }
        return graph.build(true);
    }

    private static List<Location.Named> names(List<Cell> cells) {
        return cells.stream().map(cell -> new Location.Named(cell.toString())).toList();
    }

    /** It is mostly none. */
    private static List<Cell> someOf(List<Cell> cells, Random random) {
        return random.ints(random.nextInt(3) == 0 ? 2 : 0, 0, cells.size())
                .mapToObj(cells::get)
                .toList();
    }

    private static Set<Cell> apartFrom(List<Cell> cells, List<Cell> spared) {
        return cells.stream().filter(cell -> !spared.contains(cell)).collect(Collectors.toSet());
    }

    private static <T> T oneOf(Random random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
