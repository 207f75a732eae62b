package dev.mazeway.fleet.timed;

import com.carrotsearch.hppc.IntArrayDeque;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Route;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Prioritized planning for trips with stops. Each agent is planned around those before it. The shortest trip goes first, since an agent that is planned late must wait until all others
 * have crossed its goal. An agent without a route evicts those in its way, which are then planned again. That need not end, so the work is limited.
 */
final class PlanningInTurn {
    /** A search that cannot succeed may have very many states, so it is given up after this many for each tick of the trip. */
    private static final int EXPANSIONS_PER_TICK = 200;

    private static final int MIN_EXPANSIONS = 20_000;

    private final TimedInstance instance;
    private final List<Trip> trips;
    private final Timetable timetable;
    private final int[] failures;
    private final IntArrayDeque unplanned = new IntArrayDeque();

    PlanningInTurn(TimedInstance instance, List<Trip> trips) {
        this.instance = instance;
        this.trips = trips;
        this.timetable = new Timetable(instance);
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
    static long patience(Trip trip) {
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
            Trip trip = trips.get(agent);
            if (!timetable.plan(agent, trip, Hold.FOREVER, patience(trip) * (1 + failures[agent]))) {
                failures[agent]++;
                evict(inTheWayOf(agent), agent);
            }
        }
        return Optional.of(timetable.routes());
    }

    private void evict(int[] others, int agent) {
        instance.work.shuffle(others);
        for (int other : others) {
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

    /** The first of these groups that is not empty: those parked on its targets, those parked on its way, and the first that it would meet. */
    private int[] inTheWayOf(int agent) {
        boolean wasTrapped = instance.search.wasTrapped();
        Trip trip = trips.get(agent);
        int[] onTargets = timetable.parkedOn(trip.legs().stream()
                .map(Trip.Leg::targets)
                .filter(targets ->
                        targets.length > 0 && timetable.parkedOn(Arrays.stream(targets)).length == targets.length)
                .mapToInt(targets -> targets[instance.work.random().nextInt(targets.length)]));
        Optional<Route> wanted = onTargets.length > 0 ? Optional.empty() : instance.alone(trip);
        if (wanted.isEmpty()) {
            return onTargets;
        }
        int[] onWay = wasTrapped
                ? new int[0]
                : timetable.parkedOn(Arrays.stream(wanted.get().nodes()).map(instance.roadmap::fromGraph));
        // Evicting more after each failure keeps two agents from evicting each other for ever.
        return onWay.length > 0
                ? onWay
                : Arrays.stream(timetable.metBy(agent, wanted.get(), 1))
                        .limit(failures[agent])
                        .toArray();
    }
}
