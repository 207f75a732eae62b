package dev.mazeway.api.reply;

import dev.mazeway.fleet.FleetResult;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.fleet.FleetSolution;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every reply about a fleet says.
 *
 * @param status `unsolvable` means that no plan exists. `over_budget` means that none was found, though one may exist.
 * @param budget What ran out. With `found`, the plan is the best so far. `expansions` is the planner's own limit of work.
 * @param optimal Whether `cost` equals `lowerBound`.
 * @param cost The sum of the agents' costs.
 * @param lowerBound A sum of costs that no plan beats.
 * @param makespan The greatest of the agents' costs.
 * @param unreachableAgents With `unsolvable`, the indexes of the agents that have no path even alone.
 * @param stats The work done.
 */
public record FleetOutcome(
        Outcome status,
        Budget.@Nullable Kind budget,
        boolean optimal,
        @Nullable Long cost,
        @Nullable Long lowerBound,
        @Nullable Integer makespan,
        @Nullable List<Integer> unreachableAgents,
        SearchReply.Stats stats) {

    public enum Outcome {
        FOUND,
        UNSOLVABLE,
        OVER_BUDGET
    }

    static FleetOutcome of(FleetSolution solution) {
        FleetResult result = solution.result();
        Outcome status = result.status() == Status.FOUND
                ? Outcome.FOUND
                : result.status() == Status.UNREACHABLE ? Outcome.UNSOLVABLE : Outcome.OVER_BUDGET;
        return new FleetOutcome(
                status,
                result.budget(),
                result.optimal(),
                status == Outcome.FOUND ? result.cost() : null,
                status == Outcome.UNSOLVABLE ? null : result.lowerBound(),
                status == Outcome.FOUND ? result.makespan() : null,
                status == Outcome.UNSOLVABLE
                        ? Arrays.stream(result.unreachableAgents()).boxed().toList()
                        : null,
                SearchReply.Stats.of(solution.statistics()));
    }
}
