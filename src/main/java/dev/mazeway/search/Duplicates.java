package dev.mazeway.search;

/** What a best-first search does with a successor whose state is already waiting. */
public enum Duplicates {
    /** It replaces the waiting entry if it would leave first, and is dropped otherwise. */
    REPLACE,
    /** It is added in any case, as in the Berkeley Pac-Man projects. Whichever entry leaves first counts. */
    KEEP;

    int entriesWaiting(int states, Frontier frontier) {
        return this == KEEP ? frontier.size() : states;
    }
}
