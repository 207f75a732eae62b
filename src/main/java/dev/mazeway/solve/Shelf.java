package dev.mazeway.solve;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Where a maze's tables are kept between searches. Thread-safe. */
public interface Shelf {
    /** The table under this key, which is built if it is not there. Building may ask for other tables. */
    <T> T table(Object key, long bytes, Supplier<T> build);

    /** A shelf that keeps every table for as long as it lives. */
    static Shelf unbounded() {
        Map<Object, Object> tables = new ConcurrentHashMap<>();
        return new Shelf() {
            @Override
            @SuppressWarnings("unchecked")
            public <T> T table(Object key, long bytes, Supplier<T> build) {
                if (!tables.containsKey(key)) {
                    synchronized (this) {
                        if (!tables.containsKey(key)) {
                            tables.put(key, build.get());
                        }
                    }
                }
                return (T) Objects.requireNonNull(tables.get(key));
            }
        };
    }
}
