package dev.mazeway.service.store;

import dev.mazeway.maze.Refusal;
import dev.mazeway.service.admission.Abandoned;
import dev.mazeway.service.admission.Admission;
import dev.mazeway.service.admission.RequestLease;
import dev.mazeway.service.admission.Worker;
import dev.mazeway.solve.table.Table;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;

/**
 * Builds the tables of kept mazes, each once at a time. A table is built in the background when the searches that missed
 * it have together taken as long as building it will. So tables at most double the work of a maze that is then never
 * searched again.
 */
@Component
class TableBuilder {
    private static final Logger log = LoggerFactory.getLogger(TableBuilder.class);

    /** The misses of more tables than this are forgotten, the least recent first. */
    private static final int MAX_TABLES_COUNTED = 4096;

    /** A build that waits keeps its maze in memory, so only a few may. */
    private static final int MAX_SCHEDULED = 6;

    private record Misses(long since, long searchNanos) {}

    /** Its result is null if it failed. */
    private record Build(RequestLease lease, CompletableFuture<@Nullable Object> result) {}

    private final MazeCache cache;
    private final Admission admission;
    private final Executor background;
    private final MeterRegistry meters;
    private final Map<MazeCache.TableKey, Misses> misses = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<MazeCache.TableKey> scheduled = ConcurrentHashMap.newKeySet();
    private final Map<MazeCache.TableKey, Build> underWay = new ConcurrentHashMap<>();

    TableBuilder(
            MazeCache cache,
            Admission admission,
            @Qualifier("tableExecutor") Executor background,
            MeterRegistry meters) {
        this.cache = cache;
        this.admission = admission;
        this.background = background;
        this.meters = meters;
    }

    synchronized void missed(String mazeId, Table<?> table, long searchNanos) {
        MazeCache.TableKey key = new MazeCache.TableKey(mazeId, table.key());
        if (scheduled.contains(key)) {
            return;
        }
        Misses before = Objects.requireNonNullElseGet(misses.remove(key), () -> new Misses(cache.now(), 0));
        if (before.searchNanos() + searchNanos < table.buildNanos()) {
            misses.put(key, new Misses(before.since(), before.searchNanos() + searchNanos));
            if (misses.size() > MAX_TABLES_COUNTED) {
                misses.remove(misses.keySet().iterator().next());
            }
        } else if (scheduled.size() < MAX_SCHEDULED) {
            scheduled.add(key);
            background.execute(() -> buildInBackground(mazeId, table, before.since()));
        }
    }

    /** A build that finds no room or has to give way is dropped. Further misses will schedule it again. */
    private <T> void buildInBackground(String mazeId, Table<T> table, long wantedSince) {
        try (RequestLease lease = admission.enterInBackground()) {
            if (cache.hasRoom(mazeId, table.maxBytes(), wantedSince)
                    && cache.getTable(mazeId, table).isEmpty()) {
                build(mazeId, table, lease.worker(), wantedSince);
            }
        } catch (Refusal | Abandoned | OutOfMemoryError givenUp) {
            log.debug("A table was not built", givenUp);
        } finally {
            scheduled.remove(new MazeCache.TableKey(mazeId, table.key()));
        }
    }

    /** Builds a table on the worker's thread, or waits for a build that is under way, and offers it to the cache. */
    @SuppressWarnings("unchecked")
    <T> T build(String mazeId, Table<T> table, Worker worker, long wantedSince) {
        MazeCache.TableKey key = new MazeCache.TableKey(mazeId, table.key());
        Build mine = new Build(worker.lease(), new CompletableFuture<>());
        for (Build other = underWay.putIfAbsent(key, mine); other != null; other = underWay.putIfAbsent(key, mine)) {
            Object value = awaitResult(other, worker);
            if (value != null) {
                return (T) value;
            }
        }
        T value = null;
        try {
            value = cache.getTable(mazeId, table).orElseGet(() -> counted(table.build(worker)));
            cache.putTable(mazeId, table, value, wantedSince);
            return value;
        } finally {
            underWay.remove(key);
            mine.result().complete(value);
        }
    }

    private static @Nullable Object awaitResult(Build build, Worker worker) {
        build.lease().bringToForeground();
        // The build may itself be waiting for the memory that this request has kept for its search.
        worker.searchEnded();
        worker.await(() -> {
            build.result().join();
            return true;
        });
        return build.result().join();
    }

    private <T> T counted(T table) {
        meters.counter("mazeway.tables.built").increment();
        return table;
    }
}
