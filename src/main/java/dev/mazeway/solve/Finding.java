package dev.mazeway.solve;

import dev.mazeway.search.Budget;
import dev.mazeway.search.Outcome;
import dev.mazeway.search.OverBudget;
import dev.mazeway.search.Status;
import org.jspecify.annotations.Nullable;

/**
 * What a method found.
 *
 * @param cells the path; empty if there is none
 * @param exhausted the budget that ran out, if one did
 */
record Finding(Status status, int[] cells, boolean optimal, Budget.@Nullable Kind exhausted) {
    static Finding of(Outcome outcome, Scene scene, boolean leastCost) {
        return new Finding(
                outcome.status(), scene.cellsOf(outcome.states()), leastCost && outcome.status() == Status.FOUND, null);
    }

    static Finding overBudget(OverBudget stop) {
        return new Finding(Status.OVER_BUDGET, new int[0], false, stop.kind());
    }
}
