package dev.mazeway.service;

import dev.mazeway.solve.table.TablePolicy;
import java.time.Duration;

/**
 * What a caller allows a job.
 *
 * @param prepare whether it waits for the tables of a kept maze, outside its timeout
 */
public record RequestBudget(long maxExpansions, Duration timeout, boolean prepare) {
    public RequestBudget(Duration timeout) {
        this(Long.MAX_VALUE, timeout, false);
    }

    /** Tables change the number of expansions. Under a limit on those, tables that come and go would change the status. */
    public TablePolicy tablePolicy() {
        return prepare
                ? TablePolicy.PREPARE
                : maxExpansions == Long.MAX_VALUE ? TablePolicy.IF_PRESENT : TablePolicy.NONE;
    }
}
