package dev.mazeway.service.store;

import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.table.RecentTables;
import dev.mazeway.solve.table.Table;
import dev.mazeway.solve.table.TableCache;
import dev.mazeway.solve.table.TablePolicy;
import java.util.Optional;
import java.util.function.ObjLongConsumer;

/** Tables that are built for one request, and charged to it. They are only those that no search can do without. Thread-safe. */
final class RequestTables implements TableCache {
    private final RecentTables own;
    private final ObjLongConsumer<SearchContext> charge;

    /** @param capacity past this the oldest are dropped, since a batch could ask for new tables with each query */
    RequestTables(long capacity, ObjLongConsumer<SearchContext> charge) {
        this.own = new RecentTables(capacity);
        this.charge = charge;
    }

    @Override
    public <T> T get(Table<T> table, SearchContext context) {
        return getIfPresent(table, context).orElseGet(() -> keep(table, table.build(context.budget()), context));
    }

    <T> T keep(Table<T> table, T value, SearchContext context) {
        // The table is charged first, so that one which does not fit is not kept either.
        charge.accept(context, table.bytesOf(value));
        charge.accept(context, own.put(table, value) - table.bytesOf(value));
        return value;
    }

    @Override
    public <T> Optional<T> getIfPresent(Table<T> table, SearchContext context) {
        return own.getIfPresent(table, context);
    }

    @Override
    public TablePolicy allowed(TablePolicy wanted) {
        return TablePolicy.NONE;
    }

    @Override
    public long capacity() {
        return own.capacity();
    }
}
