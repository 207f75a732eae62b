package dev.mazeway.search;

/**
 * The end of a search.
 *
 * @param states the path from an initial state to the goal; empty unless one was found
 */
public record Outcome(Status status, long[] states) {
    public static final Outcome UNREACHABLE = new Outcome(Status.UNREACHABLE, new long[0]);
    public static final Outcome CUTOFF = new Outcome(Status.CUTOFF, new long[0]);

    public static Outcome found(long[] states) {
        return new Outcome(Status.FOUND, states);
    }
}
