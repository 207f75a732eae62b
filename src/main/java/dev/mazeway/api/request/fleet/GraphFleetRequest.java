package dev.mazeway.api.request.fleet;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.graph.GraphFields;
import dev.mazeway.maze.Location;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A graph, and agents that are to reach their goals without collisions.
 *
 * @param agents The agents, from 1 to 10,000.
 * @param goals Goals for a squad, whose agents have none of their own. The planner chooses one of these for each agent.
 * @param gatherAt A node around which a squad gathers.
 * @param blocked Nodes that no agent may enter.
 * @param closures Nodes that are closed for a while.
 */
public record GraphFleetRequest(
        @JsonUnwrapped @Valid GraphFields graph,

        @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
        List<GraphAgent> agents,

        @Nullable List<Location.Named> goals,
        Location.@Nullable Named gatherAt,
        @Nullable List<Location.Named> blocked,
        @Nullable List<GraphClosure> closures,
        @JsonUnwrapped @Valid FleetOptions options)
        implements FleetQuestion {}
