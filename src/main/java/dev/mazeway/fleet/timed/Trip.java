package dev.mazeway.fleet.timed;

import dev.mazeway.fleet.rules.Headings;
import dev.mazeway.fleet.rules.Hold;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An agent's errand in the numbers of a {@link LazyRoadmap}. It has a leg for each stop, and a last one for the goal. The number of stops served is therefore also the index of the leg that the agent is on.
 *
 * @param isIdle whether the agent only keeps out of the others' way, and may end anywhere
 */
record Trip(int start, int heading, List<Leg> legs, boolean isIdle) {
    /**
     * The way to a stop or to the goal.
     *
     * @param times none if any node will do
     * @param isDetour whether the planner has added it, so that it is no visit
     */
    record Leg(int[] targets, @Nullable TravelTimes times, int dwell, boolean isDetour) {
        Leg(int[] targets, @Nullable TravelTimes times, int dwell) {
            this(targets, times, dwell, false);
        }

        /** 0 on a target. */
        int ticksFrom(int node) {
            return ticksFrom(node, Headings.NONE);
        }

        int ticksFrom(int node, int heading) {
            return times == null ? 0 : times.from(node, heading);
        }
    }

    Trip idle() {
        return new Trip(start, heading, List.of(new Leg(new int[0], null, 0)), true);
    }

    Trip withDetour(int before, Leg detour) {
        List<Leg> longer = new ArrayList<>(legs);
        longer.add(before, detour);
        return new Trip(start, heading, longer, isIdle);
    }

    int stops() {
        return legs.size() - 1;
    }

    /** The least ticks from the beginning of the dwell at a stop to the next target. */
    long ticksAfter(int stop) {
        Leg next = legs.get(stop + 1);
        return legs.get(stop).dwell()
                + (long) Arrays.stream(legs.get(stop).targets())
                        .map(next::ticksFrom)
                        .min()
                        .orElse(Hold.FOREVER);
    }

    /** A lower bound on the ticks that the trip takes. */
    long leastTicks() {
        return legs.get(0).ticksFrom(start)
                + IntStream.range(0, stops()).mapToLong(this::ticksAfter).sum();
    }
}
