package dev.mazeway.api.request.graph;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;

/**
 * The fields that send a graph, name a kept one, or both.
 *
 * @param graphId The id of a kept graph, in place of `directed`, `edges` and `nodes`. If you also send those, the server keeps
 *     that graph and returns the id to use next time.
 */
public record GraphFields(
        @JsonUnwrapped @Valid SentGraph sent, @Nullable String graphId) {}
