package dev.mazeway.fleet.improve;

import static dev.mazeway.fleet.model.Instance.NONE;
import static dev.mazeway.fleet.rules.Hold.FOREVER;

import dev.mazeway.fleet.model.Distances;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.model.Work;
import dev.mazeway.search.memory.LongHeap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One agent's fastest path around the reserved ones: Phillips and Likhachev, "SIPP: Safe Interval Path Planning for
 * Dynamic Environments" (2011). It is A* over pairs of a node and one of its safe intervals, so waiting adds no states.
 */
final class SafeIntervalSearch {
    // A state is four ints. Those of a node are made together, when the search first meets it.
    private static final int NODE = 0;
    private static final int ARRIVAL = 1;
    private static final int PARENT = 2;
    private static final int EXPANDED = 3;
    private static final int WIDTH = 4;

    // A heap key holds f, the distance that is left and the state. The first two saturate, which costs only quality.
    private static final int STATE_BITS = 28;
    private static final int DISTANCE_BITS = 14;
    private static final int MAX_DISTANCE = (1 << DISTANCE_BITS) - 1;
    private static final int MAX_DELAY = (1 << (Long.SIZE - 1 - STATE_BITS - DISTANCE_BITS)) - 1;

    private final Instance instance;
    private final Reservations reservations;
    private final Work work;
    private final LongHeap open;
    private final int[] firstState;
    private int[] states = new int[0];
    private int stateCount;

    private Distances distances;
    private int earliestFinish;
    private int latestFinish;
    private boolean trapped;

    SafeIntervalSearch(Instance instance, Reservations reservations, Work work) {
        this.instance = instance;
        this.reservations = reservations;
        this.work = work;
        open = work.context().newLongHeap();
        firstState = work.context().newInts(instance.roadmap().size());
        distances = instance.distances()[0];
    }

    /** The fastest path, or null if none has a cost of at most {@code maxCost}. */
    int @Nullable [] find(int agent, long maxCost) {
        int start = instance.starts()[agent];
        int goal = instance.goal(agent);
        distances = instance.distances()[agent];
        earliestFinish = earliestFinish(goal, distances.at(start));
        latestFinish = (int) Math.min(maxCost, FOREVER - 1);
        trapped = true;
        stateCount = 0;
        open.clear();
        if (earliestFinish <= latestFinish && reservations.safeUntil(start, 0) >= 0) {
            reach(start, 0, 0, NONE);
        }
        while (!open.isEmpty()) {
            int state = (int) (open.removeLeast() & ((1 << STATE_BITS) - 1));
            if (get(state, EXPANDED) == 0) {
                states[WIDTH * state + EXPANDED] = 1;
                int node = get(state, NODE);
                int interval = state - firstState[node];
                work.countExpansion(node);
                if (node == goal && (!instance.stay() || interval == reservations.visitCount(node))) {
                    return pathTo(state);
                }
                expand(state, node, interval);
            }
        }
        return null;
    }

    /** Whether the last search reached no node at which the agent could have waited for good. */
    boolean wasTrapped() {
        return trapped;
    }

    /** Whether the last search reached a node's last safe interval. The reservations must not have changed since. */
    boolean couldWaitAt(int node) {
        return hasStates(node) && get(firstState[node] + reservations.visitCount(node), ARRIVAL) < FOREVER;
    }

    /** The first tick at which the goal is free for the agent, which often says more than the distance does. */
    private int earliestFinish(int goal, int distance) {
        int interval = instance.stay() ? reservations.visitCount(goal) : reservations.visitsBegunBy(goal, distance);
        while (interval < reservations.visitCount(goal)
                && Math.max(distance, reservations.safeFrom(goal, interval)) > reservations.safeUntil(goal, interval)) {
            interval++;
        }
        return Math.max(distance, reservations.safeFrom(goal, interval));
    }

    private void expand(int state, int node, int interval) {
        int soonest = get(state, ARRIVAL) + 1;
        int safeUntil = reservations.safeUntil(node, interval);
        trapped &= safeUntil != FOREVER;
        int[] successors = instance.roadmap().successors(node);
        // Beginning at a random edge varies the choice among equally fast paths.
        int edge = (int) (((work.random().nextInt() >>> 1) * (long) successors.length) >>> (Integer.SIZE - 1));
        for (int left = successors.length; left > 0; left--) {
            edge = edge + 1 == successors.length ? 0 : edge + 1;
            int next = successors[edge];
            int latest = Math.min(safeUntil + 1, latestFinish - distances.at(next));
            if (soonest > latest) {
                continue;
            }
            for (int i = reservations.visitsBegunBy(next, soonest); i <= reservations.visitCount(next); i++) {
                int safeFrom = reservations.safeFrom(next, i);
                int arrival = Math.max(soonest, safeFrom);
                if (arrival > latest) {
                    break;
                }
                boolean swaps = arrival == safeFrom
                        && arrival == safeUntil + 1
                        && reservations.visitor(next, i - 1) == reservations.visitor(node, interval);
                if (!swaps && arrival <= reservations.safeUntil(next, i)) {
                    reach(next, i, arrival, state);
                }
            }
        }
    }

    private void reach(int node, int interval, int arrival, int parent) {
        int state = firstStateOf(node) + interval;
        if (arrival < get(state, ARRIVAL)) {
            states[WIDTH * state + ARRIVAL] = arrival;
            states[WIDTH * state + PARENT] = parent;
            states[WIDTH * state + EXPANDED] = 0;
            int distance = distances.at(node);
            long delay = Math.min(MAX_DELAY, Math.max(0, arrival + distance - earliestFinish));
            open.add((((delay << DISTANCE_BITS) | Math.min(distance, MAX_DISTANCE)) << STATE_BITS) | state);
        }
    }

    /** An entry from an earlier search points past the end or at another node's state, so none needs clearing. */
    private boolean hasStates(int node) {
        return firstState[node] < stateCount && get(firstState[node], NODE) == node;
    }

    private int firstStateOf(int node) {
        if (hasStates(node)) {
            return firstState[node];
        }
        int first = stateCount;
        firstState[node] = first;
        stateCount += reservations.visitCount(node) + 1;
        if (WIDTH * stateCount > states.length) {
            work.context().reserve(2L * WIDTH * stateCount - states.length, Integer.BYTES);
            states = Arrays.copyOf(states, 2 * WIDTH * stateCount);
        }
        for (int state = first; state < stateCount; state++) {
            states[WIDTH * state + NODE] = node;
            states[WIDTH * state + ARRIVAL] = FOREVER;
        }
        return first;
    }

    private int get(int state, int field) {
        return states[WIDTH * state + field];
    }

    private int[] pathTo(int last) {
        int[] path = new int[get(last, ARRIVAL) + 1];
        int end = path.length;
        for (int state = last; state != NONE; state = get(state, PARENT)) {
            Arrays.fill(path, get(state, ARRIVAL), end, get(state, NODE));
            end = get(state, ARRIVAL);
        }
        return path;
    }
}
