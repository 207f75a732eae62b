package dev.mazeway.solve.method;

import dev.mazeway.solve.Convention;
import dev.mazeway.solve.HeuristicType;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.tour.TourProblem;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that only some methods can do. Each method lists those that it can, so a new feature is never ignored by mistake. */
public enum Feature {
    SEVERAL_STARTS("several starts", null),
    MANY_GOALS("more than " + TourProblem.MAX_GOALS + " goals", null),
    GIVEN_CORNERS("given goals", null),
    RETURN_TO_START("returnToStart"),
    END("end"),
    STAGES("stages"),
    PARTIAL("partial"),
    TURN_COST("turnCost"),
    GOAL_RADIUS("goalRadius"),
    BESIDE("beside"),
    NO_EXIT("noExit"),
    MAX_COST("maxCost"),
    BERKELEY("convention: berkeley", "convention"),
    TREE_SEARCH("tree search", "repeatedStates"),
    TIE_BREAK("tieBreak"),
    SUCCESSOR_ORDER("successorOrder"),
    STEPS("includeSteps"),
    TOUR_HEURISTIC("the heuristics mst and farthest", null),
    PATH_HEURISTIC("a heuristic other than mst, farthest and zero", null);

    /** The features that make sense for each kind of problem. */
    static final Set<Feature> OF_PATHS = EnumSet.complementOf(EnumSet.of(RETURN_TO_START, END, STAGES, TOUR_HEURISTIC));

    public static final Set<Feature> OF_TOURS =
            EnumSet.complementOf(EnumSet.of(GIVEN_CORNERS, NO_EXIT, MAX_COST, TREE_SEARCH, PATH_HEURISTIC));

    /** The others need a table of reached states. */
    static final Set<Feature> OF_TREE_SEARCH = EnumSet.complementOf(EnumSet.of(PARTIAL, MAX_COST, BERKELEY));

    private static final Feature[] ALL = values();

    final String description;

    /** The field of a request that asks for it, if one alone does. */
    final @Nullable String field;

    Feature(String field) {
        this(field, field);
    }

    Feature(String description, @Nullable String field) {
        this.description = description;
        this.field = field;
    }

    static Set<Feature> allIn(Query query, int starts, int goals) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        for (Feature feature : ALL) {
            if (feature.isIn(query, starts, goals)) {
                features.add(feature);
            }
        }
        return features;
    }

    private boolean isIn(Query query, int starts, int goals) {
        HeuristicType heuristic = query.strategy().namedHeuristic();
        return switch (this) {
            case SEVERAL_STARTS -> starts > 1;
            case MANY_GOALS -> goals > TourProblem.MAX_GOALS;
            case GIVEN_CORNERS ->
                query.objective().problem() == Problem.CORNERS
                        && !query.locations().goals().isEmpty();
            case RETURN_TO_START -> query.objective().returnToStart();
            case END -> query.objective().schedule().end() != null;
            case STAGES -> !query.objective().schedule().stageSizes().isEmpty();
            case PARTIAL -> query.objective().partial();
            case TURN_COST -> query.agent().paysForTurns();
            case GOAL_RADIUS -> query.objective().reach().radius() > 0;
            case BESIDE -> query.objective().reach().beside();
            case NO_EXIT -> !query.locations().noExit().isEmpty();
            case MAX_COST -> query.objective().maxCost() < Double.POSITIVE_INFINITY;
            case BERKELEY -> query.strategy().convention() == Convention.BERKELEY;
            case TREE_SEARCH -> query.strategy().isTreeSearch();
            case TIE_BREAK -> query.strategy().ties().tieBreak() != null;
            case SUCCESSOR_ORDER -> query.strategy().ties().ordersSuccessors();
            case STEPS -> query.output().steps();
            case TOUR_HEURISTIC -> heuristic != null && heuristic.isForTours();
            case PATH_HEURISTIC -> heuristic != null && !heuristic.isForTours() && heuristic != HeuristicType.ZERO;
        };
    }
}
