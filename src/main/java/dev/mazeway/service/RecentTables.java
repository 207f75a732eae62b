package dev.mazeway.service;

import dev.mazeway.solve.Shelf;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The tables of a maze that is not kept. A batch could ask for a new kind with each query, so only the latest few stay. */
final class RecentTables implements Shelf {
    private static final int MOST_TABLES = 4;

    private final Map<Object, Object> tables = new LinkedHashMap<>(2 * MOST_TABLES, 1, true);

    @Override
    @SuppressWarnings("unchecked")
    public synchronized <T> T table(Object key, long bytes, Supplier<T> build) {
        Object table = tables.get(key);
        if (table == null) {
            if (tables.size() == MOST_TABLES) {
                tables.remove(tables.keySet().iterator().next());
            }
            table = build.get();
            tables.put(key, table);
        }
        return (T) table;
    }
}
