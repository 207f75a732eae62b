package dev.mazeway.search.memory;

/** Numbers states from 0 up as they are met, for a space of which a search sees little. */
interface StateNumbers {
    /** The number of a state, or -1 if it has none. */
    int find(long state);

    /** Numbers a state that has no number. */
    int add(long state);

    long state(int number);
}
