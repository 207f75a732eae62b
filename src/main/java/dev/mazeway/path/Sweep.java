package dev.mazeway.path;

import dev.mazeway.maze.Grid;
import dev.mazeway.search.Frontier;
import dev.mazeway.search.Order;
import dev.mazeway.search.Run;
import dev.mazeway.search.SearchTree;

/**
 * Dijkstra's algorithm as a stream of settled cells, for work that wants the costs of many cells rather than one path.
 * It can be restarted, and holds the run's workspace until another search takes that over.
 */
public final class Sweep {
    public static final int DONE = -1;

    /** Whether costs are those of walking away from the sources, or of walking to them. */
    public enum Way {
        FROM_SOURCES,
        TO_SOURCES
    }

    private final Grid grid;
    private final StepCosts steps;
    private final Run run;
    private final SearchTree tree;
    private Frontier frontier;
    private Way way = Way.FROM_SOURCES;
    private int waiting;

    public Sweep(Grid grid, Run run) {
        this(grid, StepCosts.of(grid), run);
    }

    public Sweep(Grid grid, StepCosts steps, Run run) {
        this.grid = grid;
        this.steps = steps;
        this.run = run;
        this.tree = SearchTree.of(grid.maze().cellCount(), run);
        this.frontier = newFrontier();
    }

    private Frontier newFrontier() {
        return Order.settling(steps.least(), steps.greatest()).newFrontier(run);
    }

    /** Begins again from distinct open cells. */
    public void restart(Way way, int... sources) {
        this.way = way;
        tree.clear();
        frontier = newFrontier();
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
        run.expand(cell);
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
        run.generate(waiting);
    }

    /** Settles every cell that is left. */
    public void finish() {
        while (waiting > 0) {
            next();
        }
    }

    /** The least cost of a settled cell; infinity for any other. */
    public double cost(int cell) {
        int node = tree.nodeOf(cell);
        return tree.isExpanded(node) ? tree.cost(node) : Double.POSITIVE_INFINITY;
    }

    /** The next cell from a settled one back toward the sources; a source's is itself. */
    int towardSources(int cell) {
        int parent = tree.parent(tree.nodeOf(cell));
        return parent == SearchTree.NO_PARENT ? cell : (int) tree.state(parent);
    }

    /** The cells of a cheapest walk between two cells, of which the first can reach the second. */
    public long[] walk(int from, int to) {
        restart(Way.FROM_SOURCES, from);
        while (cost(to) == Double.POSITIVE_INFINITY && waiting > 0) {
            next();
        }
        return tree.pathTo(tree.nodeOf(to));
    }
}
