package dev.mazeway.api.request;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.maze.Refusal;
import dev.mazeway.search.frontier.TieBreak;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Convention;
import dev.mazeway.solve.NodeOrder;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.RepeatedStates;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields that say how to search a maze or a graph, and for how long.
 *
 * @param algorithm The search to run. Long names such as `breadth-first`, `Dijkstra` and `A*` work too. Default: `auto`, the
 *     fastest search that finds a least-cost path.
 * @param heuristicWeight A weight w from 1 to 1000. `astar`, `ida_star` and `rbfs` rank nodes by g + w × h, which above 1 is
 *     quicker but may miss the least cost. Default: 1.
 * @param convention `berkeley` gives the paths and counts of the CS188 Pac-Man project, which always tests for the goal as a
 *     node leaves the frontier. Default: `textbook`.
 * @param repeatedStates `skip_reached` is graph search. `allow` is tree search, which adds every successor. `skip_ancestors`
 *     is tree search without the states on the current path. Default: `skip_reached`.
 * @param depthLimit The most steps that a path may have. `dls` needs it, and `ids` accepts it.
 * @param tieBreak Which of two nodes of equal priority leaves the frontier first. Default: `newest` for `dfs`, `dls` and
 *     `ids`, and `oldest` for most others.
 * @param maxExpansions The search ends as `over_budget` after this many expansions. Default: 100,000 for a tree search, and
 *     otherwise no limit.
 * @param timeoutMillis The search ends as `over_budget` after this long. A server usually allows up to 60,000. Default:
 *     10,000.
 */
public record StrategyFields(
        @Nullable Algorithm algorithm,
        @DecimalMin("1") @DecimalMax("1000") @Nullable Double heuristicWeight,
        @Nullable Convention convention,
        @Nullable RepeatedStates repeatedStates,
        @Min(0) @Nullable Integer depthLimit,
        @Nullable TieBreak tieBreak,
        @Min(1) @Nullable Long maxExpansions,
        @Min(1) @Nullable Long timeoutMillis) {
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);

    /** A tree search may go round a cycle for ever. */
    private static final long MAX_TREE_EXPANSIONS = 100_000;

    public Query.Strategy toStrategy(MazeSearchFields more, @Nullable NodeOrder nodeOrder) {
        return new Query.Strategy(
                requireNonNullElse(algorithm, Algorithm.AUTO),
                more.heuristic(),
                requireNonNullElse(heuristicWeight, 1.0),
                depthLimit,
                requireNonNullElse(convention, Convention.TEXTBOOK),
                repeats(),
                requireNonNullElse(more.effort(), 1.0),
                new Query.Ties(tieBreak, requireNonNullElse(more.successorOrder(), List.of()), nodeOrder));
    }

    private RepeatedStates repeats() {
        return requireNonNullElse(repeatedStates, RepeatedStates.SKIP_REACHED);
    }

    public RequestBudget toBudget(boolean prepare, Limits limits) {
        return new RequestBudget(
                requireNonNullElse(
                        maxExpansions, repeats() == RepeatedStates.SKIP_REACHED ? Long.MAX_VALUE : MAX_TREE_EXPANSIONS),
                timeout(timeoutMillis, DEFAULT_TIMEOUT, limits),
                prepare);
    }

    public static Duration timeout(@Nullable Long timeoutMillis, Duration usual, Limits limits) {
        if (timeoutMillis == null) {
            return Collections.min(List.of(usual, limits.timeout()));
        }
        if (timeoutMillis > limits.timeout().toMillis()) {
            throw Refusal.invalidField(
                    "timeoutMillis", "must be at most " + limits.timeout().toMillis() + " (mazeway.limits.timeout)");
        }
        return Duration.ofMillis(timeoutMillis);
    }
}
