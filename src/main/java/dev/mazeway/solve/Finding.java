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
 * @param ran the method that found it, if that was chosen only during the search
 */
record Finding(Solution.Verdict verdict, int[] cells, Solution.@Nullable TourDetails tour, Solution.@Nullable Ran ran) {
    static final Finding UNREACHABLE = of(new Solution.Verdict(Status.UNREACHABLE, null, false), new int[0]);

    static Finding of(Solution.Verdict verdict, int[] cells) {
        return new Finding(verdict, cells, null, null);
    }

    /** The path of a method that finds one whenever there is one. */
    static Finding of(int[] cells, boolean optimal) {
        return cells.length == 0 ? UNREACHABLE : of(new Solution.Verdict(Status.FOUND, null, optimal), cells);
    }

    static Finding of(Outcome outcome, Scene scene, boolean leastCost) {
        boolean optimal = leastCost && outcome.status() == Status.FOUND;
        return of(new Solution.Verdict(outcome.status(), null, optimal), scene.cellsOf(outcome.states()));
    }

    /** What a search finds, or the budget that it runs out of. */
    static Finding within(Supplier<Finding> search) {
        try {
            return search.get();
        } catch (OverBudget stop) {
            return of(new Solution.Verdict(Status.OVER_BUDGET, stop.kind(), false), new int[0]);
        }
    }

    Status status() {
        return verdict.status();
    }

    Finding with(int[] partialPath) {
        return new Finding(verdict, partialPath, tour, ran);
    }

    Finding with(Solution.TourDetails details) {
        return new Finding(verdict, cells, details, ran);
    }

    Finding by(Solution.Ran method) {
        return new Finding(verdict, cells, tour, method);
    }
}
