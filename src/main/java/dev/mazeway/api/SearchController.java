package dev.mazeway.api;

import dev.mazeway.api.json.Attempt;
import dev.mazeway.api.json.ReplyJson;
import dev.mazeway.render.SvgDrawing;
import dev.mazeway.render.TextDrawing;
import dev.mazeway.service.Batch;
import dev.mazeway.service.Limits;
import dev.mazeway.service.MazeService;
import dev.mazeway.service.OpenMaze;
import dev.mazeway.service.SearchService;
import dev.mazeway.service.Task;
import dev.mazeway.solve.Field;
import dev.mazeway.solve.Solution;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "Search", description = "Paths through mazes, and the work that finding them took.")
class SearchController {
    private final SearchService service;
    private final MazeService mazes;
    private final Requests requests;
    private final Limits limits;

    SearchController(SearchService service, MazeService mazes, Requests requests, Limits limits) {
        this.mazes = mazes;
        this.service = service;
        this.requests = requests;
        this.limits = limits;
    }

    @PostMapping("/search")
    @Operation(summary = "Search a maze", description = """
                    Pick an example below and press Execute. The tab Schema describes every field. \
                    Choose the reply's media type text/plain to see the path drawn, or image/svg+xml for a picture to download.""")
    @RequestBody(
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = SearchRequest.class)))
    @ApiResponse(
            responseCode = "200",
            description = "The answer, whether or not there is a path.",
            content = {
                @Content(mediaType = "application/json", schema = @Schema(implementation = SearchReply.class)),
                @Content(mediaType = "text/plain", schema = @Schema(type = "string")),
                @Content(mediaType = "image/svg+xml", schema = @Schema(type = "string"))
            })
    void search(HttpServletRequest http, HttpServletResponse response) throws IOException {
        ReplyForm form = ReplyForm.choose(http, ReplyForm.values());
        SearchRequest request = requests.read(http, SearchRequest.class);
        OpenMaze maze = request.open(mazes, limits.size());
        Solution solution = service.search(maze, request.toTask(maze.level(), limits), request.timeout(limits));
        if (form == ReplyForm.JSON) {
            ReplyJson.write(SearchReply.of(solution, request, maze.level(), maze.id()), form.open(response));
            return;
        }
        try (Writer out = form.openText(response)) {
            if (form == ReplyForm.SVG) {
                SvgDrawing.write(solution, out);
            } else {
                TextDrawing.write(solution, out);
            }
        }
    }

    @PostMapping("/search/batch")
    @Operation(
            summary = "Search one maze many times",
            description = "The queries run on all cores. One that is wrong does not spoil the others.")
    @RequestBody(
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = BatchRequest.class)))
    @ApiResponse(
            responseCode = "200",
            description = "The results, in order.",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = BatchReply.class)))
    void searchBatch(HttpServletRequest http, HttpServletResponse response) throws IOException {
        ReplyForm form = ReplyForm.choose(http, ReplyForm.JSON);
        BatchRequest batch = requests.read(http, BatchRequest.class);
        List<Attempt<SearchRequest>> queries = batch.queries();
        OpenMaze maze = batch.open(mazes, limits.size());
        List<Supplier<Task>> tasks = queries.stream()
                .<Supplier<Task>>map(query ->
                        () -> batch.fillIn(requests.validated(query.get())).toTask(maze.level(), limits))
                .toList();
        List<Batch.Result> results = service.batch(maze, tasks, batch.timeout(limits));
        ReplyJson.write(BatchReply.of(results, batch, maze), form.open(response));
    }

    @PostMapping("/distances")
    @Operation(
            summary = "Find a movement range or a flow field",
            description = "From starts: the cells that a unit can reach. To goals: the best step from every cell.")
    @RequestBody(
            content =
                    @Content(mediaType = "application/json", schema = @Schema(implementation = DistancesRequest.class)))
    @ApiResponse(
            responseCode = "200",
            description = "A cost and a step for each cell.",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = DistancesReply.class)))
    void distances(HttpServletRequest http, HttpServletResponse response) throws IOException {
        ReplyForm form = ReplyForm.choose(http, ReplyForm.JSON);
        DistancesRequest request = requests.read(http, DistancesRequest.class);
        OpenMaze maze = request.open(mazes, limits.size());
        Field field = service.field(maze, request.toQuery(maze.level()));
        ReplyJson.write(DistancesReply.of(field, maze.id()), form.open(response));
    }

    @GetMapping("/algorithms")
    @Operation(summary = "List the algorithms")
    @ApiResponse(
            responseCode = "200",
            description = "Their names, aliases and guarantees.",
            content =
                    @Content(mediaType = "application/json", schema = @Schema(implementation = AlgorithmsReply.class)))
    void algorithms(HttpServletRequest http, HttpServletResponse response) throws IOException {
        ReplyJson.write(
                AlgorithmsReply.ofAll(), ReplyForm.choose(http, ReplyForm.JSON).open(response));
    }
}
