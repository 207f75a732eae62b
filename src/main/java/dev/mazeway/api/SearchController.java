package dev.mazeway.api;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import dev.mazeway.api.reply.AlgorithmsReply;
import dev.mazeway.api.reply.BatchReply;
import dev.mazeway.api.reply.CheckReply;
import dev.mazeway.api.reply.DistancesReply;
import dev.mazeway.api.reply.MatrixReply;
import dev.mazeway.api.reply.SearchReply;
import dev.mazeway.api.request.BatchRequest;
import dev.mazeway.api.request.CheckRequest;
import dev.mazeway.api.request.DistancesRequest;
import dev.mazeway.api.request.MatrixRequest;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.render.SolvedMaze;
import dev.mazeway.service.JobRunner;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.service.store.RequestMaze;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.check.CheckJob;
import dev.mazeway.solve.field.Field;
import dev.mazeway.solve.field.FieldJob;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.method.SearchJob;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.Validator;
import java.time.Duration;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api", produces = APPLICATION_JSON_VALUE)
@Tag(name = "Search", description = "Paths through mazes, and the work that finding them took.")
class SearchController {
    private final MazeResolver mazes;
    private final JobRunner runner;
    private final Validator validator;
    private final Limits limits;

    SearchController(MazeResolver mazes, JobRunner runner, Validator validator, Limits limits) {
        this.mazes = mazes;
        this.runner = runner;
        this.validator = validator;
        this.limits = limits;
    }

    @PostMapping(
            path = "/search",
            produces = {APPLICATION_JSON_VALUE, TEXT_PLAIN_VALUE, "image/svg+xml"})
    @Operation(summary = "Search a maze", description = """
            Finds a path or a tour in a maze. Ask for the reply as `text/plain` to see it drawn in text, or as `image/svg+xml` \
            for a picture.""")
    SearchReply search(@Valid @RequestBody SearchRequest request, @RequestAttribute RequestResources resources) {
        return mazes.withMaze(request, resources, maze -> {
            Query query = request.toQuery(maze.maze(), limits);
            RequestBudget budget = request.toBudget(limits);
            Solution solution = runner.run(new SearchJob(maze.world(budget), query), budget, resources);
            return SearchReply.of(new SolvedMaze(maze.maze(), query, solution), request, maze.id());
        });
    }

    @PostMapping("/search/batch")
    @Operation(summary = "Search one maze many times", description = """
            Runs many searches of one maze on all cores, and answers in their order. A query that is wrong does not spoil the \
            others.""")
    BatchReply searchBatch(@Valid @RequestBody BatchRequest request, @RequestAttribute RequestResources resources) {
        RequestMaze maze = mazes.unchanged(request.shared(), resources);
        Duration timeout = request.shared().toBudget(limits).timeout();
        BatchQueries queries = new BatchQueries(request, maze, resources.worker(), validator, limits);
        return new BatchReply(maze.id(), runner.runBatch(queries, timeout, resources));
    }

    @PostMapping("/check")
    @Operation(summary = "Check someone's actions", description = """
            Walks someone's actions and compares their cost with the least, to mark a student's answer or to verify a player's \
            moves. The fields that choose an algorithm or shape a search's reply have no effect, so a search request can be \
            reused.""")
    CheckReply check(@Valid @RequestBody CheckRequest request, @RequestAttribute RequestResources resources) {
        return mazes.withMaze(request.question(), resources, maze -> {
            RequestBudget budget = request.question().toBudget(limits);
            CheckJob job = new CheckJob(maze.world(budget), request.toQuery(maze.maze(), limits), request.steps());
            return CheckReply.of(runner.run(job, budget, resources), maze.id());
        });
    }

    @PostMapping("/distances")
    @Operation(summary = "Find a movement range or a flow field", description = """
            With starts, it finds the cells that a unit can reach, which is a movement range. With goals, it finds the best \
            step from every cell, which is a flow field.""")
    DistancesReply distances(
            @Valid @RequestBody DistancesRequest request, @RequestAttribute RequestResources resources) {
        return mazes.withMaze(request, resources, maze -> {
            RequestBudget budget = request.toBudget(limits);
            Field field = runner.run(new FieldJob(maze.world(budget), request.toQuery(maze.maze())), budget, resources);
            return DistancesReply.of(field, request.frameOf(maze.maze()), maze.id());
        });
    }

    @PostMapping(
            path = "/matrix",
            produces = {APPLICATION_JSON_VALUE, "text/csv"})
    @Operation(summary = "Find the least costs between many points", description = """
            Finds the least cost from each origin to each target, on all cores. Ask for the reply as `text/csv` to get a \
            spreadsheet.""")
    MatrixReply matrix(@Valid @RequestBody MatrixRequest request, @RequestAttribute RequestResources resources) {
        return mazes.withMaze(request, resources, maze -> {
            RequestBudget budget = request.toBudget(limits);
            MatrixJob job = request.toJob(maze.world(budget), maze.maze(), limits);
            return MatrixReply.of(runner.runInParts(job, budget, resources), maze.id());
        });
    }

    @GetMapping("/algorithms")
    @Operation(
            summary = "List the algorithms",
            description = "Lists each algorithm with its other names and the options that it supports.")
    AlgorithmsReply algorithms() {
        return AlgorithmsReply.ofAll();
    }
}
