package dev.mazeway.fleet.timed;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.model.Work;
import dev.mazeway.fleet.rules.Headings;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.search.memory.MemoryScope;
import dev.mazeway.search.memory.NodeHeap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One agent's route around the reserved ones, by safe interval path planning (Phillips and Likhachev 2011). A state is a node, one of its safe intervals, a heading and the number of stops served.
 * Among routes that are equally quick it prefers the one that turns least.
 *
 * <p>A* over a whole trip would be slow, because its heuristic misses the turns at stops and every wait. So the states are ordered by their leg first, and by f only within a leg.
 */
final class IntervalSearch {
    private static final int BYTES_PER_ARRIVAL = 96;

    /** A tie-breaker has the right angles above the ticks that are left. Both saturate, which costs only quality. */
    private static final int TICKS_LEFT_BITS = 12;

    private static final int MAX_ANGLES = (1 << (Integer.SIZE - 1 - TICKS_LEFT_BITS)) - 1;
    private static final int UNKNOWN = -1;

    private final LazyRoadmap roadmap;
    private final Rules rules;
    private final Work work;
    private final MemoryScope memory;
    private final NodeHeap open;
    private final IntHashSet couldWaitAt = new IntHashSet();
    private long chargedBytes;
    private int lastLegWithWait;

    IntervalSearch(LazyRoadmap roadmap, Rules rules, Work work) {
        this.roadmap = roadmap;
        this.rules = rules;
        this.work = work;
        this.memory = work.context().memory();
        this.open = new NodeHeap(memory.newUnpooledArray());
    }

    /** The quickest route. It finishes each leg before the next, and so keeps every arrival at a stop that could matter. */
    Optional<Route> quickest(Trip trip, Reservations reservations) {
        return new Run(trip, reservations, Hold.FOREVER, true).search(Long.MAX_VALUE);
    }

    /** A good route of at most so many ticks. It goes on from its first arrival at each stop, and returns to an earlier leg only if it must. */
    Optional<Route> good(Trip trip, Reservations reservations, long maxTicks, long maxExpansions) {
        return new Run(trip, reservations, maxTicks, false).search(maxExpansions);
    }

    /**
     * How far a search came.
     *
     * @param leg the last one on which the agent could have waited for good
     * @param nodes those at which it could; none if it was trapped
     */
    record Progress(int leg, IntHashSet nodes) {}

    /** That of the last search, until the next begins. */
    Progress progress() {
        return new Progress(lastLegWithWait, couldWaitAt);
    }

    /** The memory of one search is used again by the next. */
    private void charge(long bytes) {
        if (bytes > chargedBytes) {
            memory.reserve(bytes - chargedBytes);
            chargedBytes = bytes;
        }
    }

    private final class Run {
        private final Trip trip;
        private final Reservations reservations;
        private final TimeWindows windows;
        private final boolean isExact;
        private final List<Arrival> arrivals = new ArrayList<>();

        /** For each place, the index of its newest arrival. Each arrival then gives the index of the one before it there. */
        private final LongIntHashMap newestAt = new LongIntHashMap();

        private final IntArrayList previousAt = new IntArrayList();
        private final BitSet dominated = new BitSet();

        /** For each leg, a tick before which it cannot end. An agent that must wait anyway heads straight for its target. */
        private final int[] earliest;

        /** For each leg, the f beyond which no arrival can be better than those at its stop so far. */
        private final int[] lastUsefulF;

        /** For each target of each leg, the first tick after its last closure at which it was served. */
        private final Map<Integer, IntIntHashMap> servedAt = new HashMap<>();

        Run(Trip trip, Reservations reservations, long maxTicks, boolean isExact) {
            reservations.cover(roadmap.size());
            this.trip = trip;
            this.reservations = reservations;
            this.windows = new TimeWindows(trip, reservations, rules, maxTicks);
            this.isExact = isExact;
            this.earliest = new int[trip.legs().size()];
            this.lastUsefulF = new int[trip.legs().size()];
            Arrays.fill(earliest, UNKNOWN);
            Arrays.fill(lastUsefulF, Hold.FOREVER);
            work.countSteps(8L * trip.legs().size());
        }

        Optional<Route> search(long maxExpansions) {
            open.clear();
            couldWaitAt.clear();
            lastLegWithWait = 0;
            if (reservations.safeUntil(trip.start(), 0) >= 0) {
                add(new Arrival(trip.start(), 0, trip.heading(), 0, 0, 0, null, null));
            }
            for (long expansions = 0; open.size() > 0 && expansions < maxExpansions; expansions++) {
                long f = (long) open.leastPriority() % Hold.FOREVER;
                int index = open.removeLeast();
                Arrival here = arrivals.get(index);
                if (f > lastUsefulF[here.served()] || dominated.get(index)) {
                    continue;
                }
                work.countExpansion(here.node());
                int safeUntil = reservations.safeUntil(here.node(), here.interval());
                if (safeUntil == Hold.FOREVER && here.served() >= lastLegWithWait) {
                    noteWait(here);
                }
                Trip.Leg leg = trip.legs().get(here.served());
                boolean serves =
                        leg.ticksFrom(here.node()) == 0 && windows.canServe(here.served(), here.tick(), safeUntil);
                if ((serves && here.served() == trip.stops()) || leavesDuringDetour(here)) {
                    charge((long) BYTES_PER_ARRIVAL * arrivals.size() + (long) Route.BYTES_PER_TICK * here.tick());
                    return Optional.of(here.toRoute(trip, roadmap, rules));
                }
                if (serves) {
                    serve(here, leg, safeUntil);
                }
                move(here, leg, safeUntil);
            }
            return Optional.empty();
        }

        /** An agent that leaves does so as soon as it is on its goal with its stops served. */
        private boolean leavesDuringDetour(Arrival here) {
            return here.served() == trip.stops() - 1
                    && trip.legs().get(here.served()).isDetour()
                    && !rules.stays(!trip.isIdle())
                    && trip.legs().get(trip.stops()).ticksFrom(here.node()) == 0;
        }

        private void noteWait(Arrival here) {
            if (here.served() > lastLegWithWait) {
                couldWaitAt.clear();
                lastLegWithWait = here.served();
            }
            couldWaitAt.add(here.node());
        }

        private void serve(Arrival here, Trip.Leg leg, int safeUntil) {
            add(new Arrival(
                    here.node(),
                    here.interval(),
                    here.heading(),
                    here.served() + 1,
                    here.tick() + leg.dwell(),
                    here.angles(),
                    here,
                    null));
            if (isExact && safeUntil == Hold.FOREVER) {
                IntIntHashMap ticks = servedAt.computeIfAbsent(here.served(), unused -> new IntIntHashMap());
                if (ticks.putIfAbsent(here.node(), here.tick()) && ticks.size() == leg.targets().length) {
                    // A later arrival could gain only a better heading, and turning around takes no longer than this.
                    lastUsefulF[here.served()] =
                            Arrays.stream(ticks.values().toArray()).max().orElseThrow()
                                    + Math.max(0, 2 * rules.turnTicks() - 1);
                }
            }
        }

        private void move(Arrival here, Trip.Leg leg, int safeUntil) {
            LazyRoadmap.Step[] steps = roadmap.stepsFrom(here.node());
            reservations.cover(roadmap.size());
            work.countSteps(steps.length);
            for (LazyRoadmap.Step step : steps) {
                int next = step.node();
                int ready = here.tick() + rules.ticksToTurn(here.heading(), step.direction());
                // The agent holds the next node from the tick after its departure, and this one until the tick before
                // its arrival.
                int lastDeparture =
                        Math.min(safeUntil + 1, windows.latest(here.served()) - leg.ticksFrom(next)) - step.ticks();
                for (int interval = reservations.visitsBegunBy(next, ready + 1);
                        interval <= reservations.visitCount(next);
                        interval++) {
                    int departure = Math.max(ready, reservations.safeFrom(next, interval) - 1);
                    if (departure > lastDeparture) {
                        break;
                    }
                    if (departure + step.ticks() <= reservations.safeUntil(next, interval)
                            && !(departure == safeUntil && swaps(here, next, interval))) {
                        add(new Arrival(
                                next,
                                interval,
                                Headings.after(here.heading(), step.direction()),
                                here.served(),
                                departure + step.ticks(),
                                here.angles() + Headings.rightAngles(here.heading(), step.direction()),
                                here,
                                step));
                    }
                }
            }
        }

        /** Whether the agent that takes this node in the next tick comes from the next node. */
        private boolean swaps(Arrival here, int next, int interval) {
            int oncoming = reservations.visitor(here.node(), here.interval());
            return oncoming != Hold.CLOSURE
                    && interval > 0
                    && reservations.visitor(next, interval - 1) == oncoming
                    && reservations.safeFrom(next, interval)
                            == reservations.safeUntil(here.node(), here.interval()) + 1;
        }

        /** Notes an arrival at its place, unless another there dominates it. */
        private boolean enter(Arrival arrival) {
            int newest = newestAt.getOrDefault(arrival.place(), UNKNOWN);
            for (int other = newest; other != UNKNOWN; other = previousAt.get(other)) {
                if (arrivals.get(other).dominates(arrival, rules)) {
                    return false;
                }
                if (arrival.dominates(arrivals.get(other), rules)) {
                    dominated.set(other);
                }
            }
            newestAt.put(arrival.place(), arrivals.size());
            previousAt.add(newest);
            return true;
        }

        private void add(Arrival arrival) {
            int leg = arrival.served();
            int ticksLeft = trip.legs().get(leg).ticksFrom(arrival.node(), arrival.heading());
            int atTarget = arrival.tick() + ticksLeft;
            if (atTarget > windows.latest(leg) || !enter(arrival)) {
                return;
            }
            if (atTarget > TravelTimes.MAX_TICKS) {
                throw new OverBudget(Budget.Kind.MEMORY);
            }
            if (earliest[leg] == UNKNOWN) {
                earliest[leg] = Math.min(windows.earliest(leg, isExact ? 0 : atTarget), Hold.FOREVER - 1);
            }
            charge((long) BYTES_PER_ARRIVAL * arrivals.size());
            int angles = rules.turnTicks() > 0 || atTarget < earliest[leg] ? 0 : Math.min(arrival.angles(), MAX_ANGLES);
            open.add(
                    arrivals.size(),
                    (double) (isExact ? leg : trip.stops() - leg) * Hold.FOREVER + Math.max(atTarget, earliest[leg]),
                    angles << TICKS_LEFT_BITS | Math.min(ticksLeft, (1 << TICKS_LEFT_BITS) - 1));
            arrivals.add(arrival);
        }
    }
}
