package dev.mazeway.service.store;

import dev.mazeway.maze.Maze;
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
 * Uploaded mazes and the tables of all kept mazes, within one limit in bytes. Tables are dropped before mazes, since only
 * a client can send a maze again. Of each kind, the least recently used goes first.
 *
 * <p>A cache that has run for long is full of old mazes. So that those in play still get tables, mazes leave a part of it
 * free, and one that has been idle for minutes gives way to a table.
 */
@Component
class MazeCache {
    static final Duration IDLE_TIME = Duration.ofMinutes(10);

    private static final double SHARE_OF_MAZES = 7.0 / 8;

    /** Covers the small objects of an entry. */
    private static final int BYTES_PER_ENTRY = 1024;

    record TableKey(String mazeId, Object table) {}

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
    private final LruMap<String, Maze> mazes;
    private final LruMap<TableKey, Object> tables;
    private final Map<String, Set<TableKey>> tablesOfMaze = new HashMap<>();

    /** The ids of the catalog's mazes, which are always there and outside this cache. Their tables are inside it. */
    private final Set<String> listed;

    @Autowired
    MazeCache(Limits limits, Catalog catalog, Admission admission, MeterRegistry meters) {
        this(
                limits.cacheMemory().toBytes(),
                catalog.mazes().keySet(),
                System::nanoTime,
                admission::chargeEvicted,
                meters);
    }

    MazeCache(long capacity, Set<String> listed, LongSupplier clock, LongConsumer chargeEvicted, MeterRegistry meters) {
        this.listed = listed;
        this.capacity = capacity;
        this.clock = clock;
        this.mazes = new LruMap<>("mazes", clock, chargeEvicted, meters);
        this.tables = new LruMap<>("tables", clock, chargeEvicted, meters);
        Gauge.builder("mazeway.cache", this::bytes).baseUnit("bytes").register(meters);
    }

    long now() {
        return clock.getAsLong();
    }

    synchronized long bytes() {
        return mazes.bytes() + tables.bytes();
    }

    /** Keeps a maze, whatever else has to go. If it is there already, that copy stays, since its tables refer to it. */
    synchronized Maze put(String id, Maze maze) {
        return put(id, maze, null);
    }

    synchronized Maze put(String id, Maze maze, @Nullable Origin origin) {
        Maze known = mazes.get(id);
        if (known != null) {
            return known;
        }
        int[] reshaped = origin == null ? null : origin.reshapedCells();
        long bytes = maze.bytes() + BYTES_PER_ENTRY + (reshaped == null ? 0 : (long) Integer.BYTES * reshaped.length);
        while (!mazes.isEmpty() && mazes.bytes() + bytes > SHARE_OF_MAZES * capacity) {
            dropOldestMaze();
        }
        while (!tables.isEmpty() && bytes() + bytes > capacity) {
            dropOldestTable();
        }

        mazes.put(id, maze, bytes);
        if (origin != null) {
            origins.put(id, origin);
        }
        return maze;
    }

    /** Keeps a maze counted, even if it is evicted, until the returned action is run. */
    synchronized Runnable pin(String id) {
        return synchronizing(mazes.pin(id));
    }

    /** A table, which stays counted until the job ends, even if it is evicted. */
    synchronized <T> Optional<T> useTable(String mazeId, Table<T> table, SearchContext job) {
        Optional<T> found = getTable(mazeId, table);
        job.memory().onClose(synchronizing(tables.pin(new TableKey(mazeId, table.key()))));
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

    synchronized Optional<Maze> get(String id) {
        return Optional.ofNullable(mazes.get(id));
    }

    /** The bytes that a maze's tables could take if nothing else were kept. */
    long capacityBeside(String mazeId, Maze maze) {
        return capacity - (listed.contains(mazeId) ? 0 : maze.bytes());
    }

    @SuppressWarnings("unchecked")
    synchronized <T> Optional<T> getTable(String mazeId, Table<T> table) {
        return Optional.ofNullable((T) tables.get(new TableKey(mazeId, table.key())));
    }

    /** Whether {@link #putTable} would succeed now for a table of this size. */
    synchronized boolean hasRoom(String mazeId, long tableBytes, long wantedSince) {
        if (!listed.contains(mazeId) && !mazes.touch(mazeId)) {
            return false;
        }
        long missing = bytes() + tableBytes + BYTES_PER_ENTRY - capacity;
        missing -= tables.bytesUnusedSince(wantedSince, missing);
        return missing <= mazes.bytesUnusedSince(now() - IDLE_TIME.toNanos(), missing);
    }

    /**
     * Keeps a table if there is room. It displaces only tables that were not used while it was wanted: two that are both in
     * use would otherwise displace each other for ever.
     */
    synchronized <T> boolean putTable(String mazeId, Table<T> table, T value, long wantedSince) {
        TableKey key = new TableKey(mazeId, table.key());
        if (tables.touch(key)) {
            return true;
        }
        if (!hasRoom(mazeId, table.bytesOf(value), wantedSince)) {
            return false;
        }
        long bytes = table.bytesOf(value) + BYTES_PER_ENTRY;
        while (bytes() + bytes > capacity) {
            if (tables.bytesUnusedSince(wantedSince, 1) > 0) {
                dropOldestTable();
            } else {
                dropOldestMaze();
            }
        }
        tables.put(key, value, bytes);
        tablesOfMaze.computeIfAbsent(mazeId, id -> new HashSet<>()).add(key);
        return true;
    }

    synchronized void dropTables() {
        while (!tables.isEmpty()) {
            dropOldestTable();
        }
    }

    private void dropOldestTable() {
        TableKey key = tables.evictOldest();
        Objects.requireNonNull(tablesOfMaze.get(key.mazeId())).remove(key);
    }

    private void dropOldestMaze() {
        String id = mazes.evictOldest();
        origins.remove(id);
        Set<TableKey> keys = tablesOfMaze.remove(id);
        if (keys != null) {
            keys.forEach(tables::evict);
        }
    }
}
