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
import dev.mazeway.service.Limits;
import dev.mazeway.service.SearchService;
import dev.mazeway.service.admission.RequestLease;
import dev.mazeway.service.store.RequestMaze;
import dev.mazeway.solve.Solution;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.Validator;
import java.util.Objects;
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
    private final SearchService searches;
    private final Validator validator;
    private final Limits limits;

    SearchController(MazeResolver mazes, SearchService searches, Validator validator, Limits limits) {
        this.mazes = mazes;
        this.searches = searches;
        this.validator = validator;
        this.limits = limits;
    }

    @PostMapping(
            path = "/search",
            produces = {APPLICATION_JSON_VALUE, TEXT_PLAIN_VALUE, "image/svg+xml"})
    @Operation(summary = "Search a maze", description = """
            Pick an example below and press Execute. The tab Schema describes every field. \
            Choose the reply's media type text/plain to see the path drawn, or image/svg+xml for a picture to download.""")
    SearchReply search(@Valid @RequestBody SearchRequest request, @RequestAttribute RequestLease lease) {
        RequestMaze maze = mazes.resolve(request, lease);
        Solution solution = searches.search(maze, request.toTask(maze.maze(), limits));
        return SearchReply.of(solution, request.output(), maze.id());
    }

    @PostMapping("/search/batch")
    @Operation(
            summary = "Search one maze many times",
            description = "The queries run on all cores. One that is wrong does not spoil the others.")
    BatchReply searchBatch(@Valid @RequestBody BatchRequest request, @RequestAttribute RequestLease lease) {
        RequestMaze maze = mazes.unchanged(request.shared(), lease);
        BatchQueries queries = new BatchQueries(request, maze.maze(), validator, limits);
        return new BatchReply(
                maze.id(),
                searches.batch(maze, queries, request.shared().strategy().timeout(limits)));
    }

    @PostMapping("/check")
    @Operation(
            summary = "Check someone's actions",
            description = "Marks a student's answer, or verifies the moves that a game's client claims.")
    CheckReply check(@Valid @RequestBody CheckRequest request, @RequestAttribute RequestLease lease) {
        RequestMaze maze = mazes.resolve(request.question(), lease);
        return CheckReply.of(searches.check(maze, request.toTask(maze.maze(), limits), request.steps()), maze.id());
    }

    @PostMapping("/distances")
    @Operation(
            summary = "Find a movement range or a flow field",
            description = "From starts: the cells that a unit can reach. To goals: the best step from every cell.")
    DistancesReply distances(@Valid @RequestBody DistancesRequest request, @RequestAttribute RequestLease lease) {
        RequestMaze maze = mazes.resolve(request, lease);
        return DistancesReply.of(searches.field(maze, request.toQuery(maze.maze())), maze.id());
    }

    @PostMapping(
            path = "/matrix",
            produces = {APPLICATION_JSON_VALUE, "text/csv"})
    @Operation(
            summary = "Find the least costs between many points",
            description =
                    "The rows are measured on all cores. Choose the reply's media type text/csv for a spreadsheet.")
    MatrixReply matrix(@Valid @RequestBody MatrixRequest request, @RequestAttribute RequestLease lease) {
        RequestMaze maze = mazes.resolve(request, lease);
        return MatrixReply.of(
                searches.matrix(
                        maze,
                        request.toQuery(maze.maze(), limits),
                        Objects.requireNonNullElse(request.prepare(), false)),
                maze.id());
    }

    @GetMapping("/algorithms")
    @Operation(summary = "List the algorithms")
    AlgorithmsReply algorithms() {
        return AlgorithmsReply.ofAll();
    }
}
