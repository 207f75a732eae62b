package dev.mazeway.solve.table;

import dev.mazeway.search.SearchContext;
import java.util.Optional;

/** Where the tables of a maze or a graph are kept between searches. Thread-safe. */
public interface TableCache {
    /** Builds the table if it is not there, within the context's deadline. */
    <T> T get(Table<T> table, SearchContext context);

    <T> Optional<T> getIfPresent(Table<T> table, SearchContext context);

    /** The policy for a search that wants this one. */
    default TablePolicy allowed(TablePolicy wanted) {
        return wanted;
    }

    /** The most bytes that the tables of one search may take together. */
    long capacity();

    /** A search that took this long would have used the table, had it been there. */
    default void missed(Table<?> table, long searchNanos) {}
}
