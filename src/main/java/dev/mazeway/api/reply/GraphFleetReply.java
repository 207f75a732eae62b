package dev.mazeway.api.reply;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.fleet.FleetQuestion;
import dev.mazeway.graph.NamedGraph;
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
     * @param reached In a partial plan, whether the agent reaches its goal. If not, it stays where its path ends.
     * @param cost The tick from which the agent stays on its goal, with every stop served.
     * @param actions One action for each tick up to then. It is the name of a step, `Wait`, or `Continue` for the later ticks
     *     of a slow step.
     * @param path Where the agent is at each tick, from 0 up to then. During a slow step it is the place that the agent left.
     * @param visits The stops that the agent serves, if it has any.
     */
    public record GraphAgentPlan(
            @Nullable String name,
            @Nullable String goal,
            @Nullable Boolean reached,
            @Nullable Integer cost,
            List<String> actions,
            @Nullable List<String> path,
            @Nullable List<GraphStopVisit> visits) {}

    /**
     * A stop on a graph, and when it is served.
     *
     * @param name The name of the node.
     * @param tick The tick at which the dwell begins.
     */
    public record GraphStopVisit(String name, int tick) {}

    public static GraphFleetReply of(
            FleetSolution solution, FleetQuestion request, NamedGraph graph, @Nullable String graphId) {
        List<GraphAgentPlan> agents = new ArrayList<>();
        for (FleetSolution.Plan plan : solution.plans()) {
            agents.add(new GraphAgentPlan(
                    request.givenAgents().get(agents.size()).name(),
                    plan.goal() == null ? null : graph.name(plan.goal()),
                    plan.reached(),
                    plan.cost(),
                    plan.actions(),
                    Objects.equals(request.options().includePath(), false)
                            ? null
                            : Arrays.stream(plan.path()).mapToObj(graph::name).toList(),
                    plan.visits() == null
                            ? null
                            : plan.visits().stream()
                                    .map(visit -> new GraphStopVisit(graph.name(visit.node()), visit.tick()))
                                    .toList()));
        }
        return new GraphFleetReply(FleetOutcome.of(solution), graphId, agents);
    }
}
