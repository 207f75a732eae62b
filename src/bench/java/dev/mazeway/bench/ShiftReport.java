package dev.mazeway.bench;

import dev.mazeway.bench.road.Roads;
import dev.mazeway.fleet.FleetPlanner;
import dev.mazeway.fleet.rules.Agent;
import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.fleet.rules.TickGraph;
import dev.mazeway.graph.Dijkstra;
import dev.mazeway.graph.Flood;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.maze.Direction;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Measures fleets in time: robots that turn and make stops, and vehicles whose steps take as long as their roads are. */
final class ShiftReport {
    private static final int VEHICLES = 100;

    /** The longest road of Bremen then takes 886 ticks, which the service still accepts. */
    private static final double LENGTH_PER_TICK = 100;

    private ShiftReport() {}

    static void print(Path shifts, String roads) throws IOException {
        Map<String, Fleet> fleets = new LinkedHashMap<>();
        for (JsonNode shift : JsonMapper.shared().readTree(shifts)) {
            fleets.put(
                    shift.get("name").asString(),
                    fleetOf(
                            shift,
                            FleetFloor.read(
                                    shifts.resolveSibling(shift.get("map").asString() + ".map"))));
        }
        if (!roads.isEmpty()) {
            fleets.put(VEHICLES + " on the roads", onRoads(Roads.read(roads).toGraph()));
        }
        // These runs let the JIT compiler see the code before anything is timed.
        fleets.values().forEach(fleet -> FleetReport.run(fleet, 0));
        Table.head(
                "Shift",
                "Lower bound",
                "First cost",
                "First plan, ms",
                "Default cost",
                "Default effort, ms",
                "Cost in 10 s",
                "MB");
        fleets.forEach((name, fleet) -> {
            FleetReport.Run first = FleetReport.run(fleet, 0);
            FleetReport.Run usual = FleetReport.run(fleet, FleetPlanner.DEFAULT_EFFORT);
            FleetReport.Run last = FleetReport.run(fleet, FleetPlanner.MAX_EFFORT);
            Table.row(
                    name,
                    last.result().lowerBound(),
                    costOf(first),
                    first.millis(),
                    costOf(usual),
                    usual.millis(),
                    costOf(last),
                    last.megabytes());
        });
    }

    private static Object costOf(FleetReport.Run run) {
        return run.result().status() == Status.FOUND
                ? run.result().cost()
                : run.result().status();
    }

    static Fleet fleetOf(JsonNode shift, FleetFloor floor) {
        ToIntFunction<JsonNode> node =
                point -> floor.node(point.get(0).asInt(), point.get(1).asInt());
        List<Agent> agents = shift.get("agents")
                .valueStream()
                .map(agent -> new Agent(
                        node.applyAsInt(agent.get("start")),
                        Direction.named(agent.get("heading").asString())
                                .orElseThrow()
                                .ordinal(),
                        agent.get("stops")
                                .valueStream()
                                .map(stop -> new Agent.Stop(
                                        new NodeSet(node.applyAsInt(stop)),
                                        stop.get(2).asInt()))
                                .toList(),
                        new NodeSet(node.applyAsInt(agent.get("goal")))))
                .toList();
        return new Fleet(
                floor.ticks(),
                agents,
                false,
                new Rules(AtGoal.STAY, true, shift.get("turnTicks").asInt(), List.of()));
    }

    /** Random trips between nodes that are joined both ways to one node. A vehicle leaves the road at its goal. */
    private static Fleet onRoads(NamedGraph graph) {
        SearchContext context = new SearchContext(Budget.unlimited());
        int[] middle = {graph.nodeCount() / 2};
        BitSet joined = Flood.fill(graph, Dijkstra.Way.FROM_SOURCES, middle, context);
        joined.and(Flood.fill(graph, Dijkstra.Way.TO_SOURCES, middle, context));
        int[] nodes = joined.stream().toArray();
        int[] ends = new Random(1)
                .ints(0, nodes.length)
                .distinct()
                .limit(2 * VEHICLES)
                .map(index -> nodes[index])
                .toArray();
        List<Agent> agents = IntStream.range(0, VEHICLES)
                .mapToObj(agent -> Agent.between(ends[agent], ends[VEHICLES + agent]))
                .toList();
        return new Fleet(
                new TickGraph(graph, LENGTH_PER_TICK, new NodeSet(), false),
                agents,
                false,
                new Rules(AtGoal.LEAVE, true));
    }
}
