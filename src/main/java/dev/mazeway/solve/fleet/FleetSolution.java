package dev.mazeway.solve.fleet;

import dev.mazeway.fleet.FleetResult;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.maze.Location;
import dev.mazeway.search.Status;
import dev.mazeway.search.trace.Statistics;
import dev.mazeway.solve.Answer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link FleetQuery}.
 *
 * @param stops for each agent, the node of each stop. That of a shelf is the shelf itself.
 */
public record FleetSolution(
        FleetQuery query,
        FleetResult result,
        double tickCost,
        int[][] stops,
        IntFunction<String> actionNames,
        Statistics statistics)
        implements Answer {
    /**
     * A stop that is served.
     *
     * @param name if the caller gave it by one
     */
    public record Visit(int node, @Nullable String name, int tick) {}

    /**
     * What one agent does. A part that its reply does not have is absent.
     *
     * @param goal only in a squad
     * @param reached only in a partial plan
     * @param visits only for an agent with stops
     */
    public record Plan(
            @Nullable Integer goal,
            @Nullable Boolean reached,
            @Nullable Integer cost,
            List<String> actions,
            int[] path,
            @Nullable List<Visit> visits) {}

    @Override
    public String algorithm() {
        return "fleet";
    }

    @Override
    public Status status() {
        return result.status();
    }

    public boolean isPartial() {
        return status() != Status.FOUND && !result.routes().isEmpty();
    }

    public List<Plan> plans() {
        return IntStream.range(0, result.routes().size()).mapToObj(this::planOf).toList();
    }

    private Plan planOf(int agent) {
        Route route = result.routes().get(agent);
        List<FleetQuery.Stop> asked = query.errands().get(agent).stops();
        List<Visit> visits = IntStream.range(0, route.visitTicks().length)
                .mapToObj(stop -> new Visit(
                        stops[agent][stop],
                        asked.get(stop).goal() instanceof Location.Named place ? place.name() : null,
                        route.visitTicks()[stop]))
                .toList();
        return new Plan(
                query.goalKind() != FleetQuery.GoalKind.OWN && route.hasReached() ? route.end() : null,
                isPartial() ? route.hasReached() : null,
                route.hasReached() ? route.ticks() : null,
                Arrays.stream(route.actions()).mapToObj(this::nameOf).toList(),
                route.nodes(),
                asked.isEmpty() ? null : visits);
    }

    private String nameOf(int action) {
        return switch (action) {
            case Route.WAIT -> "Wait";
            case Route.TURN -> "Turn";
            case Route.CONTINUE -> "Continue";
            default -> actionNames.apply(action);
        };
    }
}
