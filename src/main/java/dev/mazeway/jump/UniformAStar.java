package dev.mazeway.jump;

import static dev.mazeway.jump.Offsets.DX;
import static dev.mazeway.jump.Offsets.DY;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.search.Outcome;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.Labels;

/**
 * A* to one goal in a maze of one cost. It expands and counts as the plain loop does, ties aside, but with whole-number
 * costs, one word for each cell and an open list without a heap.
 */
public final class UniformAStar {

    private static final byte[] USEFUL_MOVES = usefulMoves();

    private final Grid grid;
    private final OpenGround remaining;
    private final SearchContext context;
    private final Labels labels;

    private UniformAStar(Grid grid, OpenGround remaining, SearchContext context) {
        this.grid = grid;
        this.remaining = remaining;
        this.context = context;
        this.labels = context.memory().newLabels(grid.maze().cellCount());
    }

    public static boolean canSearch(Grid grid) {
        return Units.measure(grid);
    }

    /** Searches with the Manhattan distance under four moves, and the octile distance under eight. */
    public static Outcome search(Grid grid, int[] starts, int goal, SearchContext context) {
        return new UniformAStar(grid, OpenGround.to(goal, grid), context).search(starts, goal);
    }

    private Outcome search(int[] starts, int goal) {
        Maze maze = grid.maze();
        long[] entries = new long[starts.length];
        int waiting = 0;
        for (int start : starts) {
            labels.set(start, CellLabel.of(0, CellLabel.NO_ARRIVAL));
            entries[waiting] = Units.entry(start, remaining.from(start, maze.column(start), maze.row(start)));
            context.generate(++waiting);
        }
        RiseQueues open = new RiseQueues(context, entries);
        while (waiting > 0) {
            int cell = open.pop();
            long label = labels.get(cell);
            if (CellLabel.isExpanded(label)) {
                continue;
            }
            if (cell == goal) {
                return Outcome.found(pathTo(goal));
            }
            context.expand(cell);
            waiting = expand(cell, label, open, waiting - 1);
        }
        return Outcome.UNREACHABLE;
    }

    /** Returns how many cells wait afterwards. With a consistent heuristic, no expanded cell is ever improved. */
    private int expand(int cell, long label, RiseQueues open, int waitingBefore) {
        labels.replace(cell, CellLabel.expanded(label));
        int waiting = waitingBefore;
        int row = grid.maze().row(cell);
        int column = cell - row * grid.maze().width();
        int arrival = CellLabel.arrival(label);
        int moves = grid.moves(cell);
        if (arrival != CellLabel.NO_ARRIVAL) {
            moves &= USEFUL_MOVES[arrival << Direction.COUNT | grid.moves(grid.behind(cell, arrival))];
        }
        for (; moves != 0; moves &= moves - 1) {
            int step = Integer.numberOfTrailingZeros(moves);
            int next = grid.neighbour(cell, step);
            long cost = CellLabel.cost(label) + Units.ofStep(step);
            long known = labels.get(next);
            if (cost < CellLabel.cost(known)) {
                labels.set(next, CellLabel.of(cost, step));
                open.add(next, cost + remaining.from(next, column + DX[step], row + DY[step]));
                waiting += known < Labels.NONE ? 0 : 1;
                context.generate(waiting);
            }
        }
        return waiting;
    }

    private long[] pathTo(int goal) {
        int length = 1;
        for (int cell = goal; arrival(cell) != CellLabel.NO_ARRIVAL; cell = grid.behind(cell, arrival(cell))) {
            length++;
        }
        long[] cells = new long[length];
        cells[length - 1] = goal;
        for (int i = length - 1; i > 0; i--) {
            cells[i - 1] = grid.behind((int) cells[i], arrival((int) cells[i]));
        }
        return cells;
    }

    private int arrival(int cell) {
        return CellLabel.arrival(labels.get(cell));
    }

    /**
     * By the step that led to a cell and the moves of its parent: the moves worth trying. The parent and its own
     * successors were already reached for less, so leaving them out changes no count.
     */
    private static byte[] usefulMoves() {
        byte[] useful = new byte[Direction.COUNT << Direction.COUNT];
        for (int index = 0; index < useful.length; index++) {
            Direction arrival = Direction.of(index >> Direction.COUNT);
            for (Direction step : Direction.values()) {
                int dx = arrival.dx() + step.dx();
                int dy = arrival.dy() + step.dy();
                int fromParent = Math.max(Math.abs(dx), Math.abs(dy));
                if (fromParent == 2
                        || (fromParent == 1 && (index & Direction.toward(dx, dy).bit()) == 0)) {
                    useful[index] |= (byte) step.bit();
                }
            }
        }
        return useful;
    }
}
