package dev.mazeway.api.request.graph;

import dev.mazeway.maze.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stage of a tour of a graph.
 *
 * @param goals The goals of this stage, which are visited in any order.
 */
public record GraphStage(@Nullable List<Location.Named> goals) {}
