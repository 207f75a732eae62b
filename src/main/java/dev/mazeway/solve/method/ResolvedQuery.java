package dev.mazeway.solve.method;

import dev.mazeway.graph.Goals;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.world.NodeResolver;
import dev.mazeway.solve.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A query whose locations have been checked, and turned into nodes.
 *
 * @param world with its blocked nodes closed
 * @param tourEnds the nodes at which a tour may end; none if it ends at its last goal
 */
public record ResolvedQuery(
        Query query,
        World world,
        int[] starts,
        GoalNodes goals,
        Goals zones,
        int[] tourEnds,
        Set<Feature> features,
        SearchContext context) {
    /** Throws a {@link Refusal} if the query makes no sense in this world. */
    public static ResolvedQuery of(Query query, World.Factory worlds, SearchContext context) {
        World unblocked = worlds.open(query.locations(), query.agent(), context);

        NodeResolver nodes = new NodeResolver(unblocked, context);
        Query.Objective objective = query.objective();
        int radius = objective.reach().radius();
        int[] starts = nodes.starts(query.locations().starts(), radius);
        GoalNodes goals = GoalNodes.of(query, nodes);
        context.countWork((long) query.locations().blocked().size()
                + query.locations().noExit().size());
        World world = unblocked.from(starts);
        Location end = objective.schedule().end();
        int[] ends = end == null ? new int[0] : endNodes(end, radius, nodes, world);
        world.check(query);
        return new ResolvedQuery(
                query,
                world,
                starts,
                goals,
                world.zones(goals.nodes(), objective.reach()),
                objective.returnToStart() ? starts : ends,
                Feature.allIn(query, starts.length, goals.nodes().length),
                context);
    }

    /** An end that cannot be stood at stays as it is, so that the tour is unreachable. */
    private static int[] endNodes(Location end, int radius, NodeResolver unblocked, World world) {
        int[] node =
                unblocked.requireOpenOrShelf(unblocked.all(List.of(end), "end"), "end", Refusal.Code.GOAL_BLOCKED, "");
        int[] nodes = new NodeResolver(world, unblocked.context()).standingAt(node[0], radius);
        return nodes.length == 0 ? node : nodes;
    }

    /** The nodes that end a path, for a search that knows no zones. If there are none, they are the goals, which are then closed. */
    public int[] targets() {
        int[] ends =
                zones.areSingleNodes() ? goals.nodes() : zones.ends(context).nodes();
        return ends.length == 0 ? goals.nodes() : ends;
    }

    /** This query without some of its goals, which are given by their indexes. */
    public ResolvedQuery without(int[] dropped) {
        GoalNodes rest = goals.without(new NodeSet(dropped));
        return new ResolvedQuery(
                query,
                world,
                starts,
                rest,
                world.zones(rest.nodes(), objective().reach()),
                tourEnds,
                features,
                context);
    }

    public Query.Strategy strategy() {
        return query.strategy();
    }

    public Query.Objective objective() {
        return query.objective();
    }

    /** The first feature of the query that is not among those supported, in words. */
    public Optional<String> firstFeatureOutside(Set<Feature> supported) {
        return supported.containsAll(features)
                ? Optional.empty()
                : features.stream()
                        .filter(feature -> !supported.contains(feature))
                        .findFirst()
                        .map(feature -> feature.description);
    }

    /** A named algorithm returns the path that it found, and where turns cost, a zigzag does not tie. */
    public boolean wantsStraightening() {
        return strategy().algorithm() == Algorithm.AUTO
                && !query.agent().paysForTurns()
                && world.geometry().hasFreeDiagonals();
    }
}
