package dev.mazeway.fleet.timed;

import com.carrotsearch.hppc.IntArrayDeque;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.mazeway.fleet.model.Eviction;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.graph.NodeSet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Prioritized planning for trips with stops. Each agent is planned around those before it. The shortest trip goes first, since an agent that is planned late must wait until all others
 * have crossed its goal. An agent without a route evicts those in its way, which are then planned again. That need not end, so the work is limited.
 */
final class TimedPrioritizedPlanning {
    /** A search that cannot succeed may have very many states, so it is given up after this many for each tick of the trip. */
    private static final int EXPANSIONS_PER_TICK = 200;

    private static final int MIN_EXPANSIONS = 20_000;
    private static final int FAILURES_BEFORE_DETOURS = 8;

    private final TimedInstance instance;
    private final List<Trip> trips;
    private final Timetable timetable;
    private final Eviction eviction;
    private final int[] failures;
    private final int[] lastEvictor;
    private final IntArrayDeque unplanned = new IntArrayDeque();

    TimedPrioritizedPlanning(TimedInstance instance, List<Trip> trips) {
        this.instance = instance;
        this.trips = trips;
        this.timetable = new Timetable(instance);
        this.eviction = new Eviction(trips.size(), timetable.reservations, instance.work);
        this.lastEvictor = instance.work.context().newIntsOf(trips.size(), Instance.NONE);
        this.failures = instance.work.context().newInts(trips.size());
        // An idle agent can go anywhere, so it gives way to all others.
        long[] lengths = trips.stream()
                .mapToLong(trip -> trip.isIdle() ? Long.MAX_VALUE : trip.leastTicks())
                .toArray();
        unplanned.addLast(
                IndirectSort.mergesort(0, lengths.length, (one, other) -> Long.compare(lengths[one], lengths[other])));
        IntStream.range(0, trips.size()).forEach(timetable::unplan);
    }

    /** The expansions after which the search for a trip's route is given up. */
    static long maxExpansions(Trip trip) {
        return MIN_EXPANSIONS + EXPANSIONS_PER_TICK * trip.leastTicks();
    }

    /** Enough work to plan each of some trips several times. */
    static long firstAllowance(List<Trip> trips) {
        return 100_000
                + trips.stream()
                        .mapToLong(trip -> 1_000 + 100 * trip.leastTicks())
                        .sum();
    }

    Optional<List<Route>> plan(long allowance) {
        long limit = instance.work.spent() + allowance;
        while (!unplanned.isEmpty()) {
            if (instance.work.spent() >= limit) {
                return Optional.empty();
            }
            int agent = unplanned.removeFirst();
            Trip trip = failures[agent] >= FAILURES_BEFORE_DETOURS
                            && instance.work.random().nextBoolean()
                    ? withDetour(agent)
                    : trips.get(agent);
            if (!timetable.plan(agent, trip, Hold.FOREVER, maxExpansions(trip) * (1 + failures[agent]))) {
                failures[agent]++;
                if (instance.search.progress().nodes().isEmpty()) {
                    timetable.holdLonger(agent);
                }
                evict(inTheWayOf(agent, trip), agent);
            }
        }
        return Optional.of(timetable.routes());
    }

    /** Agents that must change their order in a dead end cannot both go straight, whichever is planned first. So one steps aside at a random node, and waits there. */
    private Trip withDetour(int agent) {
        Trip trip = trips.get(agent);
        SplittableRandom random = instance.work.random();
        int leg = random.nextInt(trip.legs().size());
        int from = leg == 0 ? trip.start() : anyOf(trip.legs().get(leg - 1).targets());
        int[] walk = eviction.walkFrom(agent, from, node -> nodesOf(instance.roadmap.stepsFrom(node)));
        Trip.Leg aside = instance.sharedLeg(new NodeSet(instance.roadmap.toGraph(walk[walk.length - 1])));
        int dwell = random.nextInt(1 + walk.length * (1 + instance.rules.turnTicks()));
        return trip.withDetour(leg, new Trip.Leg(aside.targets(), aside.times(), dwell, true));
    }

    private void evict(int[] inTheWay, int agent) {
        // Evicting its own evictor would often only restore the plan that failed before.
        boolean sparesEvictor = inTheWay.length > 1 && instance.work.random().nextInt(4) > 0;
        int[] others = Arrays.stream(inTheWay)
                .filter(other -> !sparesEvictor || other != lastEvictor[agent])
                .toArray();

        for (int other : others) {
            eviction.count(other);
            lastEvictor[other] = agent;
            timetable.unplan(other);
            unplanned.addFirst(other);
        }
        // Without anyone to evict, the agent is shut in by those that have no routes yet.
        if (others.length == 0) {
            unplanned.addLast(agent);
        } else {
            unplanned.addFirst(agent);
        }
    }

    /** Those parked on a target, or else those that shut the agent in or shut it off from a target, or else the first that it would meet. */
    private int[] inTheWayOf(int agent, Trip trip) {
        int[] others = parkedOnTargets(trip);
        if (others.length == 0) {
            IntervalSearch.Progress progress = instance.search.progress();
            int[] targets = trip.legs().get(progress.leg()).targets();
            others = progress.nodes().isEmpty() || targets.length == 0
                    ? firstVisitors(
                            eviction.walkFrom(agent, trip.start(), node -> nodesOf(instance.roadmap.stepsFrom(node))))
                    : eviction.parkedBefore(
                            anyOf(targets),
                            progress.nodes()::contains,
                            node -> nodesOf(instance.roadmap.stepsInto(node)));
        }
        return others.length > 0
                ? others
                : instance.alone(trip).stream()
                        .flatMapToInt(wanted -> Arrays.stream(timetable.metBy(agent, wanted, 1)))
                        .limit(1)
                        .toArray();
    }

    private int[] parkedOnTargets(Trip trip) {
        return trip.legs().stream()
                .map(leg -> Arrays.stream(leg.targets())
                        .map(timetable.reservations::parkedAt)
                        .toArray())
                .filter(parked -> parked.length > 0 && Arrays.stream(parked).allMatch(timetable::isPlanned))
                .mapToInt(this::anyOf)
                .distinct()
                .toArray();
    }

    private int[] firstVisitors(int[] nodes) {
        Reservations visits = timetable.reservations;
        return Arrays.stream(nodes)
                .flatMap(node -> IntStream.range(0, visits.visitCount(node))
                        .map(visit -> visits.visitor(node, visit))
                        .filter(timetable::isPlanned)
                        .limit(1))
                .distinct()
                .toArray();
    }

    private int[] nodesOf(LazyRoadmap.Step[] steps) {
        timetable.reservations.cover(instance.roadmap.size());
        return Arrays.stream(steps).mapToInt(LazyRoadmap.Step::node).toArray();
    }

    private int anyOf(int[] values) {
        return values[instance.work.random().nextInt(values.length)];
    }
}
