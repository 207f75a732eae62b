package dev.mazeway.grid.fast;

import static dev.mazeway.grid.fast.StepUnits.DX;
import static dev.mazeway.grid.fast.StepUnits.DY;

import dev.mazeway.graph.Path;
import dev.mazeway.grid.Grid;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Maze;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.frontier.FrontierOptions;
import dev.mazeway.search.frontier.FrontierRecorder;
import dev.mazeway.search.memory.Labels;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A* to one goal on a uniform grid. It expands and counts as {@link AStarSearch} does, apart from ties, but with
 * whole-number costs, one word for each cell and an open list without a heap.
 */
public final class UniformAStar {

    private static final byte[] USEFUL_MOVES = usefulMoves();

    private final Grid grid;
    private final OctileHeuristic heuristic;
    private final SearchContext context;
    private final Labels labels;
    private @Nullable FrontierRecorder recorder;

    private UniformAStar(Grid grid, OctileHeuristic heuristic, SearchContext context) {
        this.grid = grid;
        this.heuristic = heuristic;
        this.context = context;
        this.labels = context.newLabels(grid.maze().cellCount());
    }

    /** Searches with the Manhattan distance under four moves, and the octile distance under eight. */
    public static Optional<Path> search(UniformGrid uniform, int[] starts, int goal, SearchContext context) {
        return new UniformAStar(uniform.grid, OctileHeuristic.to(goal, uniform.grid), context).search(starts, goal);
    }

    private Optional<Path> search(int[] starts, int goal) {
        Maze maze = grid.maze();
        long[] entries = new long[starts.length];
        int waiting = 0;
        for (int start : starts) {
            labels.set(start, CellLabel.of(0, CellLabel.NO_ARRIVAL));
            entries[waiting] = StepUnits.entry(start, heuristic.estimate(start, maze.column(start), maze.row(start)));
            context.countGenerated(++waiting);
        }
        DeltaQueues open = new DeltaQueues(context, entries);
        recordSteps(starts, open);
        while (waiting > 0) {
            int cell = recorder == null ? open.pop() : recorder.pop(open::pop);
            long label = labels.get(cell);
            if (CellLabel.isExpanded(label)) {
                continue;
            }
            if (cell == goal) {
                return Optional.of(pathTo(goal));
            }
            context.countExpansion(cell);
            waiting = expand(cell, label, open, waiting - 1);
        }
        return Optional.empty();
    }

    private void recordSteps(int[] starts, DeltaQueues open) {
        FrontierOptions options = context.frontierOptions();
        if (options.steps() != null) {
            recorder = new FrontierRecorder(
                    context, Double::sum, options.heuristic().get(), open::cellsInOrder);
            for (int start : starts) {
                recorder.add(start, start, 0);
            }
        }
    }

    /** Returns how many cells wait afterwards. With a consistent heuristic, no expanded cell is ever improved. */
    private int expand(int cell, long label, DeltaQueues open, int waitingBefore) {
        labels.replace(cell, CellLabel.expanded(label));
        int waiting = waitingBefore;
        int generated = 0;
        int row = grid.maze().row(cell);
        int column = cell - row * grid.maze().width();
        int arrival = CellLabel.arrival(label);
        int moves = grid.moves(cell);
        if (arrival != CellLabel.NO_ARRIVAL) {
            moves &= USEFUL_MOVES[arrival << Direction.COUNT | grid.moves(cell - grid.offset(arrival))];
        }
        for (; moves != 0; moves &= moves - 1) {
            int step = Integer.numberOfTrailingZeros(moves);
            int next = cell + grid.offset(step);
            long cost = CellLabel.cost(label) + StepUnits.ofStep(step);
            long known = labels.get(next);
            if (cost < CellLabel.cost(known)) {
                labels.set(next, CellLabel.of(cost, step));
                open.add(next, cost + heuristic.estimate(next, column + DX[step], row + DY[step]));
                waiting += known < Labels.NONE ? 0 : 1;
                generated++;
                if (recorder != null) {
                    double length = step < Direction.STRAIGHT_COUNT
                            ? 1
                            : grid.movement().roundedDiagonalCost();
                    recorder.add(
                            next,
                            next,
                            recorder.currentCost() + length * grid.maze().cost(next));
                }
            }
        }
        context.countGenerated(generated, waiting);
        return waiting;
    }

    private Path pathTo(int goal) {
        int length = 1;
        for (int cell = goal; arrival(cell) != CellLabel.NO_ARRIVAL; cell = cell - grid.offset(arrival(cell))) {
            length++;
        }
        int[] cells = new int[length];
        int[] directions = new int[length - 1];
        cells[length - 1] = goal;
        for (int i = length - 1; i > 0; i--) {
            directions[i - 1] = arrival(cells[i]);
            cells[i - 1] = cells[i] - grid.offset(directions[i - 1]);
        }
        return grid.path(cells, directions);
    }

    private int arrival(int cell) {
        return CellLabel.arrival(labels.get(cell));
    }

    /**
     * The moves worth trying, indexed by the step that led to a cell and by the moves of its parent. The parent and its
     * successors were already reached for less, so skipping them changes no count.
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
