package dev.mazeway.solve;

import dev.mazeway.search.Budget;
import dev.mazeway.search.Outcome;
import dev.mazeway.search.OverBudget;
import dev.mazeway.search.Status;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a method found.
 *
 * @param cells the path; empty if there is none
 * @param exhausted the budget that ran out, if one did
 */
record Finding(
        Status status, int[] cells, boolean optimal, Budget.@Nullable Kind exhausted, Solution.@Nullable Tour tour) {
    static Finding of(Outcome outcome, Scene scene, boolean leastCost) {
        boolean optimal = leastCost && outcome.status() == Status.FOUND;
        return new Finding(outcome.status(), scene.cellsOf(outcome.states()), optimal, null, null);
    }

    static Finding overBudget(OverBudget stop) {
        return new Finding(Status.OVER_BUDGET, new int[0], false, stop.kind(), null);
    }

    /** What a search finds, or the budget that it runs out of. */
    static Finding within(Supplier<Finding> search) {
        try {
            return search.get();
        } catch (OverBudget stop) {
            return overBudget(stop);
        }
    }

    Finding with(Solution.Tour details) {
        return new Finding(status, cells, optimal, exhausted, details);
    }
}
