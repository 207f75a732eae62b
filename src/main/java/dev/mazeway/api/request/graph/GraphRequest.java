package dev.mazeway.api.request.graph;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;

/**
 * A graph to keep.
 *
 * @param includeGraph Whether the reply has `graph`. Default: true.
 */
public record GraphRequest(
        @JsonUnwrapped @Valid GraphFields graph, @Nullable Boolean includeGraph) {}
