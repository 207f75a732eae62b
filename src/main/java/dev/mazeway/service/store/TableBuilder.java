package dev.mazeway.service.store;

import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.service.admission.Admission;
import dev.mazeway.service.admission.Cancelled;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.solve.table.Table;
import dev.mazeway.solve.table.TableCache;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

    private final WorldCache cache;
    private final Admission admission;
    private final Executor background;
    private final MeterRegistry meters;
    private final Map<WorldCache.TableKey, Misses> misses = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<WorldCache.TableKey> scheduled = ConcurrentHashMap.newKeySet();

    /** The result of a build is null if it failed. */
    private final Map<WorldCache.TableKey, CompletableFuture<@Nullable Object>> underWay = new ConcurrentHashMap<>();

    /** The builds for which a request waits. */
    private final Set<WorldCache.TableKey> awaited = ConcurrentHashMap.newKeySet();

    TableBuilder(
            WorldCache cache,
            Admission admission,
            @Qualifier("tableExecutor") Executor background,
            MeterRegistry meters) {
        this.cache = cache;
        this.admission = admission;
        this.background = background;
        this.meters = meters;
    }

    /** The tables of a kept maze or graph for one request. It stays counted until the request ends, even if it is evicted. */
    TableCache tablesOf(SharedTables.Owner owner, RequestResources resources) {
        resources.onClose(cache.pin(owner.id()));
        return new SharedTables(
                owner,
                cache,
                this,
                new RequestTables(cache.capacityBeside(owner.id(), 0), SearchContext::keep),
                cache.now());
    }

    synchronized void missed(String id, Table<?> table, long searchNanos) {
        WorldCache.TableKey key = new WorldCache.TableKey(id, table.key());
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
            Runnable unpin = cache.pin(id);
            background.execute(() -> buildInBackground(id, table, before.since(), unpin));
        }
    }

    /** A build that finds no room or is cancelled is dropped. Further misses will schedule it again. */
    private <T> void buildInBackground(String id, Table<T> table, long wantedSince, Runnable unpin) {
        WorldCache.TableKey key = new WorldCache.TableKey(id, table.key());
        try (RequestResources resources = admission.enterInBackground(() -> awaited.contains(key))) {
            resources.onClose(unpin);
            if (cache.hasRoom(id, table.maxBytes(), wantedSince)
                    && cache.getTable(id, table).isEmpty()) {
                build(id, table, Budget.unlimited(resources.worker()), wantedSince);
            }
        } catch (Refusal | Cancelled | OverBudget | OutOfMemoryError givenUp) {
            log.debug("A table was not built", givenUp);
        } finally {
            scheduled.remove(key);
        }
    }

    /** Builds a table on this thread, or waits for a build that is under way, and offers it to the cache. */
    @SuppressWarnings("unchecked")
    <T> T build(String id, Table<T> table, Budget budget, long wantedSince) {
        WorldCache.TableKey key = new WorldCache.TableKey(id, table.key());
        CompletableFuture<@Nullable Object> mine = new CompletableFuture<>();
        for (var other = underWay.putIfAbsent(key, mine); other != null; other = underWay.putIfAbsent(key, mine)) {
            awaited.add(key);
            CompletableFuture<@Nullable Object> build = other;
            Optional<Object> value = budget.listener().untimed(() -> Optional.ofNullable(build.join()));
            awaited.remove(key);
            if (value.isPresent()) {
                return (T) value.get();
            }
        }
        T value = null;
        try {
            value = cache.getTable(id, table).orElseGet(() -> counted(table.build(budget)));
            cache.putTable(id, table, value, wantedSince);
            return value;
        } finally {
            underWay.remove(key);
            mine.complete(value);
        }
    }

    private <T> T counted(T table) {
        meters.counter("mazeway.tables.built").increment();
        return table;
    }
}
