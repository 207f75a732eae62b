package dev.mazeway.fleet.model;

import static dev.mazeway.fleet.model.Instance.NONE;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.mazeway.search.memory.LongHeap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Chooses whom prioritized planning should plan again when an agent finds no route. It remembers its choices, so that agents do not evict each other for ever. */
public final class Eviction {
    private final Reservations reservations;
    private final Work work;
    private final int[] timesTrapped;
    private final int[] timesEvicted;
    private final LongHeap open;

    public Eviction(int agents, Reservations reservations, Work work) {
        this.reservations = reservations;
        this.work = work;
        this.timesTrapped = work.context().newInts(agents);
        this.timesEvicted = work.context().newInts(agents);
        this.open = work.context().newLongHeap();
    }

    public void count(int evicted) {
        timesEvicted[evicted]++;
    }

    /** For an agent that cannot get away from its start: the nodes of a random walk from there, which is longer each time. Their first visitors are in its way. */
    public int[] walkFrom(int agent, int start, IntFunction<int[]> successors) {
        int[] walk = new int[++timesTrapped[agent]];
        for (int step = 0, node = start; step < walk.length; step++) {
            work.countSteps(1);
            walk[step] = node;
            int[] next = successors.apply(node);
            node = next.length == 0 ? node : next[work.random().nextInt(next.length)];
        }
        return walk;
    }

    /**
     * The parked agents that shut a target off from where the failed search could wait. Dijkstra's algorithm, backward from the target, finds those that have been evicted least.
     */
    public int[] parkedBefore(int target, IntPredicate couldWaitAt, IntFunction<int[]> predecessors) {
        IntIntHashMap towardTarget = new IntIntHashMap();
        towardTarget.put(target, NONE);
        open.clear();
        open.add(target);
        while (!open.isEmpty()) {
            long key = open.removeLeast();
            int node = (int) key;
            work.countExpansion(node);
            if (couldWaitAt.test(node)) {
                return IntStream.iterate(node, on -> on != target, towardTarget::get)
                        .map(reservations::parkedAt)
                        .filter(parked -> parked != NONE)
                        .toArray();
            }
            for (int before : predecessors.apply(node)) {
                if (towardTarget.putIfAbsent(before, node)) {
                    int parked = reservations.parkedAt(before);
                    long cost = (key >> Integer.SIZE) + (parked == NONE ? 0 : 1 + timesEvicted[parked]);
                    open.add((cost << Integer.SIZE) | before);
                }
            }
        }
        return new int[0];
    }
}
