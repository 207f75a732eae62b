package dev.mazeway.search.frontier;

import dev.mazeway.search.Heuristic;
import dev.mazeway.search.trace.StepLog;
import java.util.function.LongToIntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a search orders its frontier among equals, and whether it records its steps.
 *
 * @param tieBreak none for each algorithm's usual rule
 * @param nameRank a state's place in the order of names
 * @param heuristic makes the h for ties and recorded steps, for a search that brings none of its own
 */
public record FrontierOptions(
        @Nullable TieBreak tieBreak,
        LongToIntFunction nameRank,
        Supplier<Heuristic> heuristic,
        @Nullable StepLog steps) {
    public static final FrontierOptions USUAL = new FrontierOptions(null, state -> 0, () -> Heuristic.ZERO, null);
}
