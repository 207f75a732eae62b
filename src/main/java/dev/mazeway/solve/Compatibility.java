package dev.mazeway.solve;

import dev.mazeway.jump.JumpPointSearch;
import dev.mazeway.maze.Movement;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.tour.TourProblem;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Which method takes which option. An option is honoured or refused; only a heuristic is ignored, by algorithms that use none. */
final class Compatibility {
    private static final Set<Algorithm> IN_THE_COURSE = EnumSet.of(
            Algorithm.BFS, Algorithm.DFS, Algorithm.UCS, Algorithm.GREEDY, Algorithm.ASTAR, Algorithm.CLOSEST_GOAL);

    private static final Set<Algorithm> ALL = EnumSet.allOf(Algorithm.class);
    private static final Set<Algorithm> NONE = EnumSet.noneOf(Algorithm.class);
    private static final Set<Algorithm> FOR_PATHS = except(ALL, Algorithm.CLOSEST_GOAL);
    private static final Set<Algorithm> FOR_TOURS = except(ALL, Algorithm.JPS);
    private static final Set<Algorithm> STEPWISE = except(FOR_PATHS, Algorithm.JPS);
    private static final Set<Algorithm> ORDERING = EnumSet.of(Algorithm.AUTO, Algorithm.CLOSEST_GOAL);

    /** Something that a query may ask for, and the algorithms that take it on a path and on a tour. */
    private record Option(String name, Asks asks, Set<Algorithm> onPaths, Set<Algorithm> onTours) {}

    private interface Asks {
        boolean test(Query query, Scene scene);
    }

    private static final List<Option> TABLE = List.of(
            new Option("this problem", (query, scene) -> true, FOR_PATHS, FOR_TOURS),
            new Option("several starts", (query, scene) -> scene.starts().length > 1, ALL, NONE),
            new Option(
                    "more than " + TourProblem.MOST_GOALS + " goals",
                    (query, scene) -> scene.goals().count() > TourProblem.MOST_GOALS,
                    ALL,
                    ORDERING),
            new Option(
                    "given goals",
                    (query, scene) -> query.objective().problem() == Problem.CORNERS
                            && !query.places().goals().isEmpty(),
                    NONE,
                    NONE),
            new Option("returnToStart", (query, scene) -> query.objective().returnToStart(), NONE, ALL),
            new Option("partial", (query, scene) -> query.objective().partial(), STEPWISE, NONE),
            new Option("turnCost", (query, scene) -> !query.agent().turning().isFree(), STEPWISE, NONE),
            new Option("goalRadius", (query, scene) -> query.objective().goalRadius() > 0, STEPWISE, ALL),
            new Option("exits", (query, scene) -> scene.grid().maze().hasOneWayTiles(), STEPWISE, ALL),
            new Option(
                    "cells of different costs",
                    (query, scene) -> !scene.grid().maze().hasOneCost(),
                    STEPWISE,
                    ALL),
            new Option(
                    "any movement but diagonal: both_sides_open at √2",
                    (query, scene) -> !query.agent().movement().equals(Movement.EIGHT_WAY),
                    STEPWISE,
                    ALL),
            new Option(
                    "a maze of this size", (query, scene) -> !JumpPointSearch.canSearch(scene.grid()), STEPWISE, ALL),
            new Option(
                    "convention: berkeley",
                    (query, scene) -> query.method().convention() == Convention.BERKELEY,
                    except(IN_THE_COURSE, Algorithm.CLOSEST_GOAL),
                    IN_THE_COURSE),
            new Option(
                    "the heuristics mst and farthest",
                    (query, scene) -> estimates(query, Estimate.MST, Estimate.FARTHEST),
                    NONE,
                    ALL),
            new Option(
                    "a heuristic other than mst, farthest and zero",
                    (query, scene) -> estimates(
                            query, Estimate.MANHATTAN, Estimate.EUCLIDEAN, Estimate.OCTILE, Estimate.CHEBYSHEV),
                    ALL,
                    NONE));

    private Compatibility() {}

    static void check(Query query, Scene scene) {
        checkDepthLimit(query.method());
        Algorithm algorithm = query.method().algorithm();
        boolean isTour = query.objective().isTour();
        for (Option option : TABLE) {
            Set<Algorithm> takers = isTour ? option.onTours() : option.onPaths();
            if (!takers.contains(algorithm) && option.asks().test(query, scene)) {
                throw refusal(option.name(), query, takers);
            }
        }
    }

    private static Refusal refusal(String option, Query query, Set<Algorithm> takers) {
        String problem = Names.of(query.objective().problem());
        if (takers.isEmpty()) {
            String other = query.objective().isTour() ? "path" : "tour";
            return Refusal.unsupported("The problem %s does not take %s. Leave that out, or say problem: %s."
                    .formatted(problem, option, other));
        }
        return Refusal.unsupported("For the problem %s, %s does not take %s. Use one of: %s."
                .formatted(problem, Names.of(query.method().algorithm()), option, Names.list(takers)));
    }

    private static void checkDepthLimit(Query.Method method) {
        if (method.algorithm() == Algorithm.DLS && method.depthLimit() == null) {
            throw Refusal.invalidField("depthLimit", "dls needs the most steps that a path may have");
        }
        if (method.depthLimit() != null && method.algorithm() != Algorithm.DLS && method.algorithm() != Algorithm.IDS) {
            throw Refusal.invalidField("depthLimit", "only dls and ids take one; name one of them, or leave it out");
        }
    }

    /** Whether the query's algorithm is guided by one of these heuristics. */
    private static boolean estimates(Query query, Estimate... any) {
        return query.method().algorithm().usesHeuristic()
                && Arrays.asList(any).contains(query.method().heuristic());
    }

    private static Set<Algorithm> except(Set<Algorithm> algorithms, Algorithm left) {
        Set<Algorithm> rest = EnumSet.copyOf(algorithms);
        rest.remove(left);
        return rest;
    }
}
