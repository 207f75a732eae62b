package dev.mazeway.api;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import dev.mazeway.api.reply.FleetReply;
import dev.mazeway.api.request.fleet.FleetRequest;
import dev.mazeway.service.JobRunner;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.solve.fleet.FleetJob;
import dev.mazeway.solve.fleet.FleetSolution;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/fleet", produces = APPLICATION_JSON_VALUE)
@Tag(name = "Fleets", description = "Paths for many agents at once, without collisions.")
class FleetController {
    private final MazeResolver mazes;
    private final JobRunner runner;
    private final Limits limits;

    FleetController(MazeResolver mazes, JobRunner runner, Limits limits) {
        this.mazes = mazes;
        this.runner = runner;
        this.limits = limits;
    }

    @PostMapping
    @Operation(summary = "Plan for a fleet", description = """
            Plans for many agents at once, so that no two collide. The planner makes the sum of their times of arrival small.""")
    FleetReply planFleet(@Valid @RequestBody FleetRequest request, @RequestAttribute RequestResources resources) {
        return mazes.withMaze(request, resources, maze -> {
            RequestBudget budget = request.options().toBudget(limits);
            FleetSolution solution = runner.run(new FleetJob(maze.world(budget), request.toQuery()), budget, resources);
            return FleetReply.of(solution, request, request.frameOf(maze.maze()), maze.id());
        });
    }
}
