package dev.mazeway.path;

import dev.mazeway.maze.Grid;
import dev.mazeway.search.Frontier;
import dev.mazeway.search.Order;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.SearchTree;

/**
 * Dijkstra's algorithm as a stream of settled cells, for work that wants the costs of many cells rather than one path.
 * It can be restarted in the same memory.
 */
public final class Dijkstra {
    public static final int DONE = -1;

    /** Whether costs are those of walking away from the sources, or of walking to them. */
    public enum Way {
        FROM_SOURCES,
        TO_SOURCES
    }

    private final Grid grid;
    private final StepCosts steps;
    private final SearchContext context;
    private final SearchTree tree;
    private final Frontier frontier;
    private Way way = Way.FROM_SOURCES;
    private int waiting;

    public Dijkstra(Grid grid, SearchContext context) {
        this(grid, StepCosts.of(grid), context);
    }

    public Dijkstra(Grid grid, StepCosts steps, SearchContext context) {
        this.grid = grid;
        this.steps = steps;
        this.context = context;
        this.tree = context.newTree(grid.maze().cellCount());
        this.frontier = Order.settling(steps.least(), steps.greatest()).newFrontier(context);
    }

    /** Begins again from distinct open cells. */
    public void restart(Way way, int... sources) {
        this.way = way;
        tree.clear();
        frontier.clear();
        waiting = 0;
        for (int source : sources) {
            offer(source, SearchTree.NO_PARENT, 0, Double.POSITIVE_INFINITY);
        }
    }

    /** Settles one more cell and returns it, or {@link #DONE}. Cells come in order of cost, give or take one step. */
    public int next() {
        return nextWithin(Double.POSITIVE_INFINITY);
    }

    /** The same, but never goes on to a cell that costs more than {@code maxCost}. */
    int nextWithin(double maxCost) {
        if (waiting == 0) {
            return DONE;
        }
        int node = frontier.pop();
        while (tree.isExpanded(node)) {
            node = frontier.pop();
        }
        int cell = (int) tree.state(node);
        context.expand(cell);
        tree.markExpanded(node);
        waiting--;
        double cost = tree.cost(node);
        boolean away = way == Way.FROM_SOURCES;
        for (int moves = away ? grid.moves(cell) : grid.arrivals(cell); moves != 0; moves &= moves - 1) {
            int direction = Integer.numberOfTrailingZeros(moves);
            int other = away ? grid.neighbour(cell, direction) : grid.behind(cell, direction);
            offer(other, node, cost + steps.rule().of(away ? other : cell, direction), maxCost);
        }
        return cell;
    }

    private void offer(int cell, int parent, double cost, double maxCost) {
        int node = tree.nodeOf(cell);
        if (tree.isReached(node)) {
            if (cost >= tree.cost(node) || tree.isExpanded(node)) {
                return;
            }
        } else if (cost <= maxCost) {
            waiting++;
        } else {
            return;
        }
        tree.reach(node, parent, cost);
        frontier.add(node, cell, cost);
        context.generate(waiting);
    }

    /** Settles every cell that is left. */
    public void finish() {
        while (waiting > 0) {
            next();
        }
    }

    /** The least cost of a settled cell; infinity for any other. */
    public double cost(int cell) {
        return tree.hasExpanded(cell) ? tree.cost(tree.nodeOf(cell)) : Double.POSITIVE_INFINITY;
    }

    /** The next cell from a settled one back toward the sources; a source's is itself. */
    public int towardSources(int cell) {
        int parent = tree.parent(tree.nodeOf(cell));
        return parent == SearchTree.NO_PARENT ? cell : (int) tree.state(parent);
    }
}
