package dev.mazeway.service;

import dev.mazeway.format.SizeLimits;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/**
 * The settings under {@code mazeway.limits}; docs/operations.md describes them.
 *
 * @param searchMemory none for a quarter of the heap
 */
@Validated
@ConfigurationProperties("mazeway.limits")
public record Limits(
        @DefaultValue("32MB") DataSize bodySize,
        @DefaultValue("30s") @DurationMin(millis = 1) Duration bodyTime,
        @DefaultValue("4194304") @Min(1) @Max(1 << 26) int cells,
        @DefaultValue("16384") @Min(1) @Max(Short.MAX_VALUE) int side,
        @DefaultValue("100000") @Min(1) int points,
        @DefaultValue("1000") @Min(1) int tourGoals,
        @DefaultValue("60s") @DurationMin(millis = 1) Duration timeout,
        @Nullable DataSize searchMemory,
        @DefaultValue("250000") @Min(1) int traceCells,
        @DefaultValue("10000") @Min(1) int batchQueries,
        @DefaultValue("4194304") @Min(1) int batchCells,
        @Nullable DataSize cacheMemory,
        @Nullable @Min(1) Integer threads) {

    public SizeLimits size() {
        return new SizeLimits(cells, side, bodySize.toBytes());
    }

    long searchBytes() {
        return searchMemory == null ? Runtime.getRuntime().maxMemory() / 4 : searchMemory.toBytes();
    }

    long cacheBytes() {
        return cacheMemory == null ? Runtime.getRuntime().maxMemory() / 5 : cacheMemory.toBytes();
    }

    int searchThreads() {
        return threads == null ? Runtime.getRuntime().availableProcessors() : threads;
    }
}
