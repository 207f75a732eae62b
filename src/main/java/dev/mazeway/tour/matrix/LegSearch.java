package dev.mazeway.tour.matrix;

import dev.mazeway.maze.Grid;
import dev.mazeway.path.Metric;
import dev.mazeway.path.NearestCell;
import dev.mazeway.path.PathProblem;
import dev.mazeway.path.Route;
import dev.mazeway.search.BestFirstSearch;
import dev.mazeway.search.Order;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.memory.SearchTree;
import java.util.Arrays;

/** A* from one cell to another. On open ground it looks at little more than the path, where Dijkstra's sees a whole disc. */
public final class LegSearch {
    private final Grid grid;
    private final Metric metric;
    private final SearchContext context;
    private final SearchTree tree;
    private long expansionsLeft;

    /** The expansions are for all its searches together. Once they are spent, it finds nothing more. */
    public LegSearch(Grid grid, long expansions, SearchContext context) {
        this.grid = grid;
        this.metric = grid.movement().hasDiagonals() ? Metric.octile(grid.movement()) : Metric.manhattan();
        this.context = context;
        this.tree = context.newTree(grid.maze().cellCount());
        this.expansionsLeft = expansions;
    }

    /** The cells of a cheapest path; none if there is no path, or the expansions ran out. */
    public int[] path(int from, int to) {
        tree.clear();
        SearchProblem problem = new PathProblem(grid, new int[] {from}, cell -> cell == to || --expansionsLeft < 0);
        SearchAlgorithm aStar = new BestFirstSearch(
                Order.leastTotal(NearestCell.heuristic(grid.maze(), metric, new int[] {to}, context)));
        long[] states =
                context.scoped(() -> aStar.search(problem, tree, context)).states();
        return isSpent()
                ? new int[0]
                : Arrays.stream(states).mapToInt(state -> (int) state).toArray();
    }

    /** The cost of {@link #path}, or infinity without one. */
    double cost(int from, int to) {
        int[] path = path(from, to);
        return path.length == 0
                ? Double.POSITIVE_INFINITY
                : Route.through(path, grid).cost();
    }

    boolean isSpent() {
        return expansionsLeft < 0;
    }
}
