package dev.mazeway.tour;

import dev.mazeway.path.Route;
import dev.mazeway.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * What a method that orders goals has found.
 *
 * @param method its name in a reply
 * @param route none if no order works
 * @param lowerBound a cost that no tour beats, if the method knows one
 * @param exhausted the budget that ended the search for a better tour, if one did
 */
public record Tour(
        String method, @Nullable Route route, @Nullable Double lowerBound, Budget.@Nullable Kind exhausted) {
    static Tour none(String method) {
        return new Tour(method, null, null, null);
    }

    static Tour proved(String method, Route route) {
        return new Tour(method, route, route.cost(), null);
    }

    public boolean isOptimal() {
        return lowerBound != null && cost() <= lowerBound;
    }

    double cost() {
        return route == null ? Double.POSITIVE_INFINITY : route.cost();
    }

    Tour stoppedBy(Budget.Kind budget) {
        return isOptimal() ? this : new Tour(method, route, lowerBound, budget);
    }
}
