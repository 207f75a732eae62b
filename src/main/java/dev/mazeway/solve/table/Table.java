package dev.mazeway.solve.table;

import dev.mazeway.maze.HeapSize;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * Something that is worked out from a maze or a graph once, and then serves many searches.
 *
 * @param key equal for tables of one world that have the same content
 * @param maxBytes the most memory that it may take
 * @param buildNanos about the time to build it; 0 for a table that no search can do without
 * @param builder keeps to a budget's deadline, and tells its listener of the memory that building takes
 * @param size about the bytes that it takes once built
 */
public record Table<T>(
        Object key, long maxBytes, long buildNanos, Function<Budget, T> builder, ToLongFunction<T> size) {
    /** Building a large table takes up to a third more than the table itself. */
    private static final int SCRATCH_DIVISOR = 3;

    /** A table whose size is known beforehand. */
    public static <T> Table<T> of(Object key, long bytes, long buildNanos, Function<SearchContext, T> builder) {
        Function<Budget, T> charged = budget -> {
            try (SearchContext context = new SearchContext(budget.limitedTo(Long.MAX_VALUE, Long.MAX_VALUE))) {
                context.memory().reserveAhead(bytes + bytes / SCRATCH_DIVISOR);
                context.reserve(1, bytes);
                return builder.apply(context);
            }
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
        Function<Budget, Optional<T>> limited = budget -> {
            try (SearchContext context = new SearchContext(budget.limitedTo(Long.MAX_VALUE, maxBytes))) {
                context.memory().reserveAhead(maxBytes);
                return unlessOutOfMemory(() -> builder.apply(context));
            }
        };
        return new Table<>(
                key,
                maxBytes,
                buildNanos,
                limited,
                value -> value.map(size::applyAsLong).orElse(0L));
    }

    static <T> Optional<T> unlessOutOfMemory(Supplier<Optional<T>> build) {
        try {
            return build.get();
        } catch (OverBudget stop) {
            if (stop.kind() == Budget.Kind.TIME) {
                throw stop;
            }
            return Optional.empty();
        }
    }

    public boolean isOptional() {
        return buildNanos > 0;
    }

    public T build(Budget budget) {
        return builder.apply(budget);
    }

    public long bytesOf(T value) {
        return HeapSize.ofArray(size.applyAsLong(value));
    }
}
