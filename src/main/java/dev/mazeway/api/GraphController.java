package dev.mazeway.api;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import dev.mazeway.api.reply.GraphFleetReply;
import dev.mazeway.api.reply.GraphMatrixReply;
import dev.mazeway.api.reply.GraphSearchReply;
import dev.mazeway.api.reply.KeptGraphReply;
import dev.mazeway.api.request.fleet.GraphFleetRequest;
import dev.mazeway.api.request.graph.GraphFields;
import dev.mazeway.api.request.graph.GraphMatrixRequest;
import dev.mazeway.api.request.graph.GraphRequest;
import dev.mazeway.api.request.graph.GraphSearchRequest;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.YAxis;
import dev.mazeway.service.JobRunner;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.service.store.GraphService;
import dev.mazeway.service.store.RequestGraph;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.fleet.FleetJob;
import dev.mazeway.solve.fleet.FleetSolution;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.method.SearchJob;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.Objects;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/graphs", produces = APPLICATION_JSON_VALUE)
@Tag(
        name = "Graphs",
        description = "The same questions on graphs with named nodes, from a textbook's exercise to a road map.")
class GraphController {
    private final GraphService graphs;
    private final JobRunner runner;
    private final Limits limits;

    GraphController(GraphService graphs, JobRunner runner, Limits limits) {
        this.graphs = graphs;
        this.runner = runner;
        this.limits = limits;
    }

    @PostMapping(
            path = "/search",
            produces = {APPLICATION_JSON_VALUE, TEXT_PLAIN_VALUE})
    @Operation(summary = "Search a graph", description = """
            Finds a path or a tour in a graph with named nodes. With `includeSteps`, ask for the reply as `text/plain` to see the \
            steps as a table.""")
    GraphSearchReply searchGraph(
            @Valid @RequestBody GraphSearchRequest request, @RequestAttribute RequestResources resources) {
        RequestGraph graph = find(request.graph(), false, resources);
        RequestBudget budget = request.toBudget(limits);
        Solution solution = runner.run(new SearchJob(graph.world(budget), request.toQuery(limits)), budget, resources);
        return GraphSearchReply.of(solution, graph, request.output());
    }

    @PostMapping(
            path = "/matrix",
            produces = {APPLICATION_JSON_VALUE, "text/csv"})
    @Operation(
            summary = "Find the least costs between many nodes",
            description =
                    "Finds the least cost from each origin to each target. Ask for the reply as `text/csv` to get a spreadsheet.")
    GraphMatrixReply graphMatrix(
            @Valid @RequestBody GraphMatrixRequest request, @RequestAttribute RequestResources resources) {
        RequestGraph graph = find(request.graph(), false, resources);
        RequestBudget budget = request.toBudget(limits);
        MatrixJob job = request.toJob(graph.world(budget), graph.graph(), limits);
        return GraphMatrixReply.of(runner.runInParts(job, budget, resources), graph.id());
    }

    @PostMapping("/fleet")
    @Operation(
            summary = "Plan for a fleet on a graph",
            description =
                    "Plans for many agents that stand on nodes. No two share a node, or pass each other between the same two nodes.")
    GraphFleetReply planGraphFleet(
            @Valid @RequestBody GraphFleetRequest request, @RequestAttribute RequestResources resources) {
        RequestGraph graph = find(request.graph(), false, resources);
        RequestBudget budget = request.options().toBudget(limits);
        FleetSolution solution =
                runner.run(new FleetJob(graph.world(budget), request.toQuery(YAxis.DOWN)), budget, resources);
        return GraphFleetReply.of(solution, request, graph.graph(), graph.id());
    }

    @PostMapping
    @Operation(
            summary = "Keep a graph",
            description = "Keeps a graph in memory, so that later requests can send its id instead.")
    KeptGraphReply keepGraph(@Valid @RequestBody GraphRequest request, @RequestAttribute RequestResources resources) {
        RequestGraph kept = find(request.graph(), true, resources);
        return KeptGraphReply.of(
                Objects.requireNonNull(kept.id()),
                kept.graph(),
                Objects.requireNonNullElse(request.includeGraph(), true));
    }

    @GetMapping
    @Operation(
            summary = "List the graphs that are always there",
            description = "Lists the bundled examples and the catalog. It never lists an upload.")
    KeptGraphReply.GraphListReply listGraphs() {
        return new KeptGraphReply.GraphListReply(graphs.listed().entrySet().stream()
                .map(entry -> KeptGraphReply.of(entry.getKey(), entry.getValue(), false))
                .toList());
    }

    @GetMapping("/{graphId}")
    @Operation(
            summary = "Get a kept graph",
            description = "Returns a kept or listed graph, with the fields that send it again.")
    KeptGraphReply getGraph(
            @Parameter(description = "A listed name, or the id of an upload.", example = "romania") @PathVariable
                    String graphId,
            @RequestAttribute RequestResources resources) {
        return KeptGraphReply.of(graphId, graphs.find(graphId, resources).graph(), true);
    }

    /** A graph that is sent beside an id takes its place, and is kept. */
    private RequestGraph find(GraphFields fields, boolean isToBeKept, RequestResources resources) {
        if (fields.graphId() != null && !fields.sendsGraph()) {
            RequestGraph kept = graphs.find(fields.graphId(), resources);
            resources.finishReading(0, kept.graph().nodeCount());
            return kept;
        }
        NamedGraph graph = fields.read(resources);
        return isToBeKept || fields.graphId() != null
                ? graphs.keep(graph, resources)
                : new RequestGraph(null, graph, null);
    }
}
