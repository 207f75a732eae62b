package dev.mazeway.api;

import dev.mazeway.api.reply.AlgorithmsReply;
import dev.mazeway.api.reply.BatchReply;
import dev.mazeway.api.reply.DistancesReply;
import dev.mazeway.api.reply.ReplyForm;
import dev.mazeway.api.reply.SearchReply;
import dev.mazeway.api.request.BatchRequest;
import dev.mazeway.api.request.DistancesRequest;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.render.SvgDrawing;
import dev.mazeway.render.TextDrawing;
import dev.mazeway.service.Limits;
import dev.mazeway.service.SearchService;
import dev.mazeway.service.store.OpenMaze;
import dev.mazeway.solve.Field;
import dev.mazeway.solve.Solution;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "Search", description = "Paths through mazes, and the work that finding them took.")
class SearchController {
    /** A drawing marks each cell in an overlay. */
    private static final int DRAWING_BYTES_PER_CELL = 2;

    private final SearchService service;
    private final Exchange.Opener exchanges;
    private final Limits limits;

    SearchController(SearchService service, Exchange.Opener exchanges, Limits limits) {
        this.service = service;
        this.exchanges = exchanges;
        this.limits = limits;
    }

    @PostMapping("/search")
    @Operation(summary = "Search a maze", description = """
                    Pick an example below and press Execute. The tab Schema describes every field. \
                    Choose the reply's media type text/plain to see the path drawn, or image/svg+xml for a picture to download.""")
    @Speaks(
            request = SearchRequest.class,
            reply = SearchReply.class,
            forms = {ReplyForm.JSON, ReplyForm.TEXT, ReplyForm.SVG})
    void search(HttpServletRequest http, HttpServletResponse response) throws IOException {
        try (Exchange exchange = exchanges.open(http, response, ReplyForm.values())) {
            SearchRequest request = exchange.read(SearchRequest.class);
            OpenMaze maze = exchange.mazeOf(request);
            Solution solution = exchange.explainingWalls(
                    request,
                    maze.level(),
                    () -> service.search(
                            maze, request.toTask(maze.level(), limits), request.timeout(limits), exchange.lease()));
            if (exchange.form() == ReplyForm.JSON) {
                exchange.reply(solution.bytes(), SearchReply.of(solution, request, maze.level(), maze.id()));
            } else {
                long overlay =
                        (long) DRAWING_BYTES_PER_CELL * maze.level().maze().cellCount();
                exchange.send(solution.bytes() + overlay, out -> draw(solution, exchange.form(), out));
            }
        }
    }

    private static void draw(Solution solution, ReplyForm form, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        if (form == ReplyForm.SVG) {
            SvgDrawing.write(solution, text);
        } else {
            TextDrawing.write(solution, text);
        }
        text.flush();
    }

    @PostMapping("/search/batch")
    @Operation(
            summary = "Search one maze many times",
            description = "The queries run on all cores. One that is wrong does not spoil the others.")
    @Speaks(request = BatchRequest.class, reply = BatchReply.class)
    void searchBatch(HttpServletRequest http, HttpServletResponse response) throws IOException {
        try (Exchange exchange = exchanges.open(http, response, ReplyForm.JSON)) {
            BatchRequest batch = exchange.read(BatchRequest.class);
            OpenMaze maze = exchange.mazeOf(batch);
            BatchQueries queries = new BatchQueries(batch, maze.level(), exchanges.requests(), limits);
            List<Object> results = service.batch(maze, queries, batch.timeout(limits), exchange.lease());
            exchange.reply(queries.heldBytes(), new BatchReply(maze.id(), results));
        }
    }

    @PostMapping("/distances")
    @Operation(
            summary = "Find a movement range or a flow field",
            description = "From starts: the cells that a unit can reach. To goals: the best step from every cell.")
    @Speaks(request = DistancesRequest.class, reply = DistancesReply.class)
    void distances(HttpServletRequest http, HttpServletResponse response) throws IOException {
        try (Exchange exchange = exchanges.open(http, response, ReplyForm.JSON)) {
            DistancesRequest request = exchange.read(DistancesRequest.class);
            OpenMaze maze = exchange.mazeOf(request);
            Field field = exchange.explainingWalls(
                    request, maze.level(), () -> service.field(maze, request.toQuery(maze.level()), exchange.lease()));
            exchange.reply(field.bytes(), DistancesReply.of(field, maze.id()));
        }
    }

    @GetMapping("/algorithms")
    @Operation(summary = "List the algorithms")
    @Speaks(reply = AlgorithmsReply.class)
    void algorithms(HttpServletRequest http, HttpServletResponse response) throws IOException {
        try (Exchange exchange = exchanges.open(http, response, ReplyForm.JSON)) {
            exchange.reply(0, AlgorithmsReply.ofAll());
        }
    }
}
