package dev.mazeway.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.fleet.model.Distances;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Roadmap;
import dev.mazeway.fleet.rules.Agent;
import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.fleet.rules.TickGraph;
import dev.mazeway.fleet.squad.Squads;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.oracle.Traffic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** A fleet in the terms of both the product and the oracle. */
record FleetExample(int[][] edges, int[] starts, Targets targets, Rules rules) {
    static final Rules USUAL = new Rules(AtGoal.STAY, true);

    /** Own goals and any rules, on a small graph. */
    static FleetExample withOwnGoals(Random random, int nodes, int agents) {
        return withOwnGoals(random, randomEdges(random, nodes), agents);
    }

    static FleetExample withOwnGoals(Random random, int[][] edges, int agents) {
        Rules rules = new Rules(random.nextInt(3) == 0 ? AtGoal.LEAVE : AtGoal.STAY, random.nextBoolean());
        int[] goals = rules.atGoal() == AtGoal.STAY
                ? sample(random, edges.length, agents)
                : random.ints(agents, 0, edges.length).toArray();
        return new FleetExample(edges, sample(random, edges.length, agents), new Targets.Own(goals), rules);
    }

    static FleetExample squad(Random random, int[][] edges, int agents) {
        Targets targets = random.nextBoolean()
                ? new Targets.GatherAt(random.nextInt(edges.length))
                : new Targets.AnyOf(sample(random, edges.length, agents - 1 + random.nextInt(4)));
        Rules rules = new Rules(AtGoal.STAY, random.nextBoolean());
        return new FleetExample(edges, sample(random, edges.length, agents), targets, rules);
    }

    /** A tree with a few more edges, which may be loops or parallel. In half of the graphs some edges are one-way. */
    static int[][] randomEdges(Random random, int nodes) {
        boolean directed = random.nextBoolean();
        List<List<Integer>> edges = new ArrayList<>();
        IntStream.range(0, nodes).forEach(node -> edges.add(new ArrayList<>()));
        int count = nodes + random.nextInt(directed ? nodes + 1 : 4);
        for (int i = 1; i < count; i++) {
            int a = i < nodes ? i : random.nextInt(nodes);
            int b = random.nextInt(Math.min(i, nodes));
            int dropped = directed ? random.nextInt(5) : -1;
            if (dropped != 0) {
                edges.get(a).add(b);
            }
            if (dropped != 1) {
                edges.get(b).add(a);
            }
        }
        return edges.stream()
                .map(list -> list.stream().mapToInt(node -> node).toArray())
                .toArray(int[][]::new);
    }

    /** Squares, numbered in reading order. {@code #} is a wall, and {@code <} and {@code >} have only that exit. */
    static int[][] grid(String... rows) {
        int width = rows[0].length();
        String cells = String.join("", rows);
        int[][] edges = new int[cells.length()][];
        Arrays.setAll(
                edges,
                from -> IntStream.of(from - width, from - 1, from + 1, from + width)
                        .filter(to -> to >= 0 && to < cells.length() && cells.charAt(to) != '#')
                        .filter(to -> to / width == from / width || to % width == from % width)
                        .filter(to -> cells.charAt(from) == '.'
                                || (cells.charAt(from) == '>' && to == from + 1)
                                || (cells.charAt(from) == '<' && to == from - 1))
                        .toArray());
        return edges;
    }

    static int[][] openGrid(int width, int height) {
        return grid(Collections.nCopies(height, ".".repeat(width)).toArray(String[]::new));
    }

    static int[] sample(Random random, int nodes, int count) {
        return random.ints(0, nodes).distinct().limit(Math.min(count, nodes)).toArray();
    }

    Fleet fleet() {
        NamedGraph.Builder graph = new NamedGraph.Builder();
        IntStream.range(0, edges.length).forEach(node -> graph.node("n" + node));
        for (int from = 0; from < edges.length; from++) {
            for (int to : edges[from]) {
                graph.addEdge(from, to, 1 + to % 3, null);
            }
        }
        TickGraph ticks = new TickGraph(graph.build(true), 3, new NodeSet(), false);
        int[] shared = targets instanceof Targets.GatherAt gather
                ? Squads.nearest(ticks, gather.node(), starts.length, new SearchContext(Budget.unlimited()))
                : targets instanceof Targets.AnyOf any ? any.goals() : null;
        List<Agent> agents = IntStream.range(0, starts.length)
                .mapToObj(
                        agent -> Agent.between(starts[agent], shared == null ? new int[] {ownGoals()[agent]} : shared))
                .toList();
        return new Fleet(ticks, agents, shared != null, rules);
    }

    FleetResult plan(double effort) {
        return plan(effort, Budget.unlimited());
    }

    FleetResult plan(double effort, Budget budget) {
        try (SearchContext context = new SearchContext(budget)) {
            return FleetPlanner.plan(fleet(), new FleetPlanner.Aim(effort, false), context);
        }
    }

    /** For running one method alone. It needs own goals, and keeps the nodes' numbers. */
    Instance instance(SearchContext context) {
        Roadmap roadmap =
                new Roadmap(fleet().graph(), IntStream.range(0, edges.length).toArray(), context);
        Distances.Factory tables = new Distances.Factory(roadmap, context);
        Distances[] distances = Arrays.stream(ownGoals()).mapToObj(tables::to).toArray(Distances[]::new);
        return new Instance(roadmap, starts, distances, rules.atGoal() == AtGoal.STAY, rules.following());
    }

    static int[][] pathsOf(FleetResult result) {
        return result.routes().stream().map(Route::nodes).toArray(int[][]::new);
    }

    int[] ownGoals() {
        return ((Targets.Own) targets).goals();
    }

    OptionalInt leastSum() {
        return traffic().leastSum(starts, goals());
    }

    int[] unreachableAgents() {
        List<Set<Integer>> goals = goals();
        return IntStream.range(0, starts.length)
                .filter(agent -> goals.get(agent).stream()
                        .noneMatch(goal -> traffic().nearestFirst(goal).contains(starts[agent])))
                .toArray();
    }

    List<String> mistakes(int[][] paths) {
        return traffic().mistakes(starts, goals(), paths);
    }

    void assertSolvedBy(FleetResult result) {
        assertThat(result.status()).isEqualTo(Status.FOUND);
        assertThat(mistakes(pathsOf(result))).isEmpty();
        assertThat(result.lowerBound()).isLessThanOrEqualTo(result.cost());
    }

    private Traffic traffic() {
        return new Traffic(edges, rules.atGoal() == AtGoal.STAY, rules.following());
    }

    private List<Set<Integer>> goals() {
        if (targets instanceof Targets.Own own) {
            return Arrays.stream(own.goals()).mapToObj(Set::of).toList();
        }
        List<Integer> goals = targets instanceof Targets.GatherAt gather
                ? traffic().nearestFirst(gather.node()).stream()
                        .limit(starts.length)
                        .toList()
                : Arrays.stream(((Targets.AnyOf) targets).goals()).boxed().toList();
        return Collections.nCopies(starts.length, Set.copyOf(goals));
    }
}
