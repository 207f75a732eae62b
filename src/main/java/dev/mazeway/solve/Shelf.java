package dev.mazeway.solve;

import java.util.function.Supplier;

/** Where a maze's tables are kept between searches. Thread-safe. */
public interface Shelf {
    /** The table under this key, which is built if it is not there. It takes about {@code bytes}. */
    <T> T table(Object key, long bytes, Supplier<T> build);
}
