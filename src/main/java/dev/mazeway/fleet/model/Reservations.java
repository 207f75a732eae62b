package dev.mazeway.fleet.model;

import static dev.mazeway.fleet.model.Instance.NONE;
import static dev.mazeway.fleet.rules.Hold.FOREVER;

import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.search.memory.MemoryScope;
import java.util.Arrays;

/**
 * The visits that planned agents pay to each node, and its closures, in order of time. Safe interval {@code i} of a node is the time
 * between its visits {@code i - 1} and {@code i}, less the clearance. It may be empty.
 */
public final class Reservations {
    // A visit is three ints.
    private static final int FIRST_TICK = 0;
    private static final int LAST_TICK = 1;
    private static final int AGENT = 2;
    private static final int WIDTH = 3;

    private final int clearance;
    private final Work work;
    private final MemoryScope memory;
    private int[][] visits = new int[0][];
    private int[] counts = new int[0];

    public Reservations(int clearance, Work work) {
        this.clearance = clearance;
        this.work = work;
        this.memory = work.context().memory();
    }

    /** Makes room for the nodes below a number. */
    public void cover(int nodes) {
        int before = counts.length;
        if (nodes > before) {
            int length = Math.max(nodes, 2 * before);
            memory.reserve((long) (length - before) * (Integer.BYTES + Roadmap.ARRAY_BYTES));
            counts = Arrays.copyOf(counts, length);
            visits = Arrays.copyOf(visits, length);
            Arrays.fill(visits, before, length, new int[0]);
        }
    }

    /** Adds the visits of a path, which has a node for each tick. */
    public void add(int agent, int[] path, boolean stays) {
        work.countSteps(3L * path.length);
        for (int first = 0, last = 0; last < path.length; last++) {
            boolean arrival = last == path.length - 1;
            if (arrival || path[last + 1] != path[last]) {
                addVisit(path[last], first, arrival && stays ? FOREVER : last, agent);
                first = last + 1;
            }
        }
    }

    public void addVisit(int node, int firstTick, int lastTick, int agent) {
        int end = WIDTH * counts[node];
        if (end == visits[node].length) {
            int added = Math.max(2 * WIDTH, end);
            memory.reserve((long) added * Integer.BYTES);
            visits[node] = Arrays.copyOf(visits[node], end + added);
        }
        int[] list = visits[node];
        int at = WIDTH * visitsBegunBy(node, firstTick);
        System.arraycopy(list, at, list, at + WIDTH, end - at);
        list[at + FIRST_TICK] = firstTick;
        list[at + LAST_TICK] = lastTick;
        list[at + AGENT] = agent;
        counts[node]++;
    }

    public void remove(int[] path) {
        work.countSteps(3L * path.length);
        for (int tick = 0; tick < path.length; tick++) {
            if (tick == 0 || path[tick] != path[tick - 1]) {
                removeVisit(path[tick], tick);
            }
        }
    }

    public void removeVisit(int node, int firstTick) {
        int after = WIDTH * visitsBegunBy(node, firstTick);
        System.arraycopy(visits[node], after, visits[node], after - WIDTH, WIDTH * counts[node] - after);
        counts[node]--;
    }

    public int visitCount(int node) {
        return counts[node];
    }

    /** How many visits begin at or before a tick. That is also the first safe interval that is not over by then. */
    public int visitsBegunBy(int node, int tick) {
        int[] list = visits[node];
        int low = 0;
        int high = counts[node];
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (list[WIDTH * middle + FIRST_TICK] <= tick) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public int visitor(int node, int visit) {
        return visits[node][WIDTH * visit + AGENT];
    }

    public int safeFrom(int node, int interval) {
        return interval == 0 ? 0 : visits[node][WIDTH * (interval - 1) + LAST_TICK] + margin(node, interval - 1);
    }

    public int safeUntil(int node, int interval) {
        return interval == counts[node]
                ? FOREVER
                : visits[node][WIDTH * interval + FIRST_TICK] - margin(node, interval);
    }

    /** A closure needs no clearance. */
    private int margin(int node, int visit) {
        return clearance == 0 || visitor(node, visit) == Hold.CLOSURE ? 1 : 1 + clearance;
    }

    /** The agent that remains on a node for good, or {@code NONE}. */
    public int parkedAt(int node) {
        return blocker(node, FOREVER - 1);
    }

    /** An agent that makes a node unsafe at a tick, or {@code NONE}. */
    public int blocker(int node, int tick) {
        int interval = visitsBegunBy(node, tick);
        if (tick < safeFrom(node, interval)) {
            return visitor(node, interval - 1);
        }
        return tick > safeUntil(node, interval) ? visitor(node, interval) : NONE;
    }

    /** An agent that is in the way of a step or wait that ends at a tick, or {@code NONE}. */
    public int blocker(int from, int to, int tick) {
        int blocker = blocker(to, tick);
        if (blocker != NONE) {
            return blocker;
        }
        int oncoming = blocker(to, tick - 1);
        return oncoming != NONE && oncoming == blocker(from, tick) ? oncoming : NONE;
    }
}
