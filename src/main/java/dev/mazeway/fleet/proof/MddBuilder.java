package dev.mazeway.fleet.proof;

import static dev.mazeway.fleet.model.Instance.NONE;
import static dev.mazeway.fleet.rules.Hold.FOREVER;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Work;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds the {@link Mdd} of an agent under constraints, by a sweep forward in time and one back, and caches it. */
final class MddBuilder {
    private static final long CACHE_BYTES = 8 << 20;

    private record Key(ConstraintSet constraints, int cost) {}

    private final Instance instance;
    private final Work work;
    private final ProofLimit limit;
    private final Map<Key, Mdd> cache = new HashMap<>();
    private long cachedBytes;
    private long chargedBytes;

    /** For each node, the tick from which the agent must keep off it. */
    private final int[] bannedFrom;

    /** For each node, its place in the level that is being made or read, or {@code NONE}. */
    private final int[] place;

    /** The constraints of the diagram that is being built. */
    private final List<Constraint> constraints = new ArrayList<>();

    /** Those of them that are on the steps into one level. */
    private final List<Constraint> bannedSteps = new ArrayList<>();

    MddBuilder(Instance instance, Work work, ProofLimit limit) {
        this.instance = instance;
        this.work = work;
        this.limit = limit;
        bannedFrom = work.context().newIntsOf(instance.roadmap().size(), FOREVER);
        place = work.context().newIntsOf(instance.roadmap().size(), NONE);
    }

    /** The paths that obey the constraints and arrive for good at exactly this tick. */
    Mdd paths(ConstraintSet set, int cost) {
        Key key = new Key(set, cost);
        Mdd mdd = cache.get(key);
        if (mdd == null) {
            if (cachedBytes > CACHE_BYTES) {
                cache.clear();
                cachedBytes = 0;
            }
            mdd = build(set, cost);
            cachedBytes += mdd.bytes();
            cache.put(key, mdd);
        }
        return mdd;
    }

    private Mdd build(ConstraintSet set, int cost) {
        constraints.clear();
        for (ConstraintSet link = set; link != null && link.last != null; link = link.rest) {
            constraints.add(link.last);
        }
        work.countSteps(16 + (long) constraints.size() * cost / 2);
        if (constraints.stream().anyMatch(constraint -> rulesOutArrival(constraint, cost))) {
            return Mdd.EMPTY;
        }
        for (Constraint constraint : constraints) {
            if (constraint.kind() == Constraint.Kind.VERTEX_ONWARD) {
                bannedFrom[constraint.node()] = Math.min(bannedFrom[constraint.node()], constraint.tick());
            }
        }
        List<int[]> levels = sweepForward(set.agent, cost);
        constraints.forEach(constraint -> bannedFrom[constraint.node()] = FOREVER);
        return levels.size() <= cost ? Mdd.EMPTY : sweepBack(levels);
    }

    private boolean rulesOutArrival(Constraint constraint, int cost) {
        return switch (constraint.kind()) {
            case EARLY_ARRIVAL -> cost <= constraint.tick();
            case VERTEX ->
                constraint.tick() == 0
                        || (instance.stay()
                                && constraint.tick() >= cost
                                && instance.isGoal(constraint.agent(), constraint.node()));
            case EDGE, VERTEX_ONWARD -> false;
        };
    }

    /** The nodes that the agent can be at in each tick without being late. It stops at the first level that is empty. */
    private List<int[]> sweepForward(int agent, int cost) {
        List<int[]> levels = new ArrayList<>();
        IntArrayList level = IntArrayList.from(instance.starts()[agent]);
        long states = 0;
        for (int tick = 1; !level.isEmpty(); tick++) {
            // An agent that is on its goal one tick early, or at any tick if it leaves, has a lower cost.
            if (tick == cost || (tick < cost && !instance.stay())) {
                level.removeAll((int node) -> instance.isGoal(agent, node));
            }
            int[] before = level.toArray();
            levels.add(before);
            states += before.length;
            chargeFor(states);
            level.clear();
            selectBannedSteps(tick);
            for (int from : before) {
                int[] successors = instance.roadmap().successors(from);
                for (int i = -1; i < successors.length; i++) {
                    int to = i < 0 ? from : successors[i];
                    if (place[to] == NONE && instance.distance(agent, to) <= cost - tick && allows(from, to, tick)) {
                        place[to] = level.size();
                        level.add(to);
                    }
                }
            }
            for (int i = 0; i < level.size(); i++) {
                place[level.get(i)] = NONE;
            }
            work.countSteps(4 + 4L * before.length);
        }
        return levels;
    }

    /** Charges for the cache and for a diagram of so many states, as far as they exceed their greatest size so far. */
    private void chargeFor(long states) {
        long bytes = cachedBytes + 64 * states;
        if (bytes > chargedBytes) {
            limit.reserve(bytes - chargedBytes);
            chargedBytes = bytes;
        }
        limit.check();
    }

    private void selectBannedSteps(int tick) {
        bannedSteps.clear();
        for (Constraint constraint : constraints) {
            boolean atOneTick =
                    constraint.kind() == Constraint.Kind.VERTEX || constraint.kind() == Constraint.Kind.EDGE;
            if (constraint.tick() == tick && atOneTick) {
                bannedSteps.add(constraint);
            }
        }
    }

    private boolean allows(int from, int to, int tick) {
        for (int i = 0; i < bannedSteps.size(); i++) {
            Constraint banned = bannedSteps.get(i);
            if (banned.node() == to && (banned.from() == NONE || banned.from() == from)) {
                return false;
            }
        }
        return tick < bannedFrom[to];
    }

    /** Keeps the states from which the goal is reached. */
    private Mdd sweepBack(List<int[]> levels) {
        int cost = levels.size() - 1;
        IntArrayList nodes = IntArrayList.from(levels.get(cost));
        IntArrayList firstEdge = IntArrayList.from(0, 0);
        IntArrayList edges = new IntArrayList();
        int[] levelEnd = new int[cost + 1];
        levelEnd[cost] = 1;
        for (int tick = cost - 1, laterStart = 0; tick >= 0; laterStart = levelEnd[tick + 1], tick--) {
            for (int state = laterStart; state < levelEnd[tick + 1]; state++) {
                place[nodes.get(state)] = state;
            }
            selectBannedSteps(tick + 1);
            for (int from : levels.get(tick)) {
                int before = edges.size();
                int[] successors = instance.roadmap().successors(from);
                for (int i = -1; i < successors.length; i++) {
                    int to = i < 0 ? from : successors[i];
                    if (place[to] != NONE && allows(from, to, tick + 1)) {
                        edges.add(place[to]);
                    }
                }
                if (edges.size() > before) {
                    nodes.add(from);
                    firstEdge.add(edges.size());
                }
            }
            for (int state = laterStart; state < levelEnd[tick + 1]; state++) {
                place[nodes.get(state)] = NONE;
            }
            levelEnd[tick] = nodes.size();
            work.countSteps(4 + 4L * levels.get(tick).length);
        }
        return new Mdd(nodes.toArray(), levelEnd, firstEdge.toArray(), edges.toArray());
    }
}
