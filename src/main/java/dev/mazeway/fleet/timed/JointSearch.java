package dev.mazeway.fleet.timed;

import static dev.mazeway.fleet.model.Instance.NONE;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.search.memory.NodeHeap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A* over the {@link Phases} of all agents at once. It finds the best plan of a few agents on a small floor, or proves that they have none. */
final class JointSearch {

    /** A tiny instance gets enough work to end in all but extreme cases. */
    static final long TINY_ALLOWANCE = 20_000_000;

    /** Beyond this many, it is not worth beginning. */
    private static final double SMALL = 1e6;

    private static final int BYTES_PER_NODE = 64;
    private static final int NO_PARENT = -1;

    /**
     * How a search ended.
     *
     * @param routes the best plan, if the search came to one that is cheaper than its limit
     * @param lowerBound {@link Long#MAX_VALUE} if there is no such plan
     */
    record Outcome(Optional<List<Route>> routes, long lowerBound) {}

    private final TimedInstance instance;
    private final List<Phases> agents;
    private final long costLimit;

    /** From this tick on nothing is closed, so later ticks need not be told apart. */
    private final int closuresEnd;

    private final LongArrayList states = new LongArrayList();
    private final IntArrayList parents = new IntArrayList();
    private final LongIntHashMap costs = new LongIntHashMap();
    private final NodeHeap open;
    private final int[] now;
    private final int[] next;

    private JointSearch(TimedInstance instance, List<Phases> agents, int closuresEnd, long costLimit) {
        this.instance = instance;
        this.agents = agents;
        this.closuresEnd = closuresEnd;
        this.costLimit = costLimit;
        this.open = instance.work.context().newHeap();
        this.now = new int[agents.size()];
        this.next = new int[agents.size()];
    }

    /** Looks for a plan that costs less than a limit, with so much work. Every agent must have a plan when it is alone. */
    static Outcome search(TimedInstance instance, List<Trip> trips, long costLimit, long allowance) {
        List<Phases> agents = instance.placements() > SMALL
                ? List.of()
                : trips.stream()
                        .flatMap(trip -> Phases.of(trip, instance).stream())
                        .toList();
        int closuresEnd = instance.rules.closures().stream()
                .mapToInt(closure -> closure.lastTick() + 1)
                .max()
                .orElse(0);
        double stateCount = agents.stream().mapToDouble(Phases::count).reduce(closuresEnd + 1, (a, b) -> a * b);
        instance.closures.cover(instance.roadmap.size());
        return agents.size() < trips.size() || stateCount >= (double) Long.MAX_VALUE
                ? new Outcome(Optional.empty(), 0)
                : new JointSearch(instance, agents, closuresEnd, costLimit).search(allowance);
    }

    private Outcome search(long allowance) {
        long began = instance.work.spent();
        add(NO_PARENT, 0, 0);
        while (open.size() > 0) {
            long f = (long) open.leastPriority();
            int node = open.removeLeast();
            int tick = unpack(states.get(node), now);
            int g = costs.get(states.get(node));
            if (instance.work.spent() - began >= allowance) {
                return new Outcome(Optional.empty(), f);
            }
            if (g + estimate(now) < f) {
                continue;
            }
            if (countBusy(now) == 0) {
                return new Outcome(Optional.of(routesTo(node)), g);
            }
            instance.work.countExpansion(node);
            chooseMoves(0, node, tick + 1, g);
        }
        return new Outcome(Optional.empty(), Long.MAX_VALUE);
    }

    private void chooseMoves(int agent, int parent, int tick, int g) {
        if (agent == next.length) {
            add(parent, Math.min(tick, closuresEnd), g + countBusy(next));
            return;
        }
        for (Phases.Move move : agents.get(agent).moves(now[agent])) {
            next[agent] = move.next();
            if (agents.get(agent).ticksToFinish(move.next()) < Hold.FOREVER
                    && isOpen(agents.get(agent).get(move.next()), tick)
                    && !collides(agent)) {
                chooseMoves(agent + 1, parent, tick, g);
            }
        }
    }

    /** An agent that has finished needs its node for good. */
    private boolean isOpen(Phases.Phase phase, int tick) {
        Reservations closures = instance.closures;
        return phase.node() == NONE
                || (closures.blocker(phase.node(), tick) == NONE
                        && (phase.entering() == NONE || closures.blocker(phase.entering(), tick) == NONE)
                        && (!phase.isDone()
                                || closures.visitsBegunBy(phase.node(), tick) == closures.visitCount(phase.node())));
    }

    /** Whether an agent's move collides with that of one before it. */
    private boolean collides(int agent) {
        Phases.Phase was = agents.get(agent).get(now[agent]);
        Phases.Phase is = agents.get(agent).get(next[agent]);
        for (int other = 0; other < agent; other++) {
            Phases.Phase otherWas = agents.get(other).get(now[other]);
            Phases.Phase otherIs = agents.get(other).get(next[other]);
            boolean follows = overlap(is, otherWas);
            boolean isFollowed = overlap(otherIs, was);
            if (overlap(is, otherIs) || (instance.rules.following() ? follows && isFollowed : follows || isFollowed)) {
                return true;
            }
        }
        return false;
    }

    private static boolean overlap(Phases.Phase one, Phases.Phase other) {
        return one.holds(other.node()) || one.holds(other.entering());
    }

    private void add(int parent, int tick, int g) {
        instance.work.countSteps(4);
        long state = tick;
        for (int agent = 0; agent < next.length; agent++) {
            state = state * agents.get(agent).count() + next[agent];
        }
        int h = estimate(next);
        if (g + h < costLimit && g < costs.getOrDefault(state, Integer.MAX_VALUE)) {
            instance.work.context().reserve(1, BYTES_PER_NODE);
            costs.put(state, g);
            open.add(states.size(), g + h, h);
            states.add(state);
            parents.add(parent);
        }
    }

    /** Fills in each agent's phase, and returns the tick. */
    private int unpack(long state, int[] phases) {
        long rest = state;
        for (int agent = phases.length - 1; agent >= 0; agent--) {
            phases[agent] = (int) (rest % agents.get(agent).count());
            rest /= agents.get(agent).count();
        }
        return (int) rest;
    }

    private int estimate(int[] phases) {
        int sum = 0;
        for (int agent = 0; agent < phases.length; agent++) {
            sum += agents.get(agent).ticksToFinish(phases[agent]);
        }
        return sum;
    }

    private int countBusy(int[] phases) {
        int busy = 0;
        for (int agent = 0; agent < phases.length; agent++) {
            busy += agents.get(agent).get(phases[agent]).isDone() ? 0 : 1;
        }
        return busy;
    }

    private List<Route> routesTo(int last) {
        Deque<int[]> ticks = new ArrayDeque<>();
        for (int node = last; node != NO_PARENT; node = parents.get(node)) {
            ticks.addFirst(new int[agents.size()]);
            unpack(states.get(node), ticks.getFirst());
        }
        return IntStream.range(0, agents.size())
                .mapToObj(agent -> agents.get(agent)
                        .routeThrough(
                                ticks.stream().mapToInt(phases -> phases[agent]).toArray()))
                .toList();
    }
}
