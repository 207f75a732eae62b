package dev.mazeway.solve.table;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.search.budget.ResourceListener;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * Something that is worked out from a maze once, and then serves many searches.
 *
 * @param key equal for tables of one maze that have the same content
 * @param maxBytes the most memory that it may take
 * @param buildNanos about the time to build it; 0 for a table that no search can do without
 * @param builder tells the listener of the table's memory, and of what building it takes beside
 * @param size about the bytes that it takes once built
 */
public record Table<T>(
        Object key, long maxBytes, long buildNanos, Function<ResourceListener, T> builder, ToLongFunction<T> size) {
    /** Building a large table takes up to a third more than the table itself. */
    private static final int SCRATCH_DIVISOR = 3;

    /** A table whose size is known beforehand. */
    public static <T> Table<T> of(Object key, long bytes, long buildNanos, Function<SearchContext, T> builder) {
        Function<ResourceListener, T> charged = listener -> {
            // Asking for all at once keeps two builds from each taking half and waiting for the rest.
            listener.holding(bytes + bytes / SCRATCH_DIVISOR);
            SearchContext context = new SearchContext(Budget.unlimited(listener));
            context.reserve(1, bytes);
            return builder.apply(context);
        };
        return new Table<>(key, bytes, buildNanos, charged, value -> bytes);
    }

    /** A table whose build may give up, as it does if it needs more than {@code maxBytes}. That outcome is kept too, so it is tried only once. */
    static <T> Table<Optional<T>> attempted(
            Object key,
            long maxBytes,
            long buildNanos,
            Function<SearchContext, Optional<T>> builder,
            ToLongFunction<T> size) {
        Function<ResourceListener, Optional<T>> limited = listener -> {
            listener.holding(maxBytes);
            try {
                return builder.apply(new SearchContext(
                        new Budget(Long.MAX_VALUE, Budget.unlimited(listener).deadline(), maxBytes, listener)));
            } catch (OverBudget tooLarge) {
                return Optional.empty();
            }
        };
        return new Table<>(
                key,
                maxBytes,
                buildNanos,
                limited,
                value -> value.map(size::applyAsLong).orElse(0L));
    }

    public boolean isOptional() {
        return buildNanos > 0;
    }

    public T build(ResourceListener listener) {
        return builder.apply(listener);
    }

    public long bytesOf(T value) {
        return size.applyAsLong(value);
    }
}
