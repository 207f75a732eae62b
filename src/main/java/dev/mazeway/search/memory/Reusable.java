package dev.mazeway.search.memory;

/** Storage that a {@link Workspace} keeps from one search to the next. */
abstract class Reusable {
    /** The bytes that it has allocated, whichever search was charged for them. */
    abstract long bytes();

    /** Its owner is done with it. */
    void retire() {}
}
