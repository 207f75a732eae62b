package dev.mazeway.solve;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** A shelf of a maze's own, which keeps the tables that were used last. */
public final class RecentTables implements Shelf {
    private final int most;
    private final Map<Object, Object> tables = new LinkedHashMap<>(8, 1, true);

    public RecentTables(int most) {
        this.most = most;
    }

    @Override
    @SuppressWarnings("unchecked")
    public synchronized <T> T table(Object key, long bytes, Supplier<T> build) {
        Object table = tables.get(key);
        if (table == null) {
            if (tables.size() == most) {
                tables.remove(tables.keySet().iterator().next());
            }
            table = build.get();
            tables.put(key, table);
        }
        return (T) table;
    }
}
