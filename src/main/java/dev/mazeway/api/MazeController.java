package dev.mazeway.api;

import dev.mazeway.api.json.ReplyJson;
import dev.mazeway.format.Level;
import dev.mazeway.service.Limits;
import dev.mazeway.service.MazeService;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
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
    private final Requests requests;
    private final Limits limits;

    MazeController(MazeService mazes, Requests requests, Limits limits) {
        this.mazes = mazes;
        this.requests = requests;
        this.limits = limits;
    }

    @PostMapping
    @Operation(summary = "Keep a maze", description = """
                    The server keeps it in memory while there is room. If a search by its id answers 404 maze_not_found, \
                    repeat that search with the fields in `maze` beside the `mazeId`.""")
    @RequestBody(
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = MazeRequest.class)))
    @ApiResponse(
            responseCode = "200",
            description = "The maze and its id.",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = KeptMazeReply.class)))
    void keepMaze(HttpServletRequest http, HttpServletResponse response) throws IOException {
        ReplyForm form = ReplyForm.choose(http, ReplyForm.JSON);
        Level level = requests.read(http, MazeRequest.class).readMaze(limits.size());
        ReplyJson.write(KeptMazeReply.of(mazes.keep(level)), form.open(response));
    }

    @GetMapping
    @Operation(summary = "List the examples and the catalog")
    @ApiResponse(
            responseCode = "200",
            description = "Uploads are never listed.",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = MazeListReply.class)))
    void listMazes(HttpServletRequest http, HttpServletResponse response) throws IOException {
        ReplyJson.write(
                MazeListReply.of(mazes.listed()),
                ReplyForm.choose(http, ReplyForm.JSON).open(response));
    }

    @GetMapping("/{mazeId}")
    @Operation(summary = "Get a kept maze")
    @ApiResponse(
            responseCode = "200",
            description = "The maze.",
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = KeptMazeReply.class)))
    void getMaze(
            @Parameter(description = "A listed name, or the id of an upload.", example = "winding") @PathVariable
                    String mazeId,
            HttpServletRequest http,
            HttpServletResponse response)
            throws IOException {
        ReplyForm form = ReplyForm.choose(http, ReplyForm.JSON);
        ReplyJson.write(KeptMazeReply.of(mazes.find(mazeId)), form.open(response));
    }
}
