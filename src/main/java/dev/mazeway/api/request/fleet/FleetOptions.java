package dev.mazeway.api.request.fleet;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.api.request.StrategyFields;
import dev.mazeway.fleet.FleetPlanner;
import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.solve.fleet.FleetQuery;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields that every fleet has.
 *
 * @param atGoal With `stay`, an agent remains on its goal, so goals must differ. With `leave`, it is gone after it arrives, so
 *     agents can share a station. Default: `stay`.
 * @param following If false, an agent enters only a place that was empty in the tick before. A robot that is one tick late is
 *     then not hit. Default: true.
 * @param tickCost The cost that an agent covers in one tick. A step takes its cost divided by this, rounded up, which may be
 *     at most 1,000 ticks. Default: the cost of the cheapest cell, or of the cheapest edge that is not free.
 * @param partial If true and there is no plan for all agents, the reply has one that brings as many as it can to their goals.
 *     Default: false.
 * @param includePath If false, the reply has each agent's actions but not its path. Default: true.
 * @param effort Multiplies the work of improving the plan, from 0 to 100. At 0 the reply is the first plan found. Default: 1.
 * @param timeoutMillis The time limit, after which the reply is the best plan so far. Default: 10,000.
 */
public record FleetOptions(
        @Nullable AtGoal atGoal,
        @Nullable Boolean following,
        @Positive @Nullable Double tickCost,
        @Nullable Boolean partial,
        @Nullable Boolean includePath,
        @DecimalMin("0") @DecimalMax("100") @Nullable Double effort,
        @Min(1) @Nullable Long timeoutMillis) {

    public RequestBudget toBudget(Limits limits) {
        return new RequestBudget(StrategyFields.timeout(timeoutMillis, StrategyFields.DEFAULT_TIMEOUT, limits));
    }

    FleetQuery.Traffic toTraffic(int turnTicks, List<FleetQuery.Closure> closures) {
        return new FleetQuery.Traffic(
                requireNonNullElse(atGoal, AtGoal.STAY),
                requireNonNullElse(following, true),
                tickCost,
                turnTicks,
                closures);
    }

    FleetPlanner.Aim toAim() {
        return new FleetPlanner.Aim(
                requireNonNullElse(effort, FleetPlanner.DEFAULT_EFFORT), requireNonNullElse(partial, false));
    }
}
