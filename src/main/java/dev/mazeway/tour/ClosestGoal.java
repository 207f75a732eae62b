package dev.mazeway.tour;

import dev.mazeway.maze.Refusal;
import dev.mazeway.path.CellSet;
import dev.mazeway.path.GoalZones;
import dev.mazeway.path.PathProblem;
import dev.mazeway.search.BestFirstSearch;
import dev.mazeway.search.Outcome;
import dev.mazeway.search.Run;
import dev.mazeway.search.SearchTree;
import dev.mazeway.search.Status;
import java.util.Arrays;

/** Walks to the nearest goal left, again and again. Quick, and often a quarter longer than the least. */
public final class ClosestGoal {
    private ClosestGoal() {}

    public static Tour search(Errand errand, Run run) {
        GoalZones zones = errand.zones();
        SearchTree tree = SearchTree.of(errand.grid().maze().cellCount(), run);
        Walk walk = new Walk(errand.start(), run);
        int[] left = errand.goalsAhead();
        while (left.length > 0) {
            int[] rims = Arrays.stream(left)
                    .flatMap(goal -> Arrays.stream(zones.rim(goal)))
                    .toArray();
            run.work(rims.length);
            walk.append(leg(new PathProblem(errand.grid(), new int[] {walk.end()}, new CellSet(rims)), tree, run));
            left = Arrays.stream(left)
                    .filter(goal -> !zones.covers(goal, walk.end()))
                    .toArray();
        }
        if (errand.closed()) {
            walk.append(leg(
                    new PathProblem(errand.grid(), new int[] {walk.end()}, new CellSet(errand.start())), tree, run));
        }
        return new Tour(walk.cells(), false, null);
    }

    private static long[] leg(PathProblem problem, SearchTree tree, Run run) {
        tree.clear();
        Outcome leg = BestFirstSearch.UNIFORM_COST.search(problem, tree, run);
        if (leg.status() != Status.FOUND) {
            throw Refusal.unsupported(
                    "closest_goal followed one-way tiles into a dead end, and cannot tell whether another order works. Use auto.");
        }
        return leg.states();
    }
}
