package dev.mazeway.api;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import dev.mazeway.api.reply.GraphSearchReply;
import dev.mazeway.api.request.GraphSearchRequest;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.service.JobRunner;
import dev.mazeway.service.Limits;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.solve.method.SearchJob;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/graphs")
@Tag(name = "Graphs", description = "Paths through graphs with named nodes, as in a textbook's exercises.")
class GraphController {
    private final JobRunner runner;
    private final Limits limits;

    GraphController(JobRunner runner, Limits limits) {
        this.runner = runner;
        this.limits = limits;
    }

    @PostMapping(
            path = "/search",
            produces = {APPLICATION_JSON_VALUE, TEXT_PLAIN_VALUE})
    @Operation(summary = "Search a graph", description = """
            Finds a path in a graph with named nodes. With `includeSteps`, ask for the reply as `text/plain` to see the steps \
            as a table.""")
    GraphSearchReply searchGraph(
            @Valid @RequestBody GraphSearchRequest request, @RequestAttribute RequestResources resources) {
        NamedGraph graph = request.toGraph();
        resources.finishReading(graph.bytes(), graph.nodeCount());
        SearchJob job = new SearchJob(request.toWorld(graph), request.toQuery(limits));
        return GraphSearchReply.of(
                runner.run(job, request.strategy().toBudget(false, limits), resources), graph, request.output());
    }
}
