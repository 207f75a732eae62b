package dev.mazeway.solve.fleet;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.mazeway.fleet.rules.Agent;
import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Headings;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.fleet.rules.TickGraph;
import dev.mazeway.fleet.squad.Squads;
import dev.mazeway.graph.Costs;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.solve.world.Geometry;
import dev.mazeway.solve.world.NodeResolver;
import dev.mazeway.solve.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Checks a query about a fleet against its world, and turns its points into nodes. */
record FleetResolver(FleetQuery query, NodeResolver nodes) {
    private static final int MAX_TICKS_PER_STEP = 1000;
    private static final int BYTES_PER_HOLD = 48;

    Fleet resolve() {
        refuseUnsupported();
        int[] starts = nodesOf(query.locations().starts(), "agents[%d].start", Refusal.Code.START_BLOCKED, false);
        requireDistinct(starts, "start", "give each agent a start of its own");
        World world = nodes.world().from(starts);
        TickGraph graph = tickGraph(world, starts);
        NodeResolver blocked = new NodeResolver(world, nodes.context());
        IntFunction<NodeSet> goalOf = goals(graph, blocked);
        List<Agent> agents = IntStream.range(0, starts.length)
                .mapToObj(agent -> new Agent(
                        starts[agent],
                        Objects.requireNonNullElse(query.errands().get(agent).heading(), Headings.NONE),
                        stopsOf(agent, blocked),
                        goalOf.apply(agent)))
                .toList();
        FleetQuery.Traffic traffic = query.traffic();
        return new Fleet(
                graph,
                agents,
                isSquad(),
                new Rules(traffic.atGoal(), traffic.following(), traffic.turnTicks(), closures()));
    }

    private boolean isSquad() {
        return query.goalKind() != FleetQuery.GoalKind.OWN;
    }

    private void refuseUnsupported() {
        World world = nodes.world();
        world.refuseActionsNamed(
                world.geometry().equals(Geometry.NONE) ? Set.of("Wait", "Continue") : Set.of("Turn", "Continue"));
        if (isSquad() && query.traffic().atGoal() != AtGoal.STAY) {
            throw Refusal.unsupported(
                    "With goals or gatherAt the agents stay at their goals. Leave out atGoal, or give each agent its own goal.");
        }
        if (isSquad()
                && query.errands().stream().anyMatch(errand -> !errand.stops().isEmpty())) {
            throw Refusal.unsupported(
                    "With goals or gatherAt the agents make no stops. Leave those out, or give each agent its own goal.");
        }
        if (!world.geometry().isSquares()
                && (query.traffic().turnTicks() > 0
                        || query.errands().stream().anyMatch(errand -> errand.heading() != null))) {
            throw Refusal.unsupported("Only a fleet on squares supports turnTicks and heading. Leave them out.");
        }
    }

    private TickGraph tickGraph(World world, int[] starts) {
        NodeSet blocked = new NodeSet(nodes.distinct(query.locations().blocked(), "blocked point"));
        TickGraph graph = new TickGraph(
                world.graph(),
                Objects.requireNonNullElseGet(query.traffic().tickCost(), world::usualTickCost),
                new NodeSet(Arrays.stream(starts).filter(blocked::contains).toArray()),
                world.geometry().isSquares());
        if (graph.maxEdgeCost() > MAX_TICKS_PER_STEP) {
            throw Refusal.invalidField(
                    "tickCost",
                    "must be at least %s, so that no step takes more than %d ticks"
                            .formatted(
                                    Costs.withoutNoise(world.graph().maxEdgeCost() / MAX_TICKS_PER_STEP),
                                    MAX_TICKS_PER_STEP));
        }
        return graph;
    }

    /** For each agent, the nodes at which it may end. */
    private IntFunction<NodeSet> goals(TickGraph graph, NodeResolver blocked) {
        List<? extends Location> points = query.locations().goals();
        if (!isSquad()) {
            int[] goals = nodesOf(points, "agents[%d].goal", Refusal.Code.GOAL_BLOCKED, true);
            if (query.traffic().atGoal() == AtGoal.STAY) {
                requireDistinct(goals, "goal", "agents can share a goal only with atGoal: leave");
            }
            return agent -> new NodeSet(blocked.standingAt(goals[agent], 0));
        }
        boolean gathers = query.goalKind() == FleetQuery.GoalKind.GATHER;
        int[] goals = nodesOf(points, gathers ? "gatherAt" : "goals[%d]", Refusal.Code.GOAL_BLOCKED, false);
        NodeSet shared = new NodeSet(
                gathers
                        ? Squads.nearest(graph, goals[0], query.errands().size(), nodes.context())
                        : Arrays.stream(goals).distinct().toArray());
        return agent -> shared;
    }

    private List<Agent.Stop> stopsOf(int agent, NodeResolver blocked) {
        List<FleetQuery.Stop> stops = query.errands().get(agent).stops();
        int[] points = nodesOf(
                stops.stream().map(FleetQuery.Stop::goal).toList(),
                "agents[" + agent + "].stops[%d].goal",
                Refusal.Code.GOAL_BLOCKED,
                true);
        return IntStream.range(0, points.length)
                .mapToObj(stop -> new Agent.Stop(
                        new NodeSet(blocked.standingAt(points[stop], 0)),
                        stops.get(stop).dwell()))
                .toList();
    }

    private List<Hold> closures() {
        return Hold.merged(query.traffic().closures().stream().flatMap(closure -> {
            nodes.context().reserve(closure.at().size(), BYTES_PER_HOLD);
            return Arrays.stream(nodes.all(closure.at(), "point in closures"))
                    .mapToObj(node -> new Hold(node, closure.fromTick(), closure.untilTick() - 1, Hold.CLOSURE));
        }));
    }

    /** A refusal names the point's field, which is {@code field} with its index. */
    private int[] nodesOf(List<? extends Location> points, String field, Refusal.Code ifWall, boolean mayBeShelf) {
        return IntStream.range(0, points.size())
                .map(index -> {
                    String name = field.replace("%d", Integer.toString(index));
                    int node = nodes.world().nodeAt(points.get(index), name);
                    return mayBeShelf && nodes.world().isShelf(node) ? node : nodes.requireOpen(node, name, ifWall, "");
                })
                .toArray();
    }

    private void requireDistinct(int[] points, String field, String remedy) {
        IntIntHashMap agentAt = new IntIntHashMap();
        for (int agent = 0; agent < points.length; agent++) {
            if (!agentAt.putIfAbsent(points[agent], agent)) {
                throw Refusal.invalidField(
                        "agents[" + agent + "]." + field,
                        "%s is also that of agents[%d]; %s"
                                .formatted(nodes.world().describe(points[agent]), agentAt.get(points[agent]), remedy));
            }
        }
    }
}
