package dev.mazeway.solve.fleet;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.mazeway.fleet.AtGoal;
import dev.mazeway.fleet.Fleet;
import dev.mazeway.fleet.FleetPlanner;
import dev.mazeway.fleet.FleetResult;
import dev.mazeway.fleet.Targets;
import dev.mazeway.graph.Graph;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Job;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.world.NodeResolver;
import dev.mazeway.solve.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Plans for many agents at once. */
public record FleetJob(World.Factory worlds, FleetQuery query) implements Job<FleetSolution> {
    /** The memory of a plan, with the names of its actions and of its agents. */
    private static final int BYTES_PER_TICK = 16;

    private static final int BYTES_PER_AGENT = 256;

    @Override
    public FleetSolution run(SearchContext context) {
        SearchContext setup = context.withOvertime(SETUP_NANOS);
        World world = worlds.open(query.locations(), Query.Agent.PLAIN, setup);
        Fleet fleet = fleetIn(new NodeResolver(world, setup));
        requireRoom(fleet, context.budget().bytes());
        context.beginSearch(0);
        FleetResult result = FleetPlanner.plan(fleet, query.effort(), context);
        context.keep(BYTES_PER_TICK * result.cost() + (long) BYTES_PER_AGENT * result.paths().length);
        int[][] actions = Arrays.stream(result.paths())
                .map(path -> actionsAlong(path, fleet.graph()))
                .toArray(int[][]::new);
        return new FleetSolution(result, actions, world.actionNames(), context.statistics());
    }

    private Fleet fleetIn(NodeResolver nodes) {
        World world = nodes.world();
        if (!world.hasOneCost()) {
            throw Refusal.unsupported(
                    "A fleet takes one tick for each step, so all cells must cost the same. Give them one cost in the legend, or in changes.legend.");
        }
        world.refuseActionsNamed(Set.of("Wait", "Continue"));
        boolean stays = query.rules().atGoal() == AtGoal.STAY;
        if (!stays && query.goalKind() != FleetQuery.GoalKind.OWN) {
            throw Refusal.unsupported(
                    "With goals or gatherAt the agents stay at their goals. Leave out atGoal, or give each agent its own goal.");
        }
        String goalField = switch (query.goalKind()) {
            case OWN -> "agents[%d].goal";
            case ANY -> "goals[%d]";
            case GATHER -> "gatherAt";
        };
        int[] starts = openNodes(nodes, query.locations().starts(), "agents[%d].start", Refusal.Code.START_BLOCKED);
        int[] goals = openNodes(nodes, query.locations().goals(), goalField, Refusal.Code.GOAL_BLOCKED);
        requireDistinct(world, starts, "start", "give each agent a start of its own");
        if (stays && query.goalKind() == FleetQuery.GoalKind.OWN) {
            requireDistinct(world, goals, "goal", "agents can share a goal only with atGoal: leave");
        }
        Targets targets = switch (query.goalKind()) {
            case OWN -> new Targets.Own(goals);
            case ANY -> new Targets.AnyOf(Arrays.stream(goals).distinct().toArray());
            case GATHER -> new Targets.GatherAt(goals[0]);
        };
        return new Fleet(world.from(starts).graph(), starts, targets, query.rules());
    }

    /** A refusal names the point's field, which is {@code field} with its index. */
    private static int[] openNodes(
            NodeResolver nodes, List<? extends Location> points, String field, Refusal.Code code) {
        return IntStream.range(0, points.size())
                .map(index -> {
                    String name = field.formatted(index);
                    return nodes.requireOpen(nodes.world().nodeAt(points.get(index), name), name, code, "");
                })
                .toArray();
    }

    private static void requireDistinct(World world, int[] nodes, String field, String remedy) {
        IntIntHashMap agentAt = new IntIntHashMap();
        for (int agent = 0; agent < nodes.length; agent++) {
            if (!agentAt.putIfAbsent(nodes[agent], agent)) {
                throw Refusal.invalidField(
                        "agents[" + agent + "]." + field,
                        "%s is also that of agents[%d]; %s"
                                .formatted(world.describe(nodes[agent]), agentAt.get(nodes[agent]), remedy));
            }
        }
    }

    /** Refuses, before any work, a fleet whose tables of distances cannot fit. */
    private void requireRoom(Fleet fleet, long bytes) {
        long needed = FleetPlanner.tableBytes(fleet);
        if (needed > bytes) {
            throw Refusal.tooLarge(
                            "The memory for this fleet's distances, " + needed
                                    + " bytes at two for each open cell and goal,",
                            bytes,
                            "search-memory")
                    .adding(remedy());
        }
    }

    private static int[] actionsAlong(int[] path, Graph graph) {
        return IntStream.range(1, path.length)
                .map(tick ->
                        path[tick] == path[tick - 1] ? FleetSolution.WAIT : graph.action(path[tick - 1], path[tick]))
                .toArray();
    }

    @Override
    public String remedy() {
        return "Plan for fewer agents at once, or on a part of the maze.";
    }
}
