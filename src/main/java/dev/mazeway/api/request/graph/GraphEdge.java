package dev.mazeway.api.request.graph;

import dev.mazeway.api.json.SentNumber;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * An edge of a graph.
 *
 * @param from The name of the node that the edge leaves.
 * @param to The name of the node that the edge enters.
 * @param cost The cost of the edge, from 0 to 1e100. Default: 1.
 * @param action What the step is called in the reply. Default: the name of the node entered.
 */
@Schema(requiredProperties = {"from", "to"})
public record GraphEdge(
        @Nullable String from,
        @Nullable String to,
        @Nullable SentNumber cost,
        @Nullable String action) {}
