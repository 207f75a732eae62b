package dev.mazeway.service.store;

import dev.mazeway.graph.NamedGraph;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.solve.table.TableCache;
import dev.mazeway.solve.table.TablePolicy;
import dev.mazeway.solve.world.GraphWorld;
import dev.mazeway.solve.world.World;
import org.jspecify.annotations.Nullable;

/**
 * The graph of one request, with its tables. Thread-safe.
 *
 * @param id none for a graph that came with its request and is not kept. It then has no tables either.
 */
public record RequestGraph(
        @Nullable String id, NamedGraph graph, @Nullable TableCache tables) {
    /** Up to this size every request waits for the tables, and so gets the same reply. */
    private static final int MAX_EDGES_ALWAYS_PREPARED = 10_000;

    /** The graph for a job with this budget. */
    public World.Factory world(RequestBudget budget) {
        TablePolicy policy =
                graph.edgeCount() <= MAX_EDGES_ALWAYS_PREPARED ? TablePolicy.PREPARE : budget.tablePolicy();
        return tables == null ? GraphWorld.of(graph) : GraphWorld.kept(graph, tables, policy);
    }
}
