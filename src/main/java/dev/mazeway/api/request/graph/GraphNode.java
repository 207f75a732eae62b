package dev.mazeway.api.request.graph;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A node of a graph.
 *
 * @param name The name, which is case-sensitive and has at most 1,000 characters. A whole number is a name too.
 * @param h The heuristic's estimate of the cost from this node to a goal. If any node has one, all but the goals need one.
 * @param x The horizontal position, which is only for drawing.
 * @param y The vertical position, which is only for drawing.
 */
@Schema(requiredProperties = "name")
public record GraphNode(
        @Nullable String name,
        @Nullable Double h,
        @Nullable Double x,
        @Nullable Double y) {}
