package dev.mazeway.fleet.rules;

import dev.mazeway.graph.Graph;
import dev.mazeway.search.Successors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one agent does, tick by tick.
 *
 * @param nodes where it is at each tick. During a slow step that is the node which it left.
 * @param actions for each tick but the last, an action of the graph or one of the constants here
 * @param visitTicks for each stop that it serves, the tick at which the dwell begins
 * @param hasReached whether it ends on its goal with every stop served
 */
public record Route(int[] nodes, int[] actions, int[] visitTicks, boolean hasReached) {
    public static final int WAIT = -1;
    public static final int TURN = -2;
    public static final int CONTINUE = -3;

    /** The memory of a tick, with its hold. */
    public static final int BYTES_PER_TICK = 48;

    /** The route of an agent that takes each step in one tick. */
    public static Route along(int[] nodes, Graph graph) {
        int[] actions = new int[nodes.length - 1];
        Successors edges = new Successors();
        for (int tick = 0; tick < actions.length; tick++) {
            edges.clear();
            graph.outgoing(nodes[tick], edges);
            actions[tick] =
                    nodes[tick] == nodes[tick + 1] ? WAIT : edges.action(edges.indexOf(nodes[tick + 1], 0, false));
        }
        return new Route(nodes, actions, new int[0], true);
    }

    /** The route of an agent that never moves. */
    public static Route stayingAt(int node) {
        return new Route(new int[] {node}, new int[0], new int[0], false);
    }

    /** The sum of the ticks of arrival of those that reach their goals. */
    public static long costOf(List<Route> routes) {
        return routes.stream().filter(Route::hasReached).mapToLong(Route::ticks).sum();
    }

    public int ticks() {
        return actions.length;
    }

    public int end() {
        return nodes[ticks()];
    }

    /** The tick at which the step that begins at some tick is over. */
    int endOfStep(int tick) {
        int end = tick + 1;
        while (end < ticks() && actions[end] == CONTINUE) {
            end++;
        }
        return end;
    }

    /** The nodes that the agent takes, in order. Between the ends of a slow step it holds both. */
    public List<Hold> holds(int agent, Rules rules) {
        List<Hold> holds = new ArrayList<>();
        int first = 0;
        for (int tick = 0; tick < ticks(); tick++) {
            if (actions[tick] >= 0) {
                holds.add(new Hold(nodes[tick], first, endOfStep(tick) - 1, agent));
                first = tick + 1;
            }
        }
        holds.add(new Hold(end(), first, rules.stays(hasReached) ? Hold.FOREVER : ticks(), agent));
        return holds;
    }

    public int rightAngles(int firstHeading, TickGraph graph) {
        int angles = 0;
        int heading = firstHeading;
        for (int action : actions) {
            int direction = action < 0 ? Headings.NONE : graph.directionOf(action);
            angles += Headings.rightAngles(heading, direction);
            heading = Headings.after(heading, direction);
        }
        return angles;
    }

    /** An agent that was only to keep out of the way may have come to its goal by chance. */
    public Route creditedTo(Agent agent, Rules rules) {
        if (hasReached || !agent.stops().isEmpty()) {
            return this;
        }
        return IntStream.rangeClosed(rules.stays(true) ? ticks() : 0, ticks())
                .filter(tick -> agent.goal().contains(nodes[tick]))
                .mapToObj(tick ->
                        new Route(Arrays.copyOf(nodes, tick + 1), Arrays.copyOf(actions, tick), visitTicks, true))
                .findFirst()
                .orElse(this);
    }
}
