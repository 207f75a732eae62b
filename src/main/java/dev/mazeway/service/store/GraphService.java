package dev.mazeway.service.store;

import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.admission.RequestResources;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Keeps graphs in the cache that mazes use, and finds them there or in the catalog. */
@Service
public class GraphService {
    private final WorldCache cache;
    private final TableBuilder builder;
    private final Catalog catalog;

    GraphService(WorldCache cache, TableBuilder builder, Catalog catalog) {
        this.cache = cache;
        this.builder = builder;
        this.catalog = catalog;
    }

    public RequestGraph keep(NamedGraph graph, RequestResources resources) {
        String id = Ids.of(graph);
        return open(id, cache.put(Catalog.keyOfGraph(id), graph, graph.bytes(), null), resources);
    }

    public RequestGraph find(String id, RequestResources resources) {
        NamedGraph graph = Optional.ofNullable(catalog.graphs().get(id))
                .or(() -> cache.get(Catalog.keyOfGraph(id), NamedGraph.class))
                .orElseThrow(() -> Refusal.Code.GRAPH_NOT_FOUND.because("This server has no graph " + Refusal.quote(id)
                        + ". Repeat the request with the graph's fields beside the graphId."));
        return open(id, graph, resources);
    }

    /** The catalog and the examples, by name. Callers' uploads are never listed. */
    public Map<String, NamedGraph> listed() {
        return catalog.graphs();
    }

    private RequestGraph open(String id, NamedGraph graph, RequestResources resources) {
        return new RequestGraph(
                id,
                graph,
                builder.tablesOf(new SharedTables.Owner(Catalog.keyOfGraph(id), graph.bytes(), false), resources));
    }
}
