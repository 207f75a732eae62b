package dev.mazeway.fleet.timed;

import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Rules;
import java.util.Arrays;

/** What the reservations say about each leg of a trip before any search: by when its target must be reached, and from when it can be served. */
final class TimeWindows {
    private final Trip trip;
    private final Reservations reservations;
    private final boolean stays;
    private final int[] latest;

    TimeWindows(Trip trip, Reservations reservations, Rules rules, long maxTicks) {
        this.trip = trip;
        this.reservations = reservations;
        this.stays = rules.stays(!trip.isIdle());
        this.latest = new int[trip.legs().size()];
        long limit = Math.min(maxTicks, Hold.FOREVER - 1);
        for (int leg = trip.stops(); leg >= 0; leg--) {
            limit = Math.max(-1, Math.min(leg == trip.stops() ? limit : limit - trip.ticksAfter(leg), lastChance(leg)));
            latest[leg] = (int) limit;
        }
    }

    /** The last tick at which the dwell of a leg may begin. */
    int latest(int leg) {
        return latest[leg];
    }

    /** The first tick, from a given one on, at which some target of a leg is free for long enough. */
    int earliest(int leg, int from) {
        return Arrays.stream(trip.legs().get(leg).targets())
                .map(target -> earliestAt(target, leg, from))
                .min()
                .orElse(from);
    }

    /** Whether an agent that comes to a target at some tick can stay for as long as the leg needs. */
    boolean canServe(int leg, int tick, int safeUntil) {
        return isForGood(leg)
                ? safeUntil == Hold.FOREVER
                : tick + trip.legs().get(leg).dwell() <= safeUntil;
    }

    private int earliestAt(int node, int leg, int from) {
        int interval = reservations.visitsBegunBy(node, from);
        while (!canServe(
                        leg,
                        Math.max(from, reservations.safeFrom(node, interval)),
                        reservations.safeUntil(node, interval))
                && interval < reservations.visitCount(node)) {
            interval++;
        }
        return Math.max(from, reservations.safeFrom(node, interval));
    }

    /** A target is lost once another agent has parked on it. */
    private int lastChance(int leg) {
        return Arrays.stream(trip.legs().get(leg).targets())
                .map(node -> reservations.parkedAt(node) == Instance.NONE
                        ? Hold.FOREVER
                        : isForGood(leg)
                                ? -1
                                : reservations.safeUntil(node, reservations.visitCount(node) - 1)
                                        - trip.legs().get(leg).dwell())
                .max()
                .orElse(trip.isIdle() ? Hold.FOREVER : -1);
    }

    private boolean isForGood(int leg) {
        return stays && leg == trip.stops();
    }
}
