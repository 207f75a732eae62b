package dev.mazeway.solve.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.search.budget.ResourceListener;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TableTest {
    private final AtomicInteger builds = new AtomicInteger();

    @Test
    void anAttemptThatNeedsTooMuchMemoryGivesUpOnce() {
        RecentTables cache = new RecentTables(1 << 20);
        assertThat(cache.get(attempt(1001))).isEmpty();
        assertThat(cache.get(attempt(1001))).isEmpty();
        assertThat(builds).hasValue(1);
    }

    @Test
    void anAttemptIsChargedForWhatItKeeps() {
        Table<Optional<String>> table = attempt(1000);
        assertThat(table.bytesOf(table.build(ResourceListener.NONE))).isEqualTo("built".length());
        assertThat(table.bytesOf(Optional.empty())).isZero();
    }

    private Table<Optional<String>> attempt(long bytesNeeded) {
        return Table.attempted(
                "key",
                1000,
                1,
                context -> {
                    builds.incrementAndGet();
                    context.reserve(1, bytesNeeded);
                    return Optional.of("built");
                },
                String::length);
    }
}
