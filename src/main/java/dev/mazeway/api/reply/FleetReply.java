package dev.mazeway.api.reply;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.json.write.Points;
import dev.mazeway.api.request.fleet.FleetQuestion;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Point;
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
     * @param reached In a partial plan, whether the agent reaches its goal. If not, it stays where its path ends.
     * @param cost The tick from which the agent stays on its goal, with every stop served.
     * @param actions One action for each tick up to then. It is the name of a step, `Wait`, `Turn`, or `Continue` for the
     *     later ticks of a slow step.
     * @param path Where the agent is at each tick, from 0 up to then. During a slow step it is the place that the agent left.
     * @param visits The stops that the agent serves, if it has any.
     */
    public record AgentPlan(
            @Nullable String name,
            @Nullable Point goal,
            @Nullable Boolean reached,
            @Nullable Integer cost,
            List<String> actions,
            @Nullable Points path,
            @Nullable List<StopVisit> visits) {}

    /**
     * A stop, and when it is served.
     *
     * @param x The stop's column. For a shelf it is the shelf's own.
     * @param y The stop's row.
     * @param name The place's name, if the stop was given by it.
     * @param tick The tick at which the dwell begins.
     */
    public record StopVisit(int x, int y, @Nullable String name, int tick) {}

    public static FleetReply of(FleetSolution solution, FleetQuestion request, Frame frame, @Nullable String mazeId) {
        List<AgentPlan> agents = new ArrayList<>();
        for (FleetSolution.Plan plan : solution.plans()) {
            agents.add(new AgentPlan(
                    request.givenAgents().get(agents.size()).name(),
                    plan.goal() == null ? null : frame.point(plan.goal()),
                    plan.reached(),
                    plan.cost(),
                    plan.actions(),
                    Objects.equals(request.options().includePath(), false) ? null : new Points(plan.path(), frame),
                    plan.visits() == null
                            ? null
                            : plan.visits().stream()
                                    .map(visit -> new StopVisit(
                                            frame.x(visit.node()), frame.y(visit.node()), visit.name(), visit.tick()))
                                    .toList()));
        }
        return new FleetReply(FleetOutcome.of(solution), mazeId, agents);
    }
}
