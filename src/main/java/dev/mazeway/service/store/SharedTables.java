package dev.mazeway.service.store;

import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.table.Table;
import dev.mazeway.solve.table.TableCache;
import dev.mazeway.solve.table.TablePolicy;
import java.util.Optional;

/**
 * The tables of a kept maze or graph, as one request sees them. They are shared with other requests through the cache. Where
 * that has no room, the request holds them itself. Thread-safe.
 */
record SharedTables(Owner owner, WorldCache cache, TableBuilder builder, RequestTables own, long openedAt)
        implements TableCache {
    /**
     * The maze or the graph.
     *
     * @param isSmall whether its tables take only milliseconds to build, so that every request builds them and gets the same reply
     */
    record Owner(String id, long bytes, boolean isSmall) {}

    /** Such a build is finished even past the deadline. Short searches would otherwise each begin it and give it up. */
    private static final long SMALL_BUILD_NANOS = 250_000_000;

    @Override
    public <T> T get(Table<T> table, SearchContext context) {
        return getIfPresent(table, context).orElseGet(() -> {
            // A table that every search needs is quick to build, so no request waits for another's build of it.
            T value = table.isOptional()
                    ? builder.build(
                            owner.id(),
                            table,
                            context.withOvertime(SMALL_BUILD_NANOS).budget(),
                            openedAt)
                    : table.build(context.budget());
            cache.putTable(owner.id(), table, value, openedAt);
            return cache.useTable(owner.id(), table, context).orElseGet(() -> own.keep(table, value, context));
        });
    }

    @Override
    public <T> Optional<T> getIfPresent(Table<T> table, SearchContext context) {
        return cache.useTable(owner.id(), table, context).or(() -> own.getIfPresent(table, context));
    }

    @Override
    public TablePolicy allowed(TablePolicy wanted) {
        return owner.isSmall() && wanted != TablePolicy.PREPARE ? TablePolicy.BUILD : wanted;
    }

    @Override
    public long capacity() {
        return cache.capacityBeside(owner.id(), owner.bytes());
    }

    @Override
    public void missed(Table<?> table, long searchNanos) {
        builder.missed(owner.id(), table, searchNanos);
    }
}
