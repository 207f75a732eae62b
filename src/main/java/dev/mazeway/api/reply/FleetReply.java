package dev.mazeway.api.reply;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.json.write.Points;
import dev.mazeway.api.request.fleet.FleetQuestion;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Point;
import dev.mazeway.solve.fleet.FleetQuery;
import dev.mazeway.solve.fleet.FleetSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A plan for a fleet. Having none is an answer too.
 *
 * @param mazeId The id of the kept maze, if the request had one.
 * @param agents Each agent's plan, in the order of the request. The list is empty without a plan.
 */
public record FleetReply(
        @JsonUnwrapped FleetOutcome outcome, @Nullable String mazeId, List<AgentPlan> agents) {
    /**
     * What one agent does.
     *
     * @param name The name from the request.
     * @param goal For a squad, the goal that this agent takes.
     * @param cost The tick from which the agent stays on its goal.
     * @param actions One action for each tick up to then. It is the name of a step, or `Wait`.
     * @param path Where the agent is at each tick, from 0 up to then.
     */
    public record AgentPlan(
            @Nullable String name,
            @Nullable Point goal,
            int cost,
            List<String> actions,
            @Nullable Points path) {}

    public static FleetReply of(FleetSolution solution, FleetQuestion request, Frame frame, @Nullable String mazeId) {
        List<AgentPlan> agents = new ArrayList<>();
        for (int[] path : solution.result().paths()) {
            agents.add(new AgentPlan(
                    request.givenAgents().get(agents.size()).name(),
                    request.goalKind() == FleetQuery.GoalKind.OWN ? null : frame.point(path[path.length - 1]),
                    path.length - 1,
                    solution.actionsOf(agents.size()),
                    Objects.equals(request.options().includePath(), false) ? null : new Points(path, frame)));
        }
        return new FleetReply(FleetOutcome.of(solution), mazeId, agents);
    }
}
