package dev.mazeway.solve.world;

import dev.mazeway.graph.Goals;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.GraphProblem;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.Reach;
import dev.mazeway.graph.States;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Query;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** A maze or a graph, as one agent sees it during one job. The defaults are those of a plain graph. */
public interface World {
    /** A maze or a graph, before it is known who moves in it. */
    @FunctionalInterface
    interface Factory {
        /** Building tables counts against the context's budget, also when the world needs them only later. */
        World open(Query.Locations locations, Query.Agent agent, SearchContext context);
    }

    /** The steps that the agent can take. Blocked nodes are closed only in the world that {@link #from} returns. */
    Graph graph();

    /** This world with its blocked nodes closed and those of {@code noExit} without edges, except under an agent at one of these starts. */
    World from(int... starts);

    /** For a node that is blocked or has no exit: the graph while the agent stands on it, and so is not in its own way. It takes constant time. */
    default Optional<Graph> graphFreeing(int node) {
        return Optional.empty();
    }

    boolean hasBlockedNodes();

    /** The cost that an agent of a fleet covers in one tick, unless the caller says otherwise. */
    double usualTickCost();

    /** Throws a {@link Refusal} if the query has an option that makes no sense in this world. */
    void check(Query query);

    /** The node at a location, which {@code what} names in the refusal if there is none. */
    int nodeAt(Location location, String what);

    /** A node as the caller knows it, for a message. */
    String describe(int node);

    /** Why a node is not open, in words that follow its description. */
    default String whyClosed(int node) {
        return "is closed";
    }

    default int[] markedStarts() {
        return new int[0];
    }

    default int[] markedGoals() {
        return new int[0];
    }

    /** Whether a node is a wall that is reached from its faces. */
    default boolean isShelf(int node) {
        return false;
    }

    /** The nodes from which each of some goals is reached. */
    Goals zones(int[] nodes, Reach reach);

    /** It must not refer to the world, since an answer keeps it. */
    IntFunction<String> actionNames();

    /** Whether an action is the one that a caller means by a name, which {@code field} holds. */
    default IntPredicate actionsNamed(String name, String field) {
        return action -> actionNames().apply(action).equals(name);
    }

    /** Throws a {@link Refusal} if an edge has one of the names that a fleet uses for its own actions. */
    void refuseActionsNamed(Set<String> names);

    /** A sentence that says why no edge out of a node has this name. */
    default String whyIllegal(int node, String name) {
        return "%s is no action at %s.".formatted(Refusal.quote(name), describe(node));
    }

    default States states() {
        return this::graph;
    }

    GraphProblem pathProblem(int[] starts, NodeSet ends);

    /** The heuristic for a path to some goals. */
    Estimate estimate(Query.Strategy strategy, int[] goals);

    /** How the textbook's algorithms go about this world. */
    TextbookRules textbookRules();

    GraphTables tables();

    default FastSearches fastSearches() {
        return FastSearches.NONE;
    }

    default Geometry geometry() {
        return Geometry.NONE;
    }
}
