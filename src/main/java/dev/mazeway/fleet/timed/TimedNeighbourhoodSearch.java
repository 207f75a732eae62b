package dev.mazeway.fleet.timed;

import dev.mazeway.fleet.rules.Route;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Large neighbourhood search for trips with stops. It plans a delayed agent again, with a few of those that it waits for, and keeps the result unless it costs more. */
final class TimedNeighbourhoodSearch {
    private static final int MAX_OTHERS = 4;

    /** An agent that takes a node this soon after another has probably waited for it. */
    private static final int CLOSE_TICKS = 2;

    private final TimedInstance instance;
    private final List<Trip> trips;
    private final int[] ticksAlone;
    private final Timetable timetable;
    private final SplittableRandom random;

    TimedNeighbourhoodSearch(TimedInstance instance, List<Trip> trips, int[] ticksAlone, List<Route> routes) {
        this.instance = instance;
        this.trips = trips;
        this.ticksAlone = ticksAlone;
        this.timetable = Timetable.of(instance, routes);
        this.random = instance.work.random();
    }

    /** Tries one group, and returns the plan if it has become cheaper. */
    Optional<List<Route>> improve() {
        int[] group = chooseGroup();
        long before = delayOf(group);
        boolean isKept = timetable.replan(group, () -> planWithin(group, before));
        return isKept && delayOf(group) < before ? Optional.of(timetable.routes()) : Optional.empty();
    }

    /** The group's delay so far is all that the new routes may spend, which ends a hopeless search early. */
    private boolean planWithin(int[] group, long delay) {
        long slack = delay;
        for (int agent : group) {
            if (!timetable.plan(
                    agent,
                    trips.get(agent),
                    ticksAlone[agent] + slack,
                    TimedPrioritizedPlanning.maxExpansions(trips.get(agent)))) {
                return false;
            }
            slack -= delayOf(agent);
        }
        return true;
    }

    /** The delayed agent goes first, and then those that it would meet alone, or those that it follows now. */
    private int[] chooseGroup() {
        int agent = random.ints(3, 0, trips.size())
                .reduce((one, other) -> delayOf(one) >= delayOf(other) ? one : other)
                .orElseThrow();
        int[] others = timetable.metBy(agent, timetable.route(agent), CLOSE_TICKS);
        if (others.length == 0 || random.nextInt(4) == 0) {
            others = instance.alone(trips.get(agent))
                    .map(alone -> timetable.metBy(agent, alone, 1))
                    .orElse(others);
        }
        instance.work.shuffle(others);
        return IntStream.concat(IntStream.of(agent), Arrays.stream(others).limit(random.nextInt(MAX_OTHERS + 1)))
                .toArray();
    }

    private long delayOf(int... agents) {
        return Arrays.stream(agents)
                .mapToLong(agent -> timetable.route(agent).ticks() - ticksAlone[agent])
                .sum();
    }
}
