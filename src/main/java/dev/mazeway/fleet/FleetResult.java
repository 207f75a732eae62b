package dev.mazeway.fleet;

import dev.mazeway.fleet.rules.Route;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plan for a fleet, or why there is none.
 *
 * @param status {@code FOUND}, {@code UNREACHABLE} if it is certain that no plan exists, or {@code OVER_BUDGET}
 * @param budget what ran out, if anything did. With {@code FOUND}, the plan is the best so far. It is also {@code EXPANSIONS} when the planner reaches its own limit of work without a first plan.
 * @param routes one for each agent. Unless the status is {@code FOUND}, they are a partial plan, or there are none.
 * @param lowerBound a sum of costs that no plan beats; 0 with {@code UNREACHABLE}
 * @param unreachableAgents the agents that have no plan even alone
 * @param stuckAgents agents that have no plan together, or that the search did not bring to their goals
 */
public record FleetResult(
        Status status,
        Budget.@Nullable Kind budget,
        List<Route> routes,
        long lowerBound,
        int[] unreachableAgents,
        int[] stuckAgents) {
    /** The sum of the agents' ticks of arrival. */
    public long cost() {
        return Route.costOf(routes);
    }

    /** The last tick of arrival. */
    public int makespan() {
        return routes.stream()
                .filter(Route::hasReached)
                .mapToInt(Route::ticks)
                .max()
                .orElse(0);
    }

    public boolean optimal() {
        return status == Status.FOUND && cost() == lowerBound;
    }
}
