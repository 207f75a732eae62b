package dev.mazeway.solve.table;

import dev.mazeway.search.SearchContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** Gets the tables of one job from a cache. The policy says whether it builds those that are missing, or only reports them. */
final class TableLookup {
    /** A build that would take longer gives up. */
    private static final long MAX_BUILD_NANOS = 15_000_000_000L;

    private final TableCache cache;
    private final TablePolicy policy;
    private final SearchContext job;
    private final List<Table<?>> missed = new ArrayList<>(0);

    TableLookup(TableCache cache, TablePolicy policy, SearchContext job) {
        this.cache = cache;
        this.policy = policy;
        this.job = job;
    }

    /** The most bytes and about the nanoseconds that building a table takes. */
    record BuildCost(long bytes, long nanos) {
        BuildCost {
            nanos = Math.min(1 + nanos, MAX_BUILD_NANOS);
        }
    }

    /** A table that the job cannot do without. */
    <T> T required(Table<T> table) {
        return policy == TablePolicy.PREPARE
                ? cache.getIfPresent(table, job)
                        .orElseGet(() -> job.budget().listener().untimed(() -> cache.get(table, job)))
                : cache.get(table, job);
    }

    <T> Optional<T> optional(Table<T> table) {
        if (policy.builds()) {
            return Table.unlessOutOfMemory(() -> Optional.of(required(table)));
        }
        Optional<T> present = cache.getIfPresent(table, job);
        if (present.isEmpty()) {
            missed.add(table);
        }
        return present;
    }

    /** A table whose build may give up. It may take half of the cache. */
    <T> Optional<T> attempted(
            Object key, BuildCost cost, Function<SearchContext, Optional<T>> builder, ToLongFunction<T> size) {
        return policy == TablePolicy.NONE
                ? Optional.empty()
                : optional(Table.attempted(
                                key, Math.min(cost.bytes(), cache.capacity() / 2), cost.nanos(), builder, size))
                        .flatMap(outcome -> outcome);
    }

    void reportMissed(long searchNanos) {
        missed.forEach(table -> cache.missed(table, searchNanos));
    }
}
