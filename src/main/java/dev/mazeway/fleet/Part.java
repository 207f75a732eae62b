package dev.mazeway.fleet;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.fleet.rules.Agent;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.fleet.rules.TickGraph;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.StepConsumer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The agents in one part of the graph, which no step joins to the rest in either direction. They can be planned on their own.
 *
 * @param agents their indexes in the whole fleet
 * @param fleet those agents, with only the goals, stops and closures that lie in this part
 */
record Part(int[] agents, Fleet fleet, int[] nodes, boolean hasSlowSteps) {
    /** The parts that have agents, the smallest first. It takes one pass over them. */
    static List<Part> split(Fleet whole, SearchContext context) {
        TickGraph graph = whole.graph();
        int[] partOf = context.newIntsOf(graph.nodeCount(), -1);
        List<Flood> floods = new ArrayList<>();
        for (int agent = 0; agent < whole.agents().size(); agent++) {
            int start = whole.agents().get(agent).start();
            if (partOf[start] < 0) {
                floods.add(new Flood(floods.size(), partOf));
                floods.get(floods.size() - 1).fill(start, graph, context);
            }
            floods.get(partOf[start]).agents.add(agent);
        }
        Map<Integer, List<Hold>> closures =
                whole.rules().closures().stream().collect(Collectors.groupingBy(hold -> partOf[hold.node()]));
        return floods.stream()
                .map(flood -> flood.toPart(whole, closures.getOrDefault(flood.number, List.of())))
                .sorted(Comparator.comparingInt(part -> part.nodes.length))
                .toList();
    }

    int[] sortedNodes() {
        return Arrays.stream(nodes).sorted().toArray();
    }

    /** Whether each agent only goes to one node, a step in each tick. */
    boolean isPlain() {
        return !hasSlowSteps
                && fleet.rules().turnTicks() == 0
                && fleet.rules().closures().isEmpty()
                && fleet.agents().stream()
                        .allMatch(agent -> agent.stops().isEmpty()
                                && (fleet.isSquad() || agent.goal().nodes().length == 1));
    }

    /** A flood fill that follows edges either way. */
    private static final class Flood {
        final int number;
        final int[] partOf;
        final IntArrayList agents = new IntArrayList();
        final IntArrayList nodes = new IntArrayList();
        boolean hasSlowSteps;

        Flood(int number, int[] partOf) {
            this.number = number;
            this.partOf = partOf;
        }

        void fill(int start, TickGraph graph, SearchContext context) {
            StepConsumer visit = (node, action, ticks) -> {
                hasSlowSteps |= ticks > 1;
                context.countWork(1);
                if (partOf[(int) node] < 0) {
                    partOf[(int) node] = number;
                    nodes.add((int) node);
                }
            };
            visit.add(start, 0, 0);
            for (int next = 0; next < nodes.size(); next++) {
                graph.outgoing(nodes.get(next), visit);
                if (graph.hasOneWayEdges()) {
                    graph.incoming(nodes.get(next), visit);
                }
            }
            context.keep((long) Integer.BYTES * nodes.size());
        }

        Part toPart(Fleet whole, List<Hold> closures) {
            // The agents of a squad share one set of goals, which may be large.
            Map<NodeSet, NodeSet> inside = new HashMap<>();
            UnaryOperator<NodeSet> within = zone -> inside.computeIfAbsent(
                    zone,
                    all -> new NodeSet(Arrays.stream(all.nodes())
                            .filter(node -> partOf[node] == number)
                            .toArray()));
            List<Agent> own = agents.stream()
                    .mapToObj(whole.agents()::get)
                    .map(agent -> new Agent(
                            agent.start(),
                            agent.heading(),
                            agent.stops().stream()
                                    .map(stop -> new Agent.Stop(within.apply(stop.nodes()), stop.dwell()))
                                    .toList(),
                            within.apply(agent.goal())))
                    .toList();
            Rules rules = new Rules(
                    whole.rules().atGoal(),
                    whole.rules().following(),
                    whole.rules().turnTicks(),
                    closures);
            return new Part(
                    agents.toArray(),
                    new Fleet(whole.graph(), own, whole.isSquad(), rules),
                    nodes.toArray(),
                    hasSlowSteps);
        }
    }
}
