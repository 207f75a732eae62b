package dev.mazeway.fleet.improve;

import static dev.mazeway.fleet.model.Instance.NONE;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.model.Work;
import java.util.SplittableRandom;

/** Chooses groups of agents that may do better if they are planned again together, in the order to plan them. */
final class Neighbourhoods {
    enum Kind {
        /** A delayed agent, and then those that cross its goal late or block its shortest paths. */
        BLOCKERS,
        /** A delayed agent and those that it passes closely, in random order. */
        NEARBY,
        /** Any agents, in random order. */
        RANDOM
    }

    private static final int MAX_WALKS = 4;

    private final Instance instance;
    private final Reservations reservations;
    private final int[][] paths;
    private final Work work;
    private final SplittableRandom random;
    private final IntArrayList group = new IntArrayList();
    private int size;

    /** Reads the reservations and the paths as their owner changes them. */
    Neighbourhoods(Instance instance, Reservations reservations, int[][] paths, Work work) {
        this.instance = instance;
        this.reservations = reservations;
        this.paths = paths;
        this.work = work;
        this.random = work.random();
    }

    /** At least one agent, and at most {@code maxSize}. */
    int[] choose(Kind kind, int maxSize) {
        group.clear();
        size = maxSize;
        add(delayedAgent());
        switch (kind) {
            case BLOCKERS -> addBlockers();
            case NEARBY -> addNearby();
            case RANDOM -> random.ints(size - 1, 0, paths.length).forEachOrdered(this::add);
        }
        int[] agents = group.toArray();
        work.countSteps(16L * size);
        if (kind != Kind.BLOCKERS) {
            work.shuffle(agents);
        }
        return agents;
    }

    /** The more delayed of two agents, with more draws while neither is delayed at all. */
    private int delayedAgent() {
        int best = random.nextInt(paths.length);
        for (int draws = 1; draws < 2 || (delay(best) == 0 && draws < 32); draws++) {
            int other = random.nextInt(paths.length);
            best = delay(other) > delay(best) ? other : best;
        }
        return best;
    }

    private int delay(int agent) {
        return paths[agent].length - 1 - instance.tripLength(agent);
    }

    private void addBlockers() {
        for (int walk = 0; walk < MAX_WALKS && group.size() < size; walk++) {
            int agent = group.get(walk == 0 ? 0 : random.nextInt(group.size()));
            addLateVisitors(agent);
            int[] path = paths[agent];
            int tick = random.nextBoolean() ? 0 : random.nextInt(path.length);
            int[] wanted = instance.shortestPath(agent, path[tick], work);
            for (int step = 1; step < wanted.length && group.size() < size; step++) {
                work.countSteps(3);
                add(reservations.blocker(wanted[step - 1], wanted[step], tick + step));
            }
        }
    }

    /** Adds the last agents to cross this one's goal, as it cannot arrive for good before they have passed. */
    private void addLateVisitors(int agent) {
        int arrival = paths[agent].length - 1;
        int goal = paths[agent][arrival];
        int wanted = 1 + random.nextInt(size);
        int visit = reservations.visitsBegunBy(goal, arrival) - 2;
        for (; visit >= 0 && wanted > 0; visit--, wanted--) {
            if (reservations.safeFrom(goal, visit + 1) > instance.tripLength(agent)) {
                add(reservations.visitor(goal, visit));
            }
        }
    }

    /** Walks at random from a place where the first agent loses time, and adds who is there at about that tick. */
    private void addNearby() {
        int agent = group.get(0);
        int[] path = paths[agent];
        int tick = random.nextInt(path.length);
        while (tick + 1 < path.length
                && instance.distance(agent, path[tick + 1]) < instance.distance(agent, path[tick])) {
            tick++;
        }
        int node = path[tick];
        for (int step = 0; step < 4 * size && group.size() < size; step++) {
            int visit = reservations.visitsBegunBy(node, tick) - random.nextInt(2);
            if (visit >= 0 && visit < reservations.visitCount(node)) {
                add(reservations.visitor(node, visit));
            }
            int[] successors = instance.roadmap().successors(node);
            node = successors.length == 0 ? path[tick] : successors[random.nextInt(successors.length)];
        }
    }

    private void add(int agent) {
        if (agent != NONE && group.size() < size && !group.contains(agent)) {
            group.add(agent);
        }
    }
}
