package dev.mazeway.service;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Policy;
import dev.mazeway.format.Level;
import dev.mazeway.solve.Shelf;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Uploaded mazes and the tables of all kept mazes, within one limit in bytes. Anything in it can be had again. */
@Component
class MazeCache {
    /** Weights are ints, so they count KiB, rounded up; that also covers the small objects of an entry. */
    private static final int BYTES_PER_WEIGHT = 1024;

    private record TableKey(String mazeId, Object table) {}

    private record Entry(Object value, long bytes) {}

    private final AsyncCache<Object, Entry> cache;

    MazeCache(Limits limits, MeterRegistry meters) {
        this.cache = Caffeine.newBuilder()
                .maximumWeight(limits.cacheMemory().toBytes() / BYTES_PER_WEIGHT)
                .weigher((Object key, Entry entry) -> (int) (entry.bytes() / BYTES_PER_WEIGHT + 2))
                .executor(Runnable::run)
                .recordStats()
                .buildAsync();
        CaffeineCacheMetrics.monitor(meters, cache, "mazes");
        Policy.Eviction<Object, Entry> eviction =
                cache.synchronous().policy().eviction().orElseThrow();
        Gauge.builder(
                        "mazeway.cache",
                        () -> BYTES_PER_WEIGHT * eviction.weightedSize().orElse(0))
                .baseUnit("bytes")
                .register(meters);
    }

    void put(String mazeId, Level level) {
        cache.asMap()
                .putIfAbsent(
                        mazeId,
                        CompletableFuture.completedFuture(
                                new Entry(level, level.maze().bytes())));
    }

    Optional<Level> get(String mazeId) {
        return Optional.ofNullable(cache.getIfPresent(mazeId))
                .map(entry -> (Level) entry.join().value());
    }

    /** A table is built by the first request that needs it, on that request's thread; the others wait for it. */
    Shelf shelf(String mazeId) {
        return new Shelf() {
            @Override
            @SuppressWarnings("unchecked")
            public <T> T table(Object key, long bytes, Supplier<T> build) {
                CompletableFuture<Entry> mine = new CompletableFuture<>();
                CompletableFuture<Entry> theirs = cache.get(new TableKey(mazeId, key), (absent, executor) -> mine);
                if (theirs != mine) {
                    Entry entry = theirs.join();
                    if (entry != null) {
                        return (T) entry.value();
                    }
                    cache.asMap().remove(new TableKey(mazeId, key), theirs);
                    return table(key, bytes, build);
                }
                try {
                    T table = build.get();
                    mine.complete(new Entry(table, bytes));
                    return table;
                } finally {
                    // After a failure this removes the entry, and lets the next request try.
                    mine.complete(null);
                }
            }
        };
    }

    void dropTables() {
        cache.asMap().keySet().removeIf(TableKey.class::isInstance);
    }
}
