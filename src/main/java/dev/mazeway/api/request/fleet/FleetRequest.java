package dev.mazeway.api.request.fleet;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.MazeQuestion;
import dev.mazeway.api.request.maze.MazeFields;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.YAxis;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.fleet.FleetQuery;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A maze, and agents that are to reach their goals without collisions.
 *
 * @param agents The agents, from 1 to 10,000.
 * @param goals Goals for a squad, whose agents have none of their own. The planner chooses one of these for each agent.
 * @param gatherAt A point around which a squad gathers. Its goals are the cells that are fewest steps from this point.
 * @param blocked Points that no agent may enter. An agent that starts on one may leave it.
 * @param closures Points that are closed for a while, such as an aisle in which people work.
 * @param turnTicks The ticks that an agent needs to turn by 90°, from 0 to 100. Only squares support it. Default: 0.
 * @param yAxis Whether y counts rows `down` from the top or `up` from the bottom. Default: `down`.
 */
public record FleetRequest(
        @JsonUnwrapped @Valid MazeFields maze,

        @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
        List<FleetAgent> agents,

        @Nullable List<Location> goals,
        @Nullable Location gatherAt,
        @Nullable List<Location> blocked,
        @Nullable List<FleetClosure> closures,
        @Min(0) @Max(100) @Nullable Integer turnTicks,
        @JsonProperty("yAxis") @Nullable YAxis yAxis,
        @JsonUnwrapped @Valid FleetOptions options)
        implements MazeQuestion, FleetQuestion {

    public FleetQuery toQuery() {
        return toQuery(requireNonNullElse(yAxis, YAxis.DOWN), requireNonNullElse(turnTicks, 0));
    }

    @Override
    public Query.Locations locations() {
        return toQuery().locations();
    }
}
