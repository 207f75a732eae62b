package dev.mazeway.service.store;

import dev.mazeway.search.SearchContext;
import dev.mazeway.service.Limits;
import dev.mazeway.service.admission.Admission;
import dev.mazeway.solve.table.Table;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/**
 * Uploaded mazes and graphs, and the tables of all that are kept, within one limit in bytes. Tables are dropped first, since
 * only a client can send a maze or a graph again. Of each kind, the least recently used goes first.
 *
 * <p>A cache that has run for long is full of old uploads. So that those in play still get tables, uploads leave a part of it
 * free, and one that has been idle for minutes gives way to a table.
 */
@Component
class WorldCache {
    static final Duration IDLE_TIME = Duration.ofMinutes(10);

    private static final double SHARE_OF_WORLDS = 7.0 / 8;

    /** Covers the small objects of an entry. */
    private static final int BYTES_PER_ENTRY = 1024;

    record TableKey(String id, Object table) {}

    /**
     * Where a maze that was kept with changes came from.
     *
     * @param reshapedCells as in {@link ChangedMaze}
     * @param easierId the earliest maze since which changes have only made paths harder, if the last one did
     */
    record Origin(
            String parentId,
            int @Nullable [] reshapedCells,
            @Nullable String easierId) {}

    private final Map<String, Origin> origins = new HashMap<>();
    private final long capacity;
    private final LongSupplier clock;
    private final LruMap<String, Object> worlds;
    private final LruMap<TableKey, Object> tables;
    private final Map<String, Set<TableKey>> tablesOfWorld = new HashMap<>();

    /** The ids of the catalog's mazes and graphs, which are always there and outside this cache. Their tables are inside it. */
    private final Set<String> listed;

    @Autowired
    WorldCache(Limits limits, Catalog catalog, Admission admission, MeterRegistry meters) {
        this(limits.cacheMemory().toBytes(), catalog.ids(), System::nanoTime, admission::chargeEvicted, meters);
    }

    WorldCache(
            long capacity, Set<String> listed, LongSupplier clock, LongConsumer chargeEvicted, MeterRegistry meters) {
        this.listed = listed;
        this.capacity = capacity;
        this.clock = clock;
        this.worlds = new LruMap<>("mazes", clock, chargeEvicted, meters);
        this.tables = new LruMap<>("tables", clock, chargeEvicted, meters);
        Gauge.builder("mazeway.cache", this::bytes).baseUnit("bytes").register(meters);
    }

    long now() {
        return clock.getAsLong();
    }

    synchronized long bytes() {
        return worlds.bytes() + tables.bytes();
    }

    /** Keeps a maze or a graph, whatever else has to go. If it is there already, that copy stays, since its tables refer to it. */
    @SuppressWarnings("unchecked")
    synchronized <W> W put(String id, W world, long worldBytes, @Nullable Origin origin) {
        Object known = worlds.get(id);
        if (known != null) {
            return (W) known;
        }
        int[] reshaped = origin == null ? null : origin.reshapedCells();
        long bytes = worldBytes + BYTES_PER_ENTRY + (reshaped == null ? 0 : (long) Integer.BYTES * reshaped.length);
        while (!worlds.isEmpty() && worlds.bytes() + bytes > SHARE_OF_WORLDS * capacity) {
            dropOldestWorld();
        }
        while (!tables.isEmpty() && bytes() + bytes > capacity) {
            dropOldestTable();
        }

        worlds.put(id, world, bytes);
        if (origin != null) {
            origins.put(id, origin);
        }
        return world;
    }

    /** Keeps a maze counted, even if it is evicted, until the returned action is run. */
    synchronized Runnable pin(String id) {
        return synchronizing(worlds.pin(id));
    }

    /** A table, which stays counted until the job ends, even if it is evicted. */
    synchronized <T> Optional<T> useTable(String id, Table<T> table, SearchContext job) {
        Optional<T> found = getTable(id, table);
        job.memory().onClose(synchronizing(tables.pin(new TableKey(id, table.key()))));
        return found;
    }

    private Runnable synchronizing(Runnable action) {
        return () -> {
            synchronized (this) {
                action.run();
            }
        };
    }

    synchronized Optional<Origin> originOf(String id) {
        return Optional.ofNullable(origins.get(id));
    }

    synchronized <W> Optional<W> get(String id, Class<W> kind) {
        return Optional.ofNullable(worlds.get(id)).filter(kind::isInstance).map(kind::cast);
    }

    /** The bytes that a maze's tables could take if nothing else were kept. */
    long capacityBeside(String id, long worldBytes) {
        return capacity - (listed.contains(id) ? 0 : worldBytes);
    }

    @SuppressWarnings("unchecked")
    synchronized <T> Optional<T> getTable(String id, Table<T> table) {
        return Optional.ofNullable((T) tables.get(new TableKey(id, table.key())));
    }

    /** Whether {@link #putTable} would succeed now for a table of this size. */
    synchronized boolean hasRoom(String id, long tableBytes, long wantedSince) {
        if (!listed.contains(id) && !worlds.touch(id)) {
            return false;
        }
        long missing = bytes() + tableBytes + BYTES_PER_ENTRY - capacity;
        missing -= tables.bytesUnusedSince(wantedSince, missing);
        return missing <= worlds.bytesUnusedSince(now() - IDLE_TIME.toNanos(), missing);
    }

    /**
     * Keeps a table if there is room. It displaces only tables that were not used while it was wanted: two that are both in
     * use would otherwise displace each other for ever.
     */
    synchronized <T> boolean putTable(String id, Table<T> table, T value, long wantedSince) {
        TableKey key = new TableKey(id, table.key());
        if (tables.touch(key)) {
            return true;
        }
        if (!hasRoom(id, table.bytesOf(value), wantedSince)) {
            return false;
        }
        long bytes = table.bytesOf(value) + BYTES_PER_ENTRY;
        while (bytes() + bytes > capacity) {
            if (tables.bytesUnusedSince(wantedSince, 1) > 0) {
                dropOldestTable();
            } else {
                dropOldestWorld();
            }
        }
        tables.put(key, value, bytes);
        tablesOfWorld.computeIfAbsent(id, unused -> new HashSet<>()).add(key);
        return true;
    }

    synchronized void dropTables() {
        while (!tables.isEmpty()) {
            dropOldestTable();
        }
    }

    private void dropOldestTable() {
        TableKey key = tables.evictOldest();
        Objects.requireNonNull(tablesOfWorld.get(key.id())).remove(key);
    }

    private void dropOldestWorld() {
        String id = worlds.evictOldest();
        origins.remove(id);
        Set<TableKey> keys = tablesOfWorld.remove(id);
        if (keys != null) {
            keys.forEach(tables::evict);
        }
    }
}
