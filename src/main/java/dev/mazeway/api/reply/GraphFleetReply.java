package dev.mazeway.api.reply;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.fleet.FleetQuestion;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.solve.fleet.FleetQuery;
import dev.mazeway.solve.fleet.FleetSolution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A plan for a fleet on a graph. Having none is an answer too.
 *
 * @param graphId The id of the kept graph, if the request had one.
 * @param agents Each agent's plan, in the order of the request. The list is empty without a plan.
 */
public record GraphFleetReply(
        @JsonUnwrapped FleetOutcome outcome, @Nullable String graphId, List<GraphAgentPlan> agents) {
    /**
     * What one agent does on a graph.
     *
     * @param name The name from the request.
     * @param goal For a squad, the goal that this agent takes.
     * @param cost The tick from which the agent stays on its goal.
     * @param actions One action for each tick up to then. It is the name of a step, or `Wait`.
     * @param path Where the agent is at each tick, from 0 up to then.
     */
    public record GraphAgentPlan(
            @Nullable String name,
            @Nullable String goal,
            int cost,
            List<String> actions,
            @Nullable List<String> path) {}

    public static GraphFleetReply of(
            FleetSolution solution, FleetQuestion request, NamedGraph graph, @Nullable String graphId) {
        List<GraphAgentPlan> agents = new ArrayList<>();
        for (int[] path : solution.result().paths()) {
            agents.add(new GraphAgentPlan(
                    request.givenAgents().get(agents.size()).name(),
                    request.goalKind() == FleetQuery.GoalKind.OWN ? null : graph.name(path[path.length - 1]),
                    path.length - 1,
                    solution.actionsOf(agents.size()),
                    Objects.equals(request.options().includePath(), false)
                            ? null
                            : Arrays.stream(path).mapToObj(graph::name).toList()));
        }
        return new GraphFleetReply(FleetOutcome.of(solution), graphId, agents);
    }
}
