package dev.mazeway.search;

/** The machine that a run shares with others. Any of its methods may make the run wait, or end it by throwing. */
public interface Host {
    /** A machine that the run has to itself. */
    Host ALONE = new Host() {};

    /** The run is about to hold this many bytes in all. */
    default void holding(long bytes) {}

    /** The run has done so many more steps, each about one expansion. */
    default void worked(long steps) {}

    /** The time spent waiting so far, which counts against no deadline. */
    default long waitedNanos() {
        return 0;
    }
}
