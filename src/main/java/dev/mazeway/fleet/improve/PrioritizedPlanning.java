package dev.mazeway.fleet.improve;

import static dev.mazeway.fleet.model.Instance.NONE;
import static dev.mazeway.fleet.rules.Hold.FOREVER;

import com.carrotsearch.hppc.IntArrayDeque;
import dev.mazeway.fleet.model.Incumbent;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.model.Work;
import dev.mazeway.search.memory.LongHeap;
import java.util.Arrays;

/**
 * Plans agents one by one, each around those before it: Erdmann and Lozano-Pérez, "On Multiple Moving Objects" (1987).
 * Short trips go first, since an agent that is planned late must wait until all others have crossed its goal. An agent
 * without a path evicts those in its way, which are then planned again. That need not end, so the work is limited.
 */
public final class PrioritizedPlanning {
    private final Instance instance;
    private final Work work;
    private final Reservations reservations;
    private final SafeIntervalSearch search;
    private final int[][] paths;
    private final int[] timesTrapped;
    private final int[] timesEvicted;
    private final LongHeap open;
    private final int[] towardGoal;
    private final IntArrayDeque unplanned = new IntArrayDeque();

    public PrioritizedPlanning(Instance instance, Work work) {
        this.instance = instance;
        this.work = work;
        reservations = new Reservations(instance.clearance(), work);
        reservations.cover(instance.roadmap().size());
        search = new SafeIntervalSearch(instance, reservations, work);
        paths = new int[instance.agents()][0];
        timesTrapped = work.context().newInts(instance.agents());
        timesEvicted = work.context().newInts(instance.agents());
        open = work.context().newLongHeap();
        towardGoal = work.context().newInts(instance.roadmap().size());
        unplanned.addLast(instance.agentsByTripLength());
    }

    /** Offers a plan if it finds one with so much work. */
    public void plan(Incumbent best, long allowance) {
        long limit = work.spent() + allowance;
        while (!unplanned.isEmpty()) {
            if (work.spent() >= limit) {
                return;
            }
            int agent = unplanned.removeFirst();
            int[] path = search.find(agent, FOREVER);
            if (path == null) {
                evictFor(agent);
                unplanned.addFirst(agent);
            } else {
                work.context().reserve(Math.max(0, path.length - paths[agent].length), Integer.BYTES);
                paths[agent] = path;
                reservations.add(agent, path, instance.stay());
            }
        }
        best.offer(paths);
    }

    private void evictFor(int agent) {
        if (search.wasTrapped() ? evictAround(agent) : evictParked(instance.goal(agent))) {
            return;
        }
        int[] wanted = instance.shortestPath(agent, instance.starts()[agent], work);
        for (int tick = 0; tick < wanted.length; tick++) {
            int blocker = tick == 0
                    ? reservations.blocker(wanted[0], 0)
                    : reservations.blocker(wanted[tick - 1], wanted[tick], tick);
            if (blocker != NONE) {
                evict(blocker);
                return;
            }
        }
        // The way is free, so the agent is run over on its goal.
        int goal = instance.goal(agent);
        evict(reservations.visitor(goal, reservations.visitCount(goal) - 1));
    }

    /**
     * Evicts the first visitors of nodes on a random walk from the start, and tells whether there were any. The walk is
     * longer each time, since two agents could otherwise evict each other for ever.
     */
    private boolean evictAround(int agent) {
        int before = unplanned.size();
        int node = instance.starts()[agent];
        for (int steps = ++timesTrapped[agent]; steps > 0; steps--) {
            work.countSteps(1);
            if (reservations.visitCount(node) > 0) {
                evict(reservations.visitor(node, 0));
            }
            int[] successors = instance.roadmap().successors(node);
            node = successors.length == 0 ? node : successors[work.random().nextInt(successors.length)];
        }
        return unplanned.size() > before;
    }

    /**
     * Evicts agents at rest that shut the goal off from where the failed search could wait, and tells whether there were
     * any. Dijkstra's algorithm, backward from the goal, finds those that have been evicted least, which breaks cycles.
     */
    private boolean evictParked(int goal) {
        Arrays.fill(towardGoal, NONE);
        work.countSteps(towardGoal.length / 8);
        towardGoal[goal] = goal;
        open.clear();
        open.add(goal);
        while (!open.isEmpty()) {
            long key = open.removeLeast();
            int node = (int) key;
            work.countExpansion(node);
            if (search.couldWaitAt(node)) {
                return evictParkedBetween(node, goal);
            }
            for (int before : instance.roadmap().predecessors(node)) {
                if (towardGoal[before] == NONE) {
                    towardGoal[before] = node;
                    int parked = reservations.parkedAt(before);
                    long cost = (key >> Integer.SIZE) + (parked == NONE ? 0 : 1 + timesEvicted[parked]);
                    open.add((cost << Integer.SIZE) | before);
                }
            }
        }
        return false;
    }

    private boolean evictParkedBetween(int from, int goal) {
        int before = unplanned.size();
        for (int node = from; node != goal; node = towardGoal[node]) {
            if (reservations.parkedAt(node) != NONE) {
                evict(reservations.parkedAt(node));
            }
        }
        return unplanned.size() > before;
    }

    private void evict(int agent) {
        timesEvicted[agent]++;
        reservations.remove(paths[agent]);
        unplanned.addFirst(agent);
    }
}
