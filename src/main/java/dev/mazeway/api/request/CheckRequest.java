package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.maze.Maze;
import dev.mazeway.service.Limits;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Query;
import jakarta.validation.Valid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A search request with one start, and someone's answer to it.
 *
 * @param actions The steps to check, as directions or as the actions of links. Default: no steps.
 */
public record CheckRequest(
        @JsonUnwrapped @Valid SearchRequest question,
        @Nullable List<String> actions) {
    /** The search for the least cost. */
    public Query toQuery(Maze maze, Limits limits) {
        Query asked = question.toQuery(maze, limits);
        return new Query(
                asked.locations(),
                asked.agent(),
                asked.objective(),
                Query.Strategy.of(Algorithm.AUTO),
                Query.Output.PLAIN);
    }

    public List<String> steps() {
        return requireNonNullElse(actions, List.of());
    }
}
