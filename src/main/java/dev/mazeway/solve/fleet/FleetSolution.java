package dev.mazeway.solve.fleet;

import dev.mazeway.fleet.FleetResult;
import dev.mazeway.search.Status;
import dev.mazeway.search.trace.Statistics;
import dev.mazeway.solve.Answer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The answer to a {@link FleetQuery}.
 *
 * @param actions for each agent, those of the world, or {@link #WAIT}
 */
public record FleetSolution(FleetResult result, int[][] actions, IntFunction<String> actionNames, Statistics statistics)
        implements Answer {
    public static final int WAIT = -1;

    @Override
    public String algorithm() {
        return "fleet";
    }

    @Override
    public Status status() {
        return result.status();
    }

    public List<String> actionsOf(int agent) {
        return Arrays.stream(actions[agent])
                .mapToObj(action -> action == WAIT ? "Wait" : actionNames.apply(action))
                .toList();
    }
}
