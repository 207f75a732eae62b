package dev.mazeway.solve.table;

import dev.mazeway.search.SearchContext;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The tables of one maze or graph, within a limit in bytes. The least recently used go first, and the newest always stays. */
public final class RecentTables implements TableCache {
    /** Covers the small objects of an entry, so that the tables of a tiny maze are limited in number too. */
    private static final int BYTES_PER_ENTRY = 1024;

    private record Entry(Object value, long bytes) {}

    private final long capacity;
    private final Map<Object, Entry> entries = new LinkedHashMap<>(8, 1, true);
    private long bytes;

    public RecentTables(long capacity) {
        this.capacity = capacity;
    }

    @Override
    public synchronized <T> T get(Table<T> table, SearchContext context) {
        return getIfPresent(table, context).orElseGet(() -> {
            T value = table.build(context.budget());
            put(table, value);
            return value;
        });
    }

    @Override
    @SuppressWarnings("unchecked")
    public synchronized <T> Optional<T> getIfPresent(Table<T> table, SearchContext context) {
        Entry entry = entries.get(table.key());
        return entry == null ? Optional.empty() : Optional.of((T) entry.value());
    }

    /** Returns how many bytes more the cache now holds, which is negative if it dropped more than it took. */
    public synchronized <T> long put(Table<T> table, T value) {
        long before = bytes;
        Entry entry = new Entry(value, table.bytesOf(value) + BYTES_PER_ENTRY);
        if (entries.putIfAbsent(table.key(), entry) == null) {
            bytes += entry.bytes();
        }
        for (Iterator<Entry> oldest = entries.values().iterator();
                bytes > capacity && entries.size() > 1;
                oldest.remove()) {
            bytes -= oldest.next().bytes();
        }
        return bytes - before;
    }

    @Override
    public long capacity() {
        return capacity;
    }
}
