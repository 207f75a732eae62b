package dev.mazeway.graph;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Goals in a graph, each of which is reached from any node of its zone. A goal is known by its index. */
public interface Goals {
    Graph graph();

    int count();

    /** The goals from one index up to another. */
    Goals range(int from, int to);

    /** Whether each zone is one node. */
    default boolean areSingleNodes() {
        return diameter() == 0;
    }

    /** No two nodes of one zone are more steps apart than this, if there were no walls. It is 0 if each zone is one node. */
    int diameter();

    default boolean covers(int goal, int node) {
        return stepsOutside(goal, node) <= 0;
    }

    /** The first goal whose zone has this node, or -1. */
    default int firstCovering(int node) {
        int goal = 0;
        while (goal < count() && !covers(goal, node)) {
            goal++;
        }
        return goal < count() ? goal : -1;
    }

    /** No path from the node into the goal's zone has fewer steps than this. It is 0 or less inside the zone. */
    int stepsOutside(int goal, int node);

    /**
     * The first step of a path, from one on, that is in a goal's zone; -1 if there is none.
     *
     * @param next gives for any step the first from there on that is worth a look
     */
    default int firstStepAt(int goal, IntArrayList path, int from, IntUnaryOperator next, SearchContext context) {
        int step = from;
        while (step < path.size() && !covers(goal, path.get(step))) {
            context.countWork(1);
            step = next.applyAsInt(step + stepsOutside(goal, path.get(step)));
        }
        return step < path.size() ? step : -1;
    }

    /** The nodes at which a path from outside can enter a goal's zone. */
    default int[] entrances(int goal) {
        return zone(goal);
    }

    /** All nodes of a goal's zone. */
    int[] zone(int goal);

    /** The nodes that would be in a goal's zone if they were open. */
    default IntStream zoneIfOpen(int goal) {
        return Arrays.stream(zone(goal));
    }

    /** The entrances for a search under a deadline, since listing those of a wide zone takes time. */
    default int[] entrances(int goal, SearchContext context) {
        return counted(entrances(goal), context);
    }

    /** The same for a whole zone. */
    default int[] zone(int goal, SearchContext context) {
        return counted(zone(goal), context);
    }

    private int[] counted(int[] nodes, SearchContext context) {
        context.countWork((long) nodes.length + diameter());
        return nodes;
    }

    /** The nodes of all zones. */
    NodeSet ends(SearchContext context);
}
