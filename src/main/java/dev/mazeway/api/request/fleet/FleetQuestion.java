package dev.mazeway.api.request.fleet;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.YAxis;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.fleet.FleetQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a request about a fleet asks, on a maze or on a graph. */
public interface FleetQuestion {
    /** An agent as it was sent. */
    interface Agent {
        @Nullable
        String name();

        @Nullable
        Location start();

        @Nullable
        Location goal();

        @Nullable
        List<? extends Stop> stops();

        default @Nullable Direction heading() {
            return null;
        }
    }

    /** A stop as it was sent. */
    interface Stop {
        @Nullable
        Location goal();

        @Nullable
        Integer dwell();
    }

    /** A closure as it was sent. */
    interface Closure {
        @Nullable
        List<? extends Location> at();

        @Nullable
        Integer fromTick();

        @Nullable
        Integer untilTick();
    }

    @Nullable
    List<? extends Agent> agents();

    @Nullable
    List<? extends Location> goals();

    @Nullable
    Location gatherAt();

    @Nullable
    List<? extends Location> blocked();

    @Nullable
    List<? extends Closure> closures();

    FleetOptions options();

    default List<? extends Agent> givenAgents() {
        List<? extends Agent> agents = agents();
        if (agents == null) {
            throw Refusal.invalidField("agents", "give a list of one agent or more, each with a start");
        }
        return agents;
    }

    default FleetQuery.GoalKind goalKind() {
        if (goals() != null && gatherAt() != null) {
            throw Refusal.invalidField("gatherAt", "give goals or gatherAt, not both");
        }
        return goals() != null
                ? FleetQuery.GoalKind.ANY
                : gatherAt() != null ? FleetQuery.GoalKind.GATHER : FleetQuery.GoalKind.OWN;
    }

    /** The agents are checked here, and only up to the first fault: a validator would list thousands. */
    default FleetQuery toQuery(YAxis yAxis, int turnTicks) {
        boolean haveOwnGoals = goalKind() == FleetQuery.GoalKind.OWN;
        List<Location> starts = new ArrayList<>();
        List<Location> ends = new ArrayList<>(requireNonNullElse(goals(), List.of()));
        Optional.ofNullable(gatherAt()).ifPresent(ends::add);
        for (Agent agent : givenAgents()) {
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
        return new FleetQuery(
                new Query.Locations(starts, ends, requireNonNullElse(blocked(), List.of()), yAxis),
                goalKind(),
                Schedules.errands(givenAgents()),
                options().toTraffic(turnTicks, Schedules.closures(requireNonNullElse(closures(), List.of()))),
                options().toAim());
    }
}
