package dev.mazeway.api.reply;

import dev.mazeway.solve.check.CheckResult;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on someone's actions.
 *
 * @param mazeId The id of the kept maze, if the request had one.
 * @param legal Whether every step can be taken.
 * @param reachesGoal Whether the actions are legal and solve the problem. A path must end on a goal.
 * @param cost The cost of the actions, if they are legal.
 * @param firstIllegalStep The index of the first step that cannot be taken, from 0.
 * @param reason Why that step cannot be taken.
 * @param leastCost The least cost of solving the problem, if that was proved within the budgets.
 * @param optimal Whether the actions solve the problem at `leastCost`.
 */
public record CheckReply(
        @Nullable String mazeId,
        boolean legal,
        boolean reachesGoal,
        @Nullable Double cost,
        @Nullable Integer firstIllegalStep,
        @Nullable String reason,
        @Nullable Double leastCost,
        boolean optimal) {
    public static CheckReply of(CheckResult result, @Nullable String mazeId) {
        CheckResult.Fault fault = result.fault();
        return new CheckReply(
                mazeId,
                fault == null,
                result.reachesGoal(),
                SearchReply.shown(result.cost()),
                fault == null ? null : fault.step(),
                fault == null ? null : fault.reason(),
                SearchReply.shown(result.leastCost()),
                result.isOptimal());
    }
}
