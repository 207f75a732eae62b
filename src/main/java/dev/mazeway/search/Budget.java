package dev.mazeway.search;

import java.time.Duration;

/**
 * What one run may spend.
 *
 * @param deadline on the scale of {@link System#nanoTime()}, less the time that the host has made the run wait
 */
public record Budget(long expansions, long deadline, long bytes, Host host) {
    public Budget(long expansions, long deadline, long bytes) {
        this(expansions, deadline, bytes, Host.ALONE);
    }
    /** The things that can run out. */
    public enum Kind {
        EXPANSIONS,
        TIME,
        MEMORY
    }

    public static Budget startingNow(long expansions, Duration time, long bytes) {
        return new Budget(expansions, System.nanoTime() + time.toNanos(), bytes);
    }

    /** Enough for any search that fits into the heap. */
    public static Budget unlimited() {
        return startingNow(Long.MAX_VALUE, Duration.ofDays(365), Long.MAX_VALUE);
    }
}
