package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.service.Limits;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Simplify;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * The fields that say what the reply holds.
 *
 * @param includePath False leaves path out of the reply; the actions stay. Default: true.
 * @param includeActions False leaves actions out of the reply. Default: true.
 * @param firstSteps Cuts actions and path after this many steps. cost, visits and waypoints are still those of the whole path.
 * @param includeTrace True adds trace, the nodes in the order of their expansion. Default: false.
 * @param includeSteps True adds steps: g, h, f and the frontier for each of the first 500 expansions. As text/plain they are a
 *     table. Not for auto, jps or closest_goal. On a maze, textbook astar then breaks ties by lowest_h. Default: false.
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

    /** How many of a path's steps the reply lists. */
    public int stepsShown(int steps) {
        return Math.min(steps, requireNonNullElse(firstSteps, steps));
    }

    public boolean wantsTrace() {
        return requireNonNullElse(includeTrace, false);
    }

    Query.Output toOutput(@Nullable Simplify simplify, Limits limits) {
        return new Query.Output(
                wantsTrace() ? limits.traceCells() : 0, requireNonNullElse(includeSteps, false), simplify);
    }
}
