package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.graph.Path;
import dev.mazeway.service.Limits;
import dev.mazeway.solve.Query;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * The fields that say what the reply holds.
 *
 * @param includePath Whether the reply has `path`. Default: true.
 * @param includeActions Whether the reply has `actions`. Default: true.
 * @param firstSteps Cuts `actions` and `path` after this many steps. The rest of the reply still describes the whole path.
 * @param includeTrace If true, the reply has `trace`, the nodes in the order in which they were expanded. Default: false.
 * @param includeSteps If true, the reply has `steps`, with g, h, f and the frontier at each of the first 500 expansions.
 *     Default: false.
 */
public record OutputFields(
        @Nullable Boolean includePath,
        @Nullable Boolean includeActions,
        @Min(0) @Nullable Integer firstSteps,
        @Nullable Boolean includeTrace,
        @Nullable Boolean includeSteps) {
    public boolean wantsPath() {
        return requireNonNullElse(includePath, true);
    }

    public boolean wantsActions() {
        return requireNonNullElse(includeActions, true);
    }

    public boolean wantsTrace() {
        return requireNonNullElse(includeTrace, false);
    }

    public Query.Output toOutput(MazeSearchFields more, Limits limits) {
        Path.Length first = firstSteps == null && more.firstCost() == null
                ? null
                : new Path.Length(
                        requireNonNullElse(firstSteps, Integer.MAX_VALUE),
                        requireNonNullElse(more.firstCost(), Double.POSITIVE_INFINITY));
        return new Query.Output(
                wantsTrace() ? limits.traceCells() : 0,
                requireNonNullElse(includeSteps, false),
                more.simplify(),
                first);
    }
}
