package dev.mazeway.solve;

import dev.mazeway.search.Outcome;
import dev.mazeway.search.OverBudget;
import dev.mazeway.search.Status;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a method found.
 *
 * @param cells the path; empty if there is none
 */
record Finding(Solution.Verdict verdict, int[] cells, Solution.@Nullable TourDetails tour) {
    static final Finding UNREACHABLE =
            new Finding(new Solution.Verdict(Status.UNREACHABLE, null, false), new int[0], null);

    /** The path of a method that finds one whenever there is one. */
    static Finding of(int[] cells, boolean optimal) {
        return cells.length == 0
                ? UNREACHABLE
                : new Finding(new Solution.Verdict(Status.FOUND, null, optimal), cells, null);
    }

    static Finding of(Outcome outcome, Scene scene, boolean leastCost) {
        boolean optimal = leastCost && outcome.status() == Status.FOUND;
        return new Finding(
                new Solution.Verdict(outcome.status(), null, optimal), scene.cellsOf(outcome.states()), null);
    }

    /** What a search finds, or the budget that it runs out of. */
    static Finding within(Supplier<Finding> search) {
        try {
            return search.get();
        } catch (OverBudget stop) {
            return new Finding(new Solution.Verdict(Status.OVER_BUDGET, stop.kind(), false), new int[0], null);
        }
    }

    Status status() {
        return verdict.status();
    }

    Finding with(int[] partialPath) {
        return new Finding(verdict, partialPath, tour);
    }

    Finding with(Solution.TourDetails details) {
        return new Finding(verdict, cells, details);
    }
}
