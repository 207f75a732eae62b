package dev.mazeway.api.reply;

import dev.mazeway.api.json.write.Points;
import dev.mazeway.api.request.FleetRequest;
import dev.mazeway.fleet.FleetResult;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Topology;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.fleet.FleetQuery;
import dev.mazeway.solve.fleet.FleetSolution;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A plan for a fleet. Having none is an answer too.
 *
 * @param status `unsolvable` means that no plan exists. `over_budget` means that none was found, though one may exist.
 * @param mazeId The id of the kept maze, if the request had one.
 * @param budget What ran out. With `found`, the plan is the best so far. `expansions` is the planner's own limit of work.
 * @param optimal Whether `cost` equals `lowerBound`.
 * @param cost The sum of the agents' costs.
 * @param lowerBound A sum of costs that no plan beats.
 * @param makespan The greatest of the agents' costs.
 * @param agents Each agent's plan, in the order of the request. The list is empty without a plan.
 * @param unreachableAgents With `unsolvable`, the indexes of the agents that have no path even alone.
 * @param stats The work done.
 */
public record FleetReply(
        Outcome status,
        @Nullable String mazeId,
        Budget.@Nullable Kind budget,
        boolean optimal,
        @Nullable Long cost,
        @Nullable Long lowerBound,
        @Nullable Integer makespan,
        List<AgentPlan> agents,
        @Nullable List<Integer> unreachableAgents,
        SearchReply.Stats stats) {

    public enum Outcome {
        FOUND,
        UNSOLVABLE,
        OVER_BUDGET
    }

    /**
     * What one agent does.
     *
     * @param name The name from the request.
     * @param goal For a squad, the goal that this agent takes.
     * @param cost The tick from which the agent stays on its goal.
     * @param actions One action for each tick up to then. It is a direction, the action of a link, or `Wait`.
     * @param path The agent's cell at each tick, from 0 up to then.
     */
    public record AgentPlan(
            @Nullable String name,
            @Nullable Point goal,
            int cost,
            List<String> actions,
            @Nullable Points path) {}

    public static FleetReply of(FleetSolution solution, FleetRequest request, Frame frame, @Nullable String mazeId) {
        FleetResult result = solution.result();
        Outcome status = result.status() == Status.FOUND
                ? Outcome.FOUND
                : result.status() == Status.UNREACHABLE ? Outcome.UNSOLVABLE : Outcome.OVER_BUDGET;
        return new FleetReply(
                status,
                mazeId,
                result.budget(),
                result.optimal(),
                status == Outcome.FOUND ? result.cost() : null,
                status == Outcome.UNSOLVABLE ? null : result.lowerBound(),
                status == Outcome.FOUND ? result.makespan() : null,
                IntStream.range(0, result.paths().length)
                        .mapToObj(agent -> planOf(agent, solution, request, frame))
                        .toList(),
                status == Outcome.UNSOLVABLE
                        ? Arrays.stream(result.unreachableAgents()).boxed().toList()
                        : null,
                SearchReply.Stats.of(solution.statistics()));
    }

    private static AgentPlan planOf(int agent, FleetSolution solution, FleetRequest request, Frame frame) {
        int[] path = solution.result().paths()[agent];
        return new AgentPlan(
                request.givenAgents().get(agent).name(),
                request.goalKind() == FleetQuery.GoalKind.OWN ? null : frame.point(path[path.length - 1]),
                path.length - 1,
                Arrays.stream(solution.actions()[agent])
                        .mapToObj(action -> action == FleetSolution.WAIT
                                ? Topology.WAIT
                                : solution.actionNames().apply(action))
                        .toList(),
                Objects.equals(request.includePath(), false) ? null : new Points(path, frame));
    }
}
