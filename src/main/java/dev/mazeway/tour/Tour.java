package dev.mazeway.tour;

import dev.mazeway.graph.Path;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a method that orders goals has found.
 *
 * @param method its name in a reply
 * @param path none if no order works
 * @param lowerBound a cost that no tour beats, if the method knows one
 * @param exhausted the budget that ended the search for a better tour, if one did
 */
public record Tour(
        String method, @Nullable Path path, @Nullable Double lowerBound, Budget.@Nullable Kind exhausted) {
    /** No order was found, but not every entrance was tried, so one may exist. */
    static final Tour UNDECIDED = none("undecided");

    public boolean isUndecided() {
        return equals(UNDECIDED);
    }

    static Tour none(String method) {
        return new Tour(method, null, null, null);
    }

    static Tour proved(String method, Path path) {
        return new Tour(method, path, path.cost(), null);
    }

    public boolean isOptimal() {
        return lowerBound != null && cost() <= lowerBound;
    }

    double cost() {
        return path == null ? Double.POSITIVE_INFINITY : path.cost();
    }

    /** This tour as the answer of a search that ran out of time or memory. Throws the exception if it has no path. */
    Tour stoppedBy(OverBudget stop) {
        if (path == null) {
            throw stop;
        }
        Budget.Kind budget = stop.timeOrMemory();
        return isOptimal() ? this : new Tour(method, path, lowerBound, budget);
    }

    /** A context for finishing a tour past the deadline: for half as long as the search has taken, or a tenth of a second. */
    public static SearchContext overtime(SearchContext context) {
        return context.withOvertime(
                Math.max(Duration.ofMillis(100).toNanos(), context.statistics().elapsedNanos() / 2));
    }
}
