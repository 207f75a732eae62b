package dev.mazeway.api;

import dev.mazeway.api.reply.KeptMazeReply;
import dev.mazeway.api.reply.MazeListReply;
import dev.mazeway.api.reply.ReplyForm;
import dev.mazeway.api.request.MazeRequest;
import dev.mazeway.service.store.MazeService;
import dev.mazeway.service.store.OpenMaze;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/mazes")
@Tag(name = "Mazes", description = "Send a maze once, and search it by its id.")
class MazeController {
    private final MazeService mazes;
    private final Exchange.Opener exchanges;

    MazeController(MazeService mazes, Exchange.Opener exchanges) {
        this.mazes = mazes;
        this.exchanges = exchanges;
    }

    @PostMapping
    @Operation(summary = "Keep a maze", description = """
                    The server keeps it in memory while there is room. If a search by its id answers 404 maze_not_found, \
                    repeat that search with the fields in `maze` beside the `mazeId`.""")
    @Speaks(request = MazeRequest.class, reply = KeptMazeReply.class)
    void keepMaze(HttpServletRequest http, HttpServletResponse response) throws IOException {
        try (Exchange exchange = exchanges.open(http, response, ReplyForm.JSON)) {
            describe(exchange.keep(exchange.read(MazeRequest.class)), exchange);
        }
    }

    @GetMapping
    @Operation(summary = "List the examples and the catalog")
    @Speaks(reply = MazeListReply.class)
    void listMazes(HttpServletRequest http, HttpServletResponse response) throws IOException {
        try (Exchange exchange = exchanges.open(http, response, ReplyForm.JSON)) {
            exchange.reply(0, MazeListReply.of(mazes.listed()));
        }
    }

    @GetMapping("/{mazeId}")
    @Operation(summary = "Get a kept maze")
    @Speaks(reply = KeptMazeReply.class)
    void getMaze(
            @Parameter(description = "A listed name, or the id of an upload.", example = "winding") @PathVariable
                    String mazeId,
            HttpServletRequest http,
            HttpServletResponse response)
            throws IOException {
        try (Exchange exchange = exchanges.open(http, response, ReplyForm.JSON)) {
            describe(exchange.find(mazeId), exchange);
        }
    }

    /** The rows of a layout are drawn afresh for the reply, which takes about as much memory as the maze. */
    private static void describe(OpenMaze maze, Exchange exchange) throws IOException {
        long rowBytes = (long) Character.BYTES * maze.level().maze().cellCount();
        exchange.lease().worker().keeping(rowBytes + maze.level().maze().bytes());
        exchange.reply(rowBytes, KeptMazeReply.of(maze));
    }
}
