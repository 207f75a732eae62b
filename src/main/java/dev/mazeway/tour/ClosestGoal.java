package dev.mazeway.tour;

import dev.mazeway.path.GoalZones;
import dev.mazeway.path.PathProblem;
import dev.mazeway.path.Route;
import dev.mazeway.search.BestFirstSearch;
import dev.mazeway.search.Outcome;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.Status;
import dev.mazeway.search.memory.SearchTree;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/** Walks to the nearest goal left, again and again. Quick, and often a quarter longer than the least. */
public final class ClosestGoal {
    public static final String NAME = "closest_goal";

    private final TourSpec spec;
    private final SearchAlgorithm legSearch;
    private final SearchContext context;
    private final SearchTree tree;
    private final Walk walk;

    /** The cells that end the present leg. */
    private final BitSet ends = new BitSet();

    private double cost;

    private ClosestGoal(TourSpec spec, SearchAlgorithm legSearch, SearchContext context) {
        this.spec = spec;
        this.legSearch = legSearch;
        this.context = context;
        this.tree = context.newTree(spec.grid().maze().cellCount());
        this.walk = new Walk(spec.start(), context);
    }

    /**
     * The route, or none if one-way tiles led it into a dead end. Another order may then still work.
     *
     * @param legSearch a uniform-cost search
     */
    public static Optional<Route> search(TourSpec spec, SearchAlgorithm legSearch, SearchContext context) {
        return context.scoped(() -> new ClosestGoal(spec, legSearch, context).search(Double.POSITIVE_INFINITY));
    }

    /** The same, but gives up once it costs more than a tour that is known. That spares the last legs, which are the longest. */
    static Optional<Route> searchBelow(double known, TourSpec spec, SearchContext context) {
        return context.scoped(() -> new ClosestGoal(spec, BestFirstSearch.UNIFORM_COST, context).search(known));
    }

    private Optional<Route> search(double maxCost) {
        int[] left = spec.goalsAhead();
        Arrays.stream(left).forEach(goal -> markRim(goal, true));
        while (left.length > 0) {
            if (cost > maxCost || !walkToAnEnd()) {
                return Optional.empty();
            }
            left = dropReached(left);
        }
        if (spec.closed()) {
            ends.set(spec.start());
            if (!walkToAnEnd()) {
                return Optional.empty();
            }
        }
        return Optional.of(Route.through(walk.cells(), spec.grid()));
    }

    private int[] dropReached(int[] goals) {
        GoalZones zones = spec.zones();
        int here = walk.end();
        context.work(goals.length);
        Arrays.stream(goals).filter(goal -> zones.covers(goal, here)).forEach(goal -> markRim(goal, false));
        int[] left =
                Arrays.stream(goals).filter(goal -> !zones.covers(goal, here)).toArray();
        // A zone that is left may share cells with one that was reached, all of which lie within its diameter of here.
        Arrays.stream(left)
                .filter(goal -> zones.stepsOutside(goal, here) <= 2L * zones.radius())
                .forEach(goal -> markRim(goal, true));
        return left;
    }

    private void markRim(int goal, boolean isEnd) {
        int[] rim = spec.zones().rim(goal);
        context.work(rim.length);
        Arrays.stream(rim).forEach(cell -> ends.set(cell, isEnd));
    }

    private boolean walkToAnEnd() {
        tree.clear();
        SearchProblem problem = new PathProblem(spec.grid(), new int[] {walk.end()}, ends::get);
        Outcome leg = context.scoped(() -> legSearch.search(problem, tree, context));
        if (leg.status() != Status.FOUND) {
            return false;
        }
        int[] cells = Arrays.stream(leg.states()).mapToInt(state -> (int) state).toArray();
        walk.append(cells);
        cost += Route.through(cells, spec.grid()).cost();
        return true;
    }
}
