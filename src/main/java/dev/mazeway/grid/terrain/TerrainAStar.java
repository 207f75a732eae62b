package dev.mazeway.grid.terrain;

import static dev.mazeway.grid.fast.StepUnits.DX;
import static dev.mazeway.grid.fast.StepUnits.DY;

import dev.mazeway.graph.Path;
import dev.mazeway.grid.Grid;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Maze;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.search.memory.SearchTree;
import java.util.Arrays;
import java.util.Optional;

/**
 * A* to one goal on plain squares of any costs. It expands the same cells in the same order as {@link AStarSearch}, but reads the moves
 * straight from the grid's table, and keeps its open list in a {@link BucketHeap}.
 */
public final class TerrainAStar {
    /** So many buckets span the cheapest step, which leaves a few cells in each. */
    private static final int BUCKETS_PER_STEP = 32;

    private final Grid grid;
    private final Maze maze;
    private final int goal;
    private final int goalColumn;
    private final int goalRow;
    private final double diagonal;

    private final Heuristic otherBound;
    private final SearchContext context;
    private final SearchTree tree;
    private final BucketHeap heap;

    /** As in {@link AStarFrontier}, cells with the current f wait here. */
    private final LongDeque stack;

    private double currentF = -1;
    private int waiting;

    /** The heuristic is the greater of another consistent one and the octile distance, or with four moves the Manhattan distance. */
    public TerrainAStar(Grid grid, int goal, Heuristic otherBound, SearchContext context) {
        this.grid = grid;
        this.maze = grid.maze();
        this.goal = goal;
        this.goalColumn = maze.column(goal);
        this.goalRow = maze.row(goal);
        this.diagonal = grid.movement().hasDiagonals() ? grid.movement().roundedDiagonalCost() : 2;

        this.otherBound = otherBound;
        this.context = context;
        this.tree = context.newTree(grid.nodeCount());
        this.heap = new BucketHeap(maze.leastCost() / BUCKETS_PER_STEP, tree, context);
        this.stack = context.newDeque();
    }

    public static boolean takes(Grid grid) {
        return grid.maze().topology().isPlain() && grid.nodeCount() <= SearchTree.MAX_INDEXED_STATES;
    }

    public Optional<Path> search(int[] starts) {
        for (int start : starts) {
            add(tree.addRoot(start), maze.column(start), maze.row(start), 0);
            context.countGenerated(++waiting);
        }
        while (waiting > 0) {
            int cell = pop();
            if (tree.isExpanded(cell)) {
                continue;
            }
            if (cell == goal) {
                return Optional.of(pathToGoal());
            }
            context.countExpansion(cell);
            waiting--;
            expand(cell);
        }
        return Optional.empty();
    }

    private void expand(int cell) {
        tree.markExpanded(cell);
        double costSoFar = tree.cost(cell);
        int row = maze.row(cell);
        int column = cell - row * maze.width();
        for (int moves = grid.moves(cell); moves != 0; moves &= moves - 1) {
            int step = Integer.numberOfTrailingZeros(moves);
            int next = tree.nodeOf(cell + grid.offset(step));
            if (tree.isExpanded(next)) {
                continue;
            }
            double g = costSoFar + maze.cost(next) * (step < Direction.STRAIGHT_COUNT ? 1 : diagonal);
            boolean isNew = !tree.isReached(next);
            if (isNew || g < tree.cost(next)) {
                tree.reach(next, cell, g);
                add(next, column + DX[step], row + DY[step], g);
                waiting += isNew ? 1 : 0;
                context.countGenerated(waiting);
            }
        }
    }

    private void add(int cell, int column, int row, double g) {
        int columns = Math.abs(column - goalColumn);
        int rows = Math.abs(row - goalRow);
        // Asking a Metric for this distance slows the whole search by about a twentieth.
        double overOpenGround = maze.leastCost() * (Math.max(columns, rows) + (diagonal - 1) * Math.min(columns, rows));
        double h = Math.max(overOpenGround, otherBound.estimate(cell));
        if (g + h == currentF) {
            stack.addLast(cell);
        } else {
            heap.add(cell, g + h, Float.floatToRawIntBits((float) h));
        }
    }

    private int pop() {
        if (stack.isEmpty()) {
            currentF = heap.leastPriority();
            return heap.removeLeast();
        }
        // Only rounding puts a lower f on the heap.
        return heap.hasBelow(currentF) ? heap.removeLeast() : (int) stack.removeLast();
    }

    private Path pathToGoal() {
        int[] cells = tree.pathTo(goal);
        int[] actions = new int[cells.length - 1];
        Arrays.setAll(actions, step -> grid.action(cells[step], cells[step + 1]));
        return grid.path(cells, actions);
    }
}
