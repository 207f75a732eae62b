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
 * @param partial True if the plan brings only some agents to their goals. Only those count in `cost` and `makespan`.
 * @param cost The sum of the agents' costs.
 * @param lowerBound A sum of costs that no plan beats.
 * @param makespan The greatest of the agents' costs.
 * @param tickCost The cost that an agent covers in one tick.
 * @param unreachableAgents With `unsolvable`, the indexes of the agents that have no plan even alone.
 * @param stuckAgents Without a plan for all, the indexes of the agents to look at. With `unsolvable`, they have no plan even
 *     if all others are gone. With `over_budget`, the search did not bring them to their goals.
 * @param stats The work done.
 */
public record FleetOutcome(
        Outcome status,
        Budget.@Nullable Kind budget,
        boolean optimal,
        @Nullable Boolean partial,
        @Nullable Long cost,
        @Nullable Long lowerBound,
        @Nullable Integer makespan,
        Double tickCost,
        @Nullable List<Integer> unreachableAgents,
        @Nullable List<Integer> stuckAgents,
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
        boolean hasPlan = !result.routes().isEmpty();
        return new FleetOutcome(
                status,
                result.budget(),
                result.optimal(),
                solution.isPartial() ? true : null,
                hasPlan ? result.cost() : null,
                status == Outcome.UNSOLVABLE || solution.isPartial() ? null : result.lowerBound(),
                hasPlan ? result.makespan() : null,
                solution.tickCost(),
                status == Outcome.UNSOLVABLE
                        ? Arrays.stream(result.unreachableAgents()).boxed().toList()
                        : null,
                status == Outcome.FOUND
                        ? null
                        : Arrays.stream(result.stuckAgents()).boxed().toList(),
                SearchReply.Stats.of(solution.statistics()));
    }
}
