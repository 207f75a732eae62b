package dev.mazeway.fleet.timed;

import dev.mazeway.fleet.rules.Headings;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.fleet.rules.Rules;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A node of an {@link IntervalSearch}: an agent that stands somewhere at some tick, and how it came there.
 *
 * @param interval the safe interval of the node in which it stands
 * @param served the number of stops that it has served
 * @param angles the right angles through which it has turned
 * @param step the step from its parent; none if it has served a stop there instead
 */
record Arrival(
        int node,
        int interval,
        int heading,
        int served,
        int tick,
        int angles,
        @Nullable Arrival parent,
        LazyRoadmap.@Nullable Step step) {
    private static final int INTERVAL_BITS = 21;
    private static final int NODE_BITS = 23;

    /** All but the heading. */
    long place() {
        return ((((long) served << NODE_BITS) | node) << INTERVAL_BITS) | interval;
    }

    /** Whether this agent can do all that another arrival in the same place can, by turning and waiting. */
    boolean dominates(Arrival other, Rules rules) {
        int ready = tick + rules.ticksToTurn(heading, other.heading);
        return (other.heading != Headings.NONE || heading == Headings.NONE)
                && (ready < other.tick
                        || (ready == other.tick
                                && angles + Headings.rightAngles(heading, other.heading) <= other.angles));
    }

    /** The agent waits first, and turns just before each step. */
    Route toRoute(Trip trip, LazyRoadmap roadmap, Rules rules) {
        int[] nodes = new int[tick + 1];
        int[] actions = new int[tick];
        int[] visitTicks = new int[served];
        Arrays.fill(actions, Route.WAIT);
        nodes[tick] = roadmap.toGraph(node);
        for (Arrival later = this; later.parent != null; later = later.parent) {
            Arrival earlier = later.parent;
            Arrays.fill(nodes, earlier.tick, later.tick, roadmap.toGraph(earlier.node));
            if (later.step == null) {
                visitTicks[earlier.served] = earlier.tick;
            } else {
                int departure = later.tick - later.step.ticks();
                Arrays.fill(
                        actions,
                        departure - rules.ticksToTurn(earlier.heading, later.step.direction()),
                        departure,
                        Route.TURN);
                actions[departure] = later.step.action();
                Arrays.fill(actions, departure + 1, later.tick, Route.CONTINUE);
            }
        }
        int[] asked = IntStream.range(0, served)
                .filter(leg -> !trip.legs().get(leg).isDetour())
                .map(leg -> visitTicks[leg])
                .toArray();
        return new Route(nodes, actions, asked, !trip.isIdle());
    }
}
