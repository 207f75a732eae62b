package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.maze.MazeFields;
import dev.mazeway.fleet.AtGoal;
import dev.mazeway.fleet.FleetPlanner;
import dev.mazeway.fleet.Rules;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.YAxis;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.fleet.FleetQuery;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A maze, and agents that are to reach their goals without collisions.
 *
 * @param agents The agents, from 1 to 10,000.
 * @param goals Goals for a squad, whose agents have none of their own. The planner chooses one of these for each agent.
 * @param gatherAt A point around which a squad gathers. Its goals are the cells that are fewest steps from this point.
 * @param atGoal With `stay`, an agent remains on its goal, so goals must differ. With `leave`, it is gone after it arrives, so
 *     agents can share a station. Default: `stay`.
 * @param following If false, an agent enters only a cell that was empty in the tick before. A robot that is one tick late is
 *     then not hit. Default: true.
 * @param blocked Points that are walls for this request, except those under a start.
 * @param yAxis Whether y counts rows `down` from the top or `up` from the bottom. Default: `down`.
 * @param includePath If false, the reply has each agent's actions but not its path. Default: true.
 * @param effort Multiplies the work of improving the plan, from 0 to 100. At 0 the reply is the first plan found. Default: 1.
 * @param timeoutMillis The time limit, after which the reply is the best plan so far. Default: 10,000.
 */
public record FleetRequest(
        @JsonUnwrapped @Valid MazeFields maze,

        @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
        List<FleetAgent> agents,

        @Nullable List<Location> goals,
        @Nullable Location gatherAt,
        @Nullable AtGoal atGoal,
        @Nullable Boolean following,
        @Nullable List<Location> blocked,
        @JsonProperty("yAxis") @Nullable YAxis yAxis,
        @Nullable Boolean includePath,
        @DecimalMin("0") @DecimalMax("100") @Nullable Double effort,
        @Min(1) @Nullable Long timeoutMillis)
        implements MazeQuestion {

    public FleetQuery toQuery() {
        return new FleetQuery(
                locations(),
                goalKind(),
                new Rules(requireNonNullElse(atGoal, AtGoal.STAY), requireNonNullElse(following, true)),
                requireNonNullElse(effort, FleetPlanner.DEFAULT_EFFORT));
    }

    public RequestBudget toBudget(Limits limits) {
        return new RequestBudget(StrategyFields.timeout(timeoutMillis, StrategyFields.DEFAULT_TIMEOUT, limits));
    }

    public List<FleetAgent> givenAgents() {
        if (agents == null) {
            throw Refusal.invalidField("agents", "give a list of one agent or more, each with a start");
        }
        return agents;
    }

    public FleetQuery.GoalKind goalKind() {
        if (goals != null && gatherAt != null) {
            throw Refusal.invalidField("gatherAt", "give goals or gatherAt, not both");
        }
        return goals != null
                ? FleetQuery.GoalKind.ANY
                : gatherAt != null ? FleetQuery.GoalKind.GATHER : FleetQuery.GoalKind.OWN;
    }

    /** The agents are checked here, and only up to the first fault: a validator would list thousands. */
    @Override
    public Query.Locations locations() {
        boolean haveOwnGoals = goalKind() == FleetQuery.GoalKind.OWN;
        List<Location> starts = new ArrayList<>();
        List<Location> ends =
                new ArrayList<>(gatherAt != null ? List.of(gatherAt) : requireNonNullElse(goals, List.of()));
        for (FleetAgent agent : givenAgents()) {
            String path = "agents[" + starts.size() + "].";
            if (agent.start() == null) {
                throw Refusal.invalidField(path + "start", "is required");
            }
            if ((agent.goal() != null) != haveOwnGoals) {
                throw Refusal.invalidField(
                        path + "goal",
                        haveOwnGoals
                                ? "is required, unless the fleet has goals or gatherAt"
                                : "leave it out, since the fleet has goals or gatherAt");
            }
            starts.add(agent.start());
            if (agent.goal() != null) {
                ends.add(agent.goal());
            }
        }
        return new Query.Locations(
                starts, ends, requireNonNullElse(blocked, List.of()), requireNonNullElse(yAxis, YAxis.DOWN));
    }
}
