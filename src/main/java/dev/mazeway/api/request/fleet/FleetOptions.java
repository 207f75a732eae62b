package dev.mazeway.api.request.fleet;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.api.request.StrategyFields;
import dev.mazeway.fleet.AtGoal;
import dev.mazeway.fleet.Rules;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * The fields that every fleet has.
 *
 * @param atGoal With `stay`, an agent remains on its goal, so goals must differ. With `leave`, it is gone after it arrives, so
 *     agents can share a station. Default: `stay`.
 * @param following If false, an agent enters only a place that was empty in the tick before. A robot that is one tick late is
 *     then not hit. Default: true.
 * @param includePath If false, the reply has each agent's actions but not its path. Default: true.
 * @param effort Multiplies the work of improving the plan, from 0 to 100. At 0 the reply is the first plan found. Default: 1.
 * @param timeoutMillis The time limit, after which the reply is the best plan so far. Default: 10,000.
 */
public record FleetOptions(
        @Nullable AtGoal atGoal,
        @Nullable Boolean following,
        @Nullable Boolean includePath,
        @DecimalMin("0") @DecimalMax("100") @Nullable Double effort,
        @Min(1) @Nullable Long timeoutMillis) {

    public RequestBudget toBudget(Limits limits) {
        return new RequestBudget(StrategyFields.timeout(timeoutMillis, StrategyFields.DEFAULT_TIMEOUT, limits));
    }

    Rules toRules() {
        return new Rules(requireNonNullElse(atGoal, AtGoal.STAY), requireNonNullElse(following, true));
    }
}
