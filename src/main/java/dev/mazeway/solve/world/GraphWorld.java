package dev.mazeway.solve.world;

import dev.mazeway.graph.Costs;
import dev.mazeway.graph.Goals;
import dev.mazeway.graph.GraphProblem;
import dev.mazeway.graph.HeuristicCheck;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.NodeGoals;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.PathProblem;
import dev.mazeway.graph.Reach;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.AStarSearch;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.search.frontier.TieBreak;
import dev.mazeway.solve.Query;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A graph with named nodes, as a world.
 *
 * @param h each node's estimate, if any were given. It is NaN for a node that has none.
 * @param scale makes decimal costs whole, so that 0.1 + 0.2 ties with 0.3 as it does by hand
 */
public record GraphWorld(NamedGraph graph, double @Nullable [] h, double scale, SearchContext context)
        implements World {
    private static final int MAX_NAMED = 10;

    public static World.Factory of(NamedGraph graph, double @Nullable [] h) {
        double scale = Costs.decimalScale(() -> DoubleStream.concat(
                graph.costs(),
                h == null ? DoubleStream.empty() : Arrays.stream(h).filter(Double::isFinite)));
        return (locations, agent, context) -> new GraphWorld(graph, h, scale, context);
    }

    @Override
    public int nodeAt(Location location, String what) {
        return graph.node(location instanceof Location.Named named ? named.name() : location.toString())
                .orElseThrow(() -> Refusal.invalidField(
                        what, location + " is in neither edges nor nodes; names are case-sensitive"));
    }

    @Override
    public String describe(int node) {
        return Refusal.quote(graph.name(node));
    }

    @Override
    public Goals zones(int[] nodes, Reach reach) {
        if (!reach.isExact()) {
            throw Refusal.unsupported("A graph does not support goalRadius or beside. Leave that out.");
        }
        return new NodeGoals(graph, nodes);
    }

    @Override
    public IntFunction<String> actionNames() {
        return graph::actionName;
    }

    @Override
    public GraphProblem pathProblem(int[] starts, NodeSet ends) {
        return new PathProblem(graph.scaled(scale), starts, ends);
    }

    @Override
    public Estimate estimate(Query.Strategy strategy, int[] goals) {
        if (h == null) {
            return new Estimate(null, targets -> Heuristic.ZERO, Estimate.Quality.ABSENT, null);
        }
        double[] estimates = withZeroAt(new NodeSet(goals), h);
        HeuristicCheck check = checkWithinBudget(estimates, goals);
        Estimate.Quality quality = check == null || !check.isAdmissible()
                ? Estimate.Quality.UNKNOWN
                : check.isConsistent() ? Estimate.Quality.CONSISTENT : Estimate.Quality.ADMISSIBLE;
        Heuristic scaled = node -> scale == 1 ? estimates[(int) node] : Math.rint(estimates[(int) node] * scale);
        return new Estimate(null, targets -> scaled, quality, check);
    }

    /** Only a goal may lack an estimate. */
    private double[] withZeroAt(NodeSet goals, double[] given) {
        List<String> lacking = IntStream.range(0, given.length)
                .filter(node -> Double.isNaN(given[node]) && !goals.contains(node))
                .limit(MAX_NAMED + 1)
                .mapToObj(this::describe)
                .toList();
        if (!lacking.isEmpty()) {
            String names = lacking.size() > MAX_NAMED
                    ? String.join(", ", lacking.subList(0, MAX_NAMED)) + ", others"
                    : String.join(", ", lacking);
            throw Refusal.invalidField(
                    "nodes", "once a node has an h, all but the goals need one; it is missing for " + names);
        }
        return Arrays.stream(given)
                .map(estimate -> Double.isNaN(estimate) ? 0 : estimate)
                .toArray();
    }

    /** Out of time or memory it gives up, and the search will then say which. */
    private @Nullable HeuristicCheck checkWithinBudget(double[] estimates, int[] goals) {
        try {
            return context.scoped(() -> HeuristicCheck.of(graph, estimates, goals, context.uncounted(Long.MAX_VALUE)));
        } catch (OverBudget stop) {
            return null;
        }
    }

    /** So that an answer can be redone by hand, A* takes the oldest among equals, as uniform-cost search does. */
    @Override
    public TextbookRules textbookRules() {
        Supplier<IntUnaryOperator> nameRanks = () -> {
            int[] ranks = graph.nameRanks();
            return node -> ranks[node];
        };
        return new TextbookRules(AStarSearch.Reopening.ALLOWED, TieBreak.OLDEST, nameRanks, scale);
    }
}
