package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.graph.HeuristicCheck;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Location;
import dev.mazeway.oracle.Network;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.frontier.TieBreak;
import dev.mazeway.solve.method.SearchJob;
import dev.mazeway.solve.world.GraphWorld;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random directed graphs against the oracle. A node is named by its number, and an action by its edge's. */
class GraphPropertiesTest {
    private static final Solver SOLVER = new Solver();

    @Property(tries = 2000)
    void leastCostIsClaimedWhereItIsGuaranteedAndIsThenTrue(@ForAll long seed) {
        Network network = Network.random(seed);
        double least = network.costsToGoals()[0];
        for (Algorithm algorithm : List.of(
                Algorithm.AUTO,
                Algorithm.UCS,
                Algorithm.BIDIRECTIONAL,
                Algorithm.ASTAR,
                Algorithm.IDA_STAR,
                Algorithm.RBFS)) {
            Solution solution = solve(network, algorithm, null, false);
            assertThat(solution.status())
                    .as("%s on %s", algorithm, network)
                    .isEqualTo(Double.isFinite(least) ? Status.FOUND : Status.UNREACHABLE);
            if (Double.isFinite(least)) {
                assertThat(solution.optimal())
                        .isEqualTo(!algorithm.usesHeuristic()
                                || network.overestimated().isEmpty());
                assertThat(walk(network, solution))
                        .isEqualTo(solution.path().cost())
                        .isBetween(least, solution.optimal() ? least : Double.MAX_VALUE);
            }
        }
    }

    @Property(tries = 2000)
    void theLinearSpaceSearchesExpandAsTheBooksRecursionDoes(@ForAll long seed) {
        Network network = Network.random(seed);
        assertThat(solve(network, Algorithm.IDA_STAR, null, false).trace()).isEqualTo(toArray(network.idaStar()));
        assertThat(solve(network, Algorithm.RBFS, null, false).trace()).isEqualTo(toArray(network.rbfs()));
    }

    @Property(tries = 1000)
    void eachStepShowsTheFrontierInTheOrderOfTheTieBreak(@ForAll long seed) {
        Network network = Network.random(seed);
        Map<TieBreak, Comparator<Network.Entry>> rules = Map.of(
                TieBreak.OLDEST, Comparator.comparingInt(entry -> 0),
                TieBreak.NAME, Comparator.comparingInt(Network.Entry::node));
        rules.forEach((tieBreak, ties) -> {
            List<List<Step.FrontierNode<Integer>>> frontiers = network.aStarFrontiers(ties).stream()
                    .skip(1)
                    .map(frontier -> frontier.stream()
                            .map(entry -> new Step.FrontierNode<>(
                                    entry.node(), entry.g(), network.h().get(entry.node()), null))
                            .toList())
                    .toList();
            assertThat(solve(network, Algorithm.ASTAR, tieBreak, true).working().steps())
                    .map(Step::frontier)
                    .isEqualTo(frontiers);
        });
    }

    @Property(tries = 500)
    void recordingStepsChangesNothingElse(@ForAll long seed) {
        Network network = Network.random(seed);
        for (Algorithm algorithm : EnumSet.complementOf(
                EnumSet.of(Algorithm.AUTO, Algorithm.DLS, Algorithm.JPS, Algorithm.CLOSEST_GOAL))) {
            Solution plain = solve(network, algorithm, null, false);
            Solution shown = solve(network, algorithm, null, true);
            assertThat(shown.working().steps())
                    .map(Step::node)
                    .isEqualTo(Arrays.stream(plain.trace()).limit(500).boxed().toList());
            assertThat(shown.actions()).isEqualTo(plain.actions());
            assertThat(shown.statistics().generated())
                    .isEqualTo(plain.statistics().generated());
        }
    }

    @Property(tries = 500)
    void aTreeSearchVisitsAsOneOnPaperDoes(@ForAll long seed, @ForAll boolean skipsAncestors) {
        Network network = Network.random(seed);
        Map<Algorithm, ToDoubleFunction<Network.Entry>> priorities = Map.of(
                Algorithm.BFS, Network.Entry::depth,
                Algorithm.DFS, entry -> -entry.depth(),
                Algorithm.UCS, Network.Entry::g,
                Algorithm.GREEDY, entry -> network.h().get(entry.node()),
                Algorithm.ASTAR, entry -> entry.g() + network.h().get(entry.node()));
        RepeatedStates repeats = skipsAncestors ? RepeatedStates.SKIP_ANCESTORS : RepeatedStates.ALLOW;
        Query.Ties byName = new Query.Ties(null, List.of(), NodeOrder.NAME);
        priorities.forEach((algorithm, priority) -> {
            Solution solution = solve(
                    network,
                    strategy(algorithm, repeats, byName),
                    true,
                    Budget.unlimited().limitedTo(40, Long.MAX_VALUE));
            assertThat(solution.working().visited().get(0).stream().limit(40))
                    .containsExactlyElementsOf(network.treeSearchVisits(priority, skipsAncestors, 40));
            if (solution.status() == Status.FOUND) {
                assertThat(walk(network, solution)).isEqualTo(solution.path().cost());
            }
        });
    }

    @Test
    void iterativeDeepeningOfATreeNeedsMemoryOnlyForItsDepth() {
        int depth = 16;
        Network doubled = new Network(
                IntStream.range(0, 2 * depth)
                        .mapToObj(edge -> new Network.Edge(edge / 2, edge / 2 + 1, 1))
                        .toList(),
                Collections.nCopies(depth + 1, 0.0),
                Set.of(depth));
        Budget little = Budget.unlimited().limitedTo(Long.MAX_VALUE, 100_000);
        Solution deepening =
                solve(doubled, strategy(Algorithm.IDS, RepeatedStates.SKIP_ANCESTORS, Query.Ties.USUAL), false, little);
        assertThat(deepening.actions()).hasSize(depth);
        assertThat(deepening.statistics().maxFrontier()).isEqualTo(depth + 1);
        assertThat(solve(
                                doubled,
                                strategy(Algorithm.BFS, RepeatedStates.SKIP_ANCESTORS, Query.Ties.USUAL),
                                false,
                                little)
                        .exhausted())
                .isEqualTo(Budget.Kind.MEMORY);
    }

    @Property(tries = 1000)
    void theHeuristicCheckListsEveryFaultOnce(@ForAll long seed) {
        Network network = Network.random(seed);
        HeuristicCheck check = solve(network, Algorithm.BFS, null, false).heuristicCheck();
        assertThat(check.overestimated()).isEqualTo(toArray(network.overestimated()));
        assertThat(check.inconsistent())
                .containsExactlyInAnyOrderElementsOf(network.inconsistent().stream()
                        .map(edge -> new HeuristicCheck.Edge(edge.from(), edge.to()))
                        .distinct()
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(names = {"BIDIRECTIONAL", "IDA_STAR", "RBFS"})
    void aLongPathOverflowsNoStack(Algorithm algorithm) {
        int steps = 16_000;
        Network line = new Network(
                IntStream.range(0, steps)
                        .mapToObj(node -> new Network.Edge(node, node + 1, 1))
                        .toList(),
                IntStream.rangeClosed(0, steps)
                        .mapToObj(node -> (double) steps - node)
                        .toList(),
                Set.of(steps));
        assertThat(solve(line, algorithm, null, false).actions()).hasSize(steps);
    }

    private static double walk(Network network, Solution solution) {
        int here = 0;
        double cost = 0;
        for (String action : solution.actions()) {
            Network.Edge edge = network.edges().get(Integer.parseInt(action));
            assertThat(edge.from()).isEqualTo(here);
            here = edge.to();
            cost += edge.cost();
        }
        assertThat(network.goals()).contains(here);
        return cost;
    }

    private static int[] toArray(List<Integer> nodes) {
        return nodes.stream().mapToInt(Integer::intValue).toArray();
    }

    private static Solution solve(Network network, Algorithm algorithm, TieBreak tieBreak, boolean steps) {
        return solve(
                network,
                strategy(algorithm, RepeatedStates.SKIP_REACHED, new Query.Ties(tieBreak, List.of(), null)),
                steps,
                Budget.unlimited());
    }

    private static Query.Strategy strategy(Algorithm algorithm, RepeatedStates repeats, Query.Ties ties) {
        return new Query.Strategy(algorithm, null, 1, null, Convention.TEXTBOOK, repeats, 1, ties);
    }

    private static Solution solve(Network network, Query.Strategy strategy, boolean steps, Budget budget) {
        NamedGraph.Builder graph = new NamedGraph.Builder();
        IntStream.range(0, network.h().size())
                .forEach(node ->
                        graph.node(new NamedGraph.Node("" + node, network.h().get(node), null, null)));
        for (int i = 0; i < network.edges().size(); i++) {
            Network.Edge edge = network.edges().get(i);
            graph.addEdge(edge.from(), edge.to(), edge.cost(), "" + i);
        }
        Query path = Query.of(
                Problem.PATH,
                List.of(new Location.Named("0")),
                network.goals().stream()
                        .sorted()
                        .map(goal -> new Location.Named("" + goal))
                        .toList());
        Query query = new Query(
                path.locations(),
                path.agent(),
                path.objective(),
                strategy,
                new Query.Output(Integer.MAX_VALUE, steps, null, null));

        return SOLVER.run(new SearchJob(GraphWorld.of(graph.build(true)), query), budget);
    }
}
