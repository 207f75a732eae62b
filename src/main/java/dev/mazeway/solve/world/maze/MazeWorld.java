package dev.mazeway.solve.world.maze;

import dev.mazeway.graph.Goals;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.GraphProblem;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.PathProblem;
import dev.mazeway.graph.Reach;
import dev.mazeway.graph.States;
import dev.mazeway.grid.AgentCells;
import dev.mazeway.grid.Footprint;
import dev.mazeway.grid.GoalZones;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Metric;
import dev.mazeway.grid.NearestCell;
import dev.mazeway.grid.TurningGraph;
import dev.mazeway.grid.TurningProblem;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Topology;
import dev.mazeway.maze.YAxis;
import dev.mazeway.maze.change.OwnSymbols;
import dev.mazeway.search.AStarSearch;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.HeuristicType;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.table.MazeTables;
import dev.mazeway.solve.world.Estimate;
import dev.mazeway.solve.world.FastSearches;
import dev.mazeway.solve.world.Geometry;
import dev.mazeway.solve.world.TextbookRules;
import dev.mazeway.solve.world.World;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** A maze as a world. A node is a cell, and for a large agent it is the cell at the corner of the square that it covers. */
public record MazeWorld(
        Frame frame,
        Query.Agent agent,
        Query.Locations locations,
        MazeTables tables,
        Grid graph,
        BitSet blockedCells,
        SearchContext context)
        implements World {
    /** A* expands no cell twice, and the order of names is the reading order. */
    private static final TextbookRules RULES =
            new TextbookRules(AStarSearch.Reopening.NEVER, null, IntUnaryOperator::identity, 1);

    public static World.Factory of(PreparedMaze maze) {
        return (locations, agent, context) -> {
            MazeOptions.check(agent, locations, maze.maze());
            MazeTables tables =
                    new MazeTables(maze, agent.movement(), Footprint.of(agent.size(), locations.yAxis()), context);
            return new MazeWorld(
                    new Frame(maze.maze(), locations.yAxis()),
                    agent,
                    locations,
                    tables,
                    tables.grid(),
                    new BitSet(0),
                    context);
        };
    }

    private Footprint footprint() {
        return Footprint.of(agent.size(), frame.yAxis());
    }

    @Override
    public World from(int... starts) {
        if (locations.blocked().isEmpty() && locations.noExit().isEmpty()) {
            return this;
        }
        int[] blocked = notUnder(starts, locations.blocked(), "blocked point");
        BitSet closed = footprint().positionsCovering(blocked, frame.maze());
        Grid grid = graph.without(closed, cellsOf(notUnder(starts, locations.noExit(), "noExit point")));
        return new MazeWorld(
                frame, agent, locations, tables, grid, agent.size() == 1 ? closed : cellsOf(blocked), context);
    }

    private int[] notUnder(int[] starts, List<? extends Location> points, String what) {
        int[] cells = points.stream().mapToInt(point -> nodeAt(point, what)).toArray();
        return cells.length == 0 ? cells : footprint().notUnder(starts, cells, frame.maze());
    }

    private BitSet cellsOf(int[] cells) {
        return Footprint.ONE_CELL.positionsCovering(cells, frame.maze());
    }

    @Override
    public Optional<Graph> graphFreeing(int cell) {
        return agent.size() == 1 ? graph.freeing(cell) : Optional.empty();
    }

    @Override
    public boolean hasBlockedNodes() {
        return graph.hasBlockedCells();
    }

    @Override
    public double usualTickCost() {
        return frame.maze().leastCost();
    }

    @Override
    public void refuseActionsNamed(Set<String> names) {
        frame.maze().topology().linkActions().stream()
                .filter(names::contains)
                .findFirst()
                .ifPresent(name -> {
                    throw Refusal.invalidField(
                            "links", Refusal.quote(name) + " is an action of a fleet's own; give the link another");
                });
    }

    @Override
    public void check(Query query) {
        MazeOptions.check(query, frame.maze(), graph.lattice());
    }

    @Override
    public int nodeAt(Location location, String what) {
        return frame.cell(location, what);
    }

    @Override
    public String describe(int cell) {
        return frame.point(cell).toString();
    }

    @Override
    public String whyClosed(int cell) {
        Maze maze = frame.maze();
        if (maze.isOpen(cell)) {
            return "has no room for an agent of size " + agent.size() + ", which reaches toward greater x and y";
        }
        String kind = maze.hasCellCosts()
                ? "of cost 0 or less"
                : OwnSymbols.callersSymbol(maze.tile(cell))
                        .map(symbol -> "drawn as " + Refusal.quote(symbol))
                        .orElse("given a cost of 0 by changes");
        return "is a wall, " + kind + " (y counts rows from the " + (frame.yAxis() == YAxis.UP ? "bottom)" : "top)");
    }

    @Override
    public int[] markedStarts() {
        return frame.maze().marks(Role.START);
    }

    @Override
    public int[] markedGoals() {
        return frame.maze().marks(Role.GOAL);
    }

    @Override
    public boolean isShelf(int cell) {
        return frame.maze().tile(cell).isShelf();
    }

    @Override
    public Goals zones(int[] cells, Reach reach) {
        if (reach.beside() && reach.radius() > 0) {
            throw Refusal.unsupported(
                    "A goal is reached from beside it or from within a goalRadius, but not both. Leave one of them out.");
        }
        return new GoalZones(
                graph, cells, reach, new AgentCells(frame.maze(), agent.movement(), footprint(), blockedCells));
    }

    @Override
    public IntFunction<String> actionNames() {
        return frame.maze().topology()::actionName;
    }

    @Override
    public IntPredicate actionsNamed(String name, String field) {
        int named = action(name, field);
        return action -> action == named;
    }

    @Override
    public String whyIllegal(int cell, String name) {
        int action = action(name, "actions");
        return "%s from %s %s.".formatted(actionNames().apply(action), describe(cell), graph.whyIllegal(cell, action));
    }

    private int action(String name, String field) {
        Topology topology = frame.maze().topology();
        context.countWork(topology.linkActions().size());
        int link = topology.linkActions().indexOf(name);
        if (link >= 0) {
            return Direction.COUNT + link;
        }
        Direction direction = Direction.named(name)
                .orElseThrow(() -> Refusal.invalidField(
                        field,
                        "must be one of " + Names.list(List.of(Direction.values())) + " or the action of a link, not "
                                + Refusal.quote(name)));
        topology.requireDirections(direction.bit(), field);
        return direction.ordinal();
    }

    @Override
    public States states() {
        return agent.paysForTurns() ? new TurningGraph(graph, agent.turning()) : this::graph;
    }

    @Override
    public GraphProblem pathProblem(int[] starts, NodeSet ends) {
        return agent.paysForTurns()
                ? new TurningProblem(graph, starts, ends, agent.turning())
                : new PathProblem(graph, starts, ends);
    }

    @Override
    public Estimate estimate(Query.Strategy strategy, int[] goals) {
        HeuristicType type = MazeOptions.heuristic(strategy, graph);
        Optional<Metric> metric = type.metric(graph.movement());
        boolean isConsistent =
                metric.map(distance -> distance.isConsistent(graph.movement())).orElse(true);
        return new Estimate(
                Names.of(type),
                targets -> metric.map(distance -> NearestCell.heuristic(graph, distance, targets, context))
                        .orElse(Heuristic.ZERO),
                isConsistent ? Estimate.Quality.CONSISTENT : Estimate.Quality.UNKNOWN,
                null);
    }

    @Override
    public TextbookRules textbookRules() {
        return RULES;
    }

    @Override
    public FastSearches fastSearches() {
        return new GridSearches(graph, tables);
    }

    @Override
    public Geometry geometry() {
        return new GridGeometry(graph, frame);
    }
}
