package dev.mazeway.fleet.improve;

import static dev.mazeway.fleet.model.Instance.NONE;
import static dev.mazeway.fleet.rules.Hold.FOREVER;

import com.carrotsearch.hppc.IntArrayDeque;
import dev.mazeway.fleet.model.Eviction;
import dev.mazeway.fleet.model.Incumbent;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.model.Work;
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
    private final Eviction eviction;
    private final IntArrayDeque unplanned = new IntArrayDeque();

    public PrioritizedPlanning(Instance instance, Work work) {
        this.instance = instance;
        this.work = work;
        reservations = new Reservations(instance.clearance(), work);
        reservations.cover(instance.roadmap().size());
        search = new SafeIntervalSearch(instance, reservations, work);
        paths = new int[instance.agents()][0];
        eviction = new Eviction(instance.agents(), reservations, work);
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
        // The way is free, so another agent must be crossing this one's goal later.
        int goal = instance.goal(agent);
        evict(reservations.visitor(goal, reservations.visitCount(goal) - 1));
    }

    /** Evicts the first visitors of the nodes around the start, and tells whether there were any. */
    private boolean evictAround(int agent) {
        int before = unplanned.size();
        for (int node : eviction.walkFrom(agent, instance.starts()[agent], instance.roadmap()::successors)) {
            if (reservations.visitCount(node) > 0) {
                evict(reservations.visitor(node, 0));
            }
        }
        return unplanned.size() > before;
    }

    /** Evicts agents at rest that shut the goal off, and tells whether there were any. */
    private boolean evictParked(int goal) {
        int[] parked = eviction.parkedBefore(goal, search::couldWaitAt, instance.roadmap()::predecessors);
        Arrays.stream(parked).forEach(this::evict);
        return parked.length > 0;
    }

    private void evict(int agent) {
        eviction.count(agent);
        reservations.remove(paths[agent]);
        unplanned.addFirst(agent);
    }
}
