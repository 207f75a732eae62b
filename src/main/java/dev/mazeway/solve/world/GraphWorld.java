package dev.mazeway.solve.world;

import dev.mazeway.graph.Goals;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.GraphProblem;
import dev.mazeway.graph.GraphView;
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
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.table.NamedGraphTables;
import dev.mazeway.solve.table.TableCache;
import dev.mazeway.solve.table.TablePolicy;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A graph with named nodes, as a world.
 *
 * @param closed the blocked nodes, once the starts are known
 * @param isKept whether the graph is kept. {@code auto} then ignores its estimates, since checking them would cost more than the search.
 */
public record GraphWorld(
        NamedGraph named,
        List<? extends Location> blocked,
        BitSet closed,
        GraphTables tables,
        boolean isKept,
        SearchContext context)
        implements World {
    private static final int MAX_NAMED = 10;

    /** A graph for a few searches. */
    public static World.Factory of(NamedGraph graph) {
        return (locations, agent, context) ->
                new GraphWorld(graph, locations.blocked(), new BitSet(0), GraphTables.NONE, false, context);
    }

    /** A graph for many searches, with a cache for its tables. */
    public static World.Factory kept(NamedGraph graph, TableCache cache, TablePolicy policy) {
        return (locations, agent, context) -> new GraphWorld(
                graph,
                locations.blocked(),
                new BitSet(0),
                new NamedGraphTables(graph, cache, policy, context),
                true,
                context);
    }

    @Override
    public Graph graph() {
        return GraphView.of(named, closed, 1);
    }

    @Override
    public World from(int... starts) {
        BitSet nodes = new BitSet(0);
        blocked.forEach(name -> nodes.set(nodeAt(name, "blocked")));
        Arrays.stream(starts).forEach(nodes::clear);
        return new GraphWorld(named, blocked, nodes, tables, isKept, context);
    }

    @Override
    public boolean hasBlockedNodes() {
        return !closed.isEmpty();
    }

    @Override
    public void check(Query query) {
        if (query.objective().partial() && !query.objective().isTour()) {
            throw Refusal.unsupported(
                    "On a graph, only a tour supports partial, since no node is nearest to a goal. Leave it out.");
        }
    }

    @Override
    public int nodeAt(Location location, String what) {
        return named.numberOf(location instanceof Location.Named name ? name.name() : location.toString())
                .orElseThrow(() -> Refusal.invalidField(
                        what, location + " is in neither edges nor nodes; names are case-sensitive"));
    }

    @Override
    public String describe(int node) {
        return Refusal.quote(named.name(node));
    }

    @Override
    public Goals zones(int[] nodes, Reach reach) {
        if (!reach.isExact()) {
            throw Refusal.unsupported("A graph does not support goalRadius or beside. Leave that out.");
        }
        return new NodeGoals(graph(), nodes);
    }

    @Override
    public IntFunction<String> actionNames() {
        return named::actionName;
    }

    @Override
    public double usualTickCost() {
        return IntStream.range(0, named.edgeCount())
                .mapToDouble(edge -> named.edge(edge).cost())
                .filter(cost -> cost > 0)
                .min()
                .orElse(1);
    }

    @Override
    public void refuseActionsNamed(Set<String> names) {
        for (int node = 0; node < named.nodeCount(); node++) {
            context.countWork(1);
            named.outgoing(node, (next, action, cost) -> {
                if (names.contains(named.actionName(action))) {
                    throw Refusal.invalidField(
                            "edges[" + action / 2 + "].action",
                            Refusal.quote(named.actionName(action))
                                    + " is an action of a fleet's own; give the edge another");
                }
            });
        }
    }

    @Override
    public GraphProblem pathProblem(int[] starts, NodeSet ends) {
        return new PathProblem(GraphView.of(named, closed, named.decimalScale()), starts, ends);
    }

    @Override
    public Estimate estimate(Query.Strategy strategy, int[] goals) {
        if (!named.hasEstimates() || (isKept && strategy.algorithm() == Algorithm.AUTO)) {
            return new Estimate(null, targets -> Heuristic.ZERO, Estimate.Quality.ABSENT, null);
        }
        double[] estimates = estimatesToward(new NodeSet(goals));
        HeuristicCheck check = checkWithinBudget(estimates, goals);
        Estimate.Quality quality = check == null || !check.isAdmissible()
                ? Estimate.Quality.UNKNOWN
                : check.isConsistent() ? Estimate.Quality.CONSISTENT : Estimate.Quality.ADMISSIBLE;
        double scale = named.decimalScale();
        Heuristic scaled = node -> scale == 1 ? estimates[(int) node] : Math.rint(estimates[(int) node] * scale);
        return new Estimate(null, targets -> scaled, quality, check);
    }

    /** Only a goal may lack an estimate, which is then 0. */
    private double[] estimatesToward(NodeSet goals) {
        List<String> lacking = IntStream.range(0, named.nodeCount())
                .filter(node -> named.node(node).h() == null && !goals.contains(node))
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
        double[] estimates = context.newDoubles(named.nodeCount());
        Arrays.setAll(
                estimates, node -> Objects.requireNonNullElse(named.node(node).h(), 0.0));
        return estimates;
    }

    /** Out of time or memory it gives up, and the search will then say which. */
    private @Nullable HeuristicCheck checkWithinBudget(double[] estimates, int[] goals) {
        try {
            return context.scoped(
                    () -> HeuristicCheck.of(graph(), estimates, goals, context.uncounted(Long.MAX_VALUE)));
        } catch (OverBudget stop) {
            return null;
        }
    }

    /** So that an answer can be redone by hand, A* takes the oldest among equals, as uniform-cost search does. */
    @Override
    public TextbookRules textbookRules() {
        Supplier<IntUnaryOperator> nameRanks = () -> {
            int[] ranks = named.nameRanks();
            return node -> ranks[node];
        };
        return new TextbookRules(AStarSearch.Reopening.ALLOWED, TieBreak.OLDEST, nameRanks, named.decimalScale());
    }
}
