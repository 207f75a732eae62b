package dev.mazeway.solve.method;

import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.path.FastPaths;
import dev.mazeway.solve.path.JumpPointMethod;
import dev.mazeway.solve.path.TextbookPathMethod;
import dev.mazeway.solve.tour.AutomaticTourMethod;
import dev.mazeway.solve.tour.ClosestGoalMethod;
import dev.mazeway.solve.tour.TextbookTourMethod;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The one place that chooses the method for a query. An option is honoured or refused; only an unused heuristic is ignored. */
public final class Methods {
    private Methods() {}

    /** None if the algorithm does not solve this kind of problem. */
    static Optional<Method> of(Algorithm algorithm, boolean isTour) {
        return Optional.ofNullable(
                switch (algorithm) {
                    case AUTO -> isTour ? new AutomaticTourMethod() : new TextbookPathMethod(algorithm);
                    case CLOSEST_GOAL -> isTour ? new ClosestGoalMethod() : null;
                    case JPS -> isTour ? null : new JumpPointMethod();
                    case BIDIRECTIONAL -> isTour ? null : new TextbookPathMethod(algorithm);
                    default -> isTour ? new TextbookTourMethod(algorithm) : new TextbookPathMethod(algorithm);
                });
    }

    /** The search for a query. Throws a {@link Refusal} if its algorithm does not support it. */
    static Method.Search choose(ResolvedQuery query) {
        checkDepthLimit(query.strategy());
        checkProblem(query);
        Algorithm algorithm = query.strategy().algorithm();
        return FastPaths.find(query).orElseGet(() -> {
            whyNot(algorithm, query).ifPresent(feature -> {
                throw unsupported(feature, query);
            });
            return of(algorithm, query.objective().isTour()).orElseThrow().prepare(query);
        });
    }

    private static Optional<String> whyNot(Algorithm algorithm, ResolvedQuery query) {
        boolean isTour = query.objective().isTour();
        return of(algorithm, isTour)
                .map(method -> method.whyNot(query))
                .orElse(Optional.of(isTour ? "a tour" : "a path to one goal"));
    }

    /** A caller who names no algorithm gets {@code auto}, and may never have heard of it. */
    private static Refusal unsupported(String feature, ResolvedQuery query) {
        Algorithm algorithm = query.strategy().algorithm();
        List<Algorithm> others = Arrays.stream(Algorithm.values())
                .filter(other -> whyNot(other, query).isEmpty())
                .toList();
        return Refusal.unsupported("The %s does not support %s. %s."
                .formatted(
                        algorithm == Algorithm.AUTO ? "default algorithm" : "algorithm " + Names.of(algorithm),
                        feature,
                        others.isEmpty() ? "Leave that out" : "Set algorithm to one of: " + Names.list(others)));
    }

    /** Refuses what makes no sense for the query's problem, whatever the algorithm. */
    public static void checkProblem(ResolvedQuery query) {
        if (query.objective().returnToStart() && query.objective().schedule().end() != null) {
            throw Refusal.unsupported("A tour supports end or returnToStart, but not both. Leave one of them out.");
        }
        if (query.objective().returnToStart() && query.objective().isTour() && query.starts().length > 1) {
            throw Refusal.unsupported(
                    "A tour with returnToStart does not support several starts, or a shelf with several faces as its start. Give one open cell.");
        }
        if (query.strategy().isTreeSearch()) {
            query.firstFeatureOutside(Feature.OF_TREE_SEARCH).ifPresent(feature -> {
                throw Refusal.unsupported(
                        "Tree search does not support %s. Leave out that, or repeatedStates.".formatted(feature));
            });
        }
        boolean isTour = query.objective().isTour();
        query.firstFeatureOutside(isTour ? Feature.OF_TOURS : Feature.OF_PATHS).ifPresent(feature -> {
            throw Refusal.unsupported("A %s does not support %s. Leave that out, or set problem to %s."
                    .formatted(isTour ? "tour" : "path to one goal", feature, isTour ? "path" : "tour"));
        });
    }

    private static void checkDepthLimit(Query.Strategy strategy) {
        Algorithm algorithm = strategy.algorithm();
        if (algorithm == Algorithm.DLS && strategy.depthLimit() == null) {
            throw Refusal.invalidField("depthLimit", "dls needs the most steps that a path may have");
        }
        if (strategy.depthLimit() != null && !algorithm.takesDepthLimit()) {
            throw Refusal.invalidField(
                    "depthLimit",
                    "only dls and ids support a depth limit; set algorithm to one of them, or leave it out");
        }
    }
}
