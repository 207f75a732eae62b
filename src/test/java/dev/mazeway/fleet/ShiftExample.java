package dev.mazeway.fleet;

import dev.mazeway.fleet.rules.Agent;
import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.fleet.rules.TickGraph;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.Path;
import dev.mazeway.oracle.Shift;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.StepConsumer;
import dev.mazeway.search.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A fleet in time, in the terms of both the product and the oracle. */
record ShiftExample(int nodeCount, Shift shift) implements Graph {
    private static final int LINK = 8;

    /** A floor of squares with some one-way, missing and slow steps, perhaps a link, and some of every rule. */
    static ShiftExample random(Random random, int width, int height, int agents) {
        int nodes = width * height;
        int slowest = 1 + random.nextInt(3);
        List<Shift.Edge> edges = new ArrayList<>();
        for (int from = 0; from < nodes; from++) {
            int[] to = {
                from - width, from + width, from % width == width - 1 ? -1 : from + 1, from % width == 0 ? -1 : from - 1
            };
            for (int action = 0; action < to.length; action++) {
                if (to[action] >= 0 && to[action] < nodes && random.nextInt(12) > 0) {
                    edges.add(new Shift.Edge(from, to[action], action, 1 + random.nextInt(slowest)));
                }
            }
        }
        int[] linked = FleetExample.sample(random, nodes, 2);
        if (random.nextBoolean()) {
            edges.add(new Shift.Edge(linked[0], linked[1], LINK, 1 + random.nextInt(3)));
        }
        Supplier<Set<Integer>> zone = () ->
                random.ints(1 + random.nextInt(4) / 3, 0, nodes).boxed().collect(Collectors.toCollection(TreeSet::new));
        List<Shift.Robot> robots = Arrays.stream(FleetExample.sample(random, nodes, agents))
                .mapToObj(start -> new Shift.Robot(
                        start,
                        random.nextInt(5),
                        Stream.generate(() -> new Shift.Stop(zone.get(), random.nextInt(3)))
                                .limit(random.nextInt(3))
                                .toList(),
                        zone.get()))
                .toList();
        List<Shift.Closure> closures = random.ints(random.nextInt(3), 0, 8)
                .mapToObj(from -> new Shift.Closure(random.nextInt(nodes), from, from + 1 + random.nextInt(5)))
                .toList();
        return new ShiftExample(
                nodes,
                new Shift(edges, robots, closures, random.nextInt(3), random.nextBoolean(), random.nextBoolean()));
    }

    FleetResult plan(double effort, long expansions) {
        List<Agent> agents = shift.robots().stream()
                .map(robot -> new Agent(
                        robot.start(),
                        robot.heading(),
                        robot.stops().stream()
                                .map(stop -> new Agent.Stop(setOf(stop.nodes()), stop.dwell()))
                                .toList(),
                        setOf(robot.goals())))
                .toList();
        List<Hold> closures = Hold.merged(shift.closures().stream()
                .map(closure -> new Hold(closure.node(), closure.from(), closure.until() - 1, Hold.CLOSURE)));
        Rules rules =
                new Rules(shift.stay() ? AtGoal.STAY : AtGoal.LEAVE, shift.following(), shift.turnTicks(), closures);
        try (SearchContext context = new SearchContext(Budget.unlimited().limitedTo(expansions, Long.MAX_VALUE))) {
            return FleetPlanner.plan(
                    new Fleet(new TickGraph(this, 1, new NodeSet(), true), agents, false, rules),
                    new FleetPlanner.Aim(effort, true),
                    context);
        }
    }

    /** The same shift, in which only some robots need to get home. */
    Shift sending(IntPredicate seeksGoal) {
        List<Shift.Robot> robots = shift.robots();
        return shift.with(IntStream.range(0, robots.size())
                .mapToObj(robot -> seeksGoal.test(robot)
                        ? robots.get(robot)
                        : new Shift.Robot(
                                robots.get(robot).start(), robots.get(robot).heading(), List.of(), Set.of()))
                .toList());
    }

    boolean allows(FleetResult result) {
        return sending(robot -> result.routes().get(robot).hasReached())
                .allows(result.routes().stream().map(Route::actions).toList());
    }

    private static NodeSet setOf(Set<Integer> nodes) {
        return new NodeSet(nodes.stream().mapToInt(Integer::intValue).toArray());
    }

    @Override
    public void outgoing(int node, StepConsumer out) {
        shift.edges().stream()
                .filter(edge -> edge.from() == node)
                .forEach(edge -> out.add(edge.to(), edge.action(), edge.ticks()));
    }

    @Override
    public void incoming(int node, StepConsumer out) {
        shift.edges().stream()
                .filter(edge -> edge.to() == node)
                .forEach(edge -> out.add(edge.from(), edge.action(), edge.ticks()));
    }

    @Override
    public double minEdgeCost() {
        return 1;
    }

    @Override
    public double maxEdgeCost() {
        return 3;
    }

    @Override
    public Path path(int[] nodes, int[] actions) {
        throw new UnsupportedOperationException("A fleet has routes");
    }
}
