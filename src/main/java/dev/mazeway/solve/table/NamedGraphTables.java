package dev.mazeway.solve.table;

import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.hierarchy.ContractionHierarchy;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.world.GraphTables;
import java.util.Optional;

/** The one table of a named graph, which is its contraction hierarchy. */
public final class NamedGraphTables implements GraphTables {
    /** Up to this size a search takes microseconds anyway. */
    private static final int MAX_NODES_QUICK_TO_SEARCH = 1000;

    private static final int NANOS_PER_EDGE = 4_000;

    private final NamedGraph graph;
    private final TableLookup lookup;

    public NamedGraphTables(NamedGraph graph, TableCache cache, TablePolicy policy, SearchContext job) {
        this.graph = graph;
        this.lookup = new TableLookup(cache, policy, job);
    }

    @Override
    public Optional<ContractionHierarchy> hierarchy() {
        if (graph.nodeCount() <= MAX_NODES_QUICK_TO_SEARCH) {
            return Optional.empty();
        }
        long edges = (graph.isDirected() ? 1L : 2L) * graph.edgeCount();
        // In a sparse graph, the nodes take as much memory as the edges.
        long bytes = ContractionHierarchy.maxBytesFor(graph, edges + graph.nodeCount());
        return lookup.attempted(
                ContractionHierarchy.class,
                new TableLookup.BuildCost(bytes, NANOS_PER_EDGE * edges),
                context -> ContractionHierarchy.of(graph, context),
                ContractionHierarchy::bytes);
    }

    @Override
    public void reportMissed(long searchNanos) {
        lookup.reportMissed(searchNanos);
    }
}
