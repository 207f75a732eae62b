package dev.mazeway.api;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import dev.mazeway.api.reply.KeptMazeReply;
import dev.mazeway.api.reply.MazeListReply;
import dev.mazeway.api.request.MazeRequest;
import dev.mazeway.maze.YAxis;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.service.store.MazeService;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/mazes", produces = APPLICATION_JSON_VALUE)
@Tag(name = "Mazes", description = "Send a maze once, and search it by its id.")
class MazeController {
    private final MazeService mazes;
    private final MazeResolver resolver;

    MazeController(MazeService mazes, MazeResolver resolver) {
        this.resolver = resolver;
        this.mazes = mazes;
    }

    @PostMapping
    @Operation(summary = "Keep a maze", description = """
            Keeps a maze in memory, so that later requests can send its id instead. With `changes`, it keeps the altered maze \
            under a new id and leaves the old one as it is.""")
    KeptMazeReply keepMaze(@Valid @RequestBody MazeRequest request, @RequestAttribute RequestResources resources) {
        return KeptMazeReply.of(
                resolver.keep(request, resources),
                request.locations().yAxis(),
                request.wantsMaze(),
                resources.worker());
    }

    @GetMapping
    @Operation(
            summary = "List the examples and the catalog",
            description = "Lists the mazes that are always there. It never lists an upload.")
    MazeListReply listMazes() {
        return MazeListReply.of(mazes.listed());
    }

    @GetMapping("/{mazeId}")
    @Operation(
            summary = "Get a kept maze",
            description = "Returns a kept or listed maze, with the fields that send it again.")
    KeptMazeReply getMaze(
            @Parameter(description = "A listed name, or the id of an upload.", example = "winding") @PathVariable
                    String mazeId,
            @RequestAttribute RequestResources resources) {
        return KeptMazeReply.of(resolver.find(mazeId, resources), YAxis.DOWN, true, resources.worker());
    }
}
