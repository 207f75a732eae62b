package dev.mazeway.path;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Turning;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A walk through a maze.
 *
 * @param cells from the first to the last, each next to the one before
 * @param steps the ordinal of the {@link Direction} from each cell to the next
 */
public record Route(int[] cells, byte[] steps, double cost) {
    /** Works out the steps and the cost, with the true diagonal cost rather than a search's rounded one. */
    public static Route through(int[] cells, Grid grid) {
        Maze maze = grid.maze();
        byte[] steps = new byte[cells.length - 1];
        double straight = 0;
        double diagonal = 0;
        for (int from = 0, to; from < steps.length; from = to) {
            Direction step = maze.step(cells[from], cells[from + 1]);
            // Paths are mostly long straight runs. In a maze under three columns, two directions can share an offset.
            int offset = cells[from + 1] - cells[from];
            to = from + 1;
            while (to < steps.length && cells[to + 1] - cells[to] == offset && maze.width() >= 3) {
                to++;
            }
            Arrays.fill(steps, from, to, (byte) step.ordinal());
            double cost = costOfEntering(cells, from + 1, to + 1, maze);
            if (step.isDiagonal()) {
                diagonal += cost;
            } else {
                straight += cost;
            }
        }
        return new Route(cells, steps, straight + diagonal * grid.movement().diagonalCost());
    }

    private static double costOfEntering(int[] cells, int from, int to, Maze maze) {
        if (maze.hasOneCost()) {
            return (to - from) * maze.leastCost();
        }
        double cost = 0;
        for (int i = from; i < to; i++) {
            cost += maze.cost(cells[i]);
        }
        return cost;
    }

    /** This route with the cost of its turns added. */
    public Route turning(Turning turning) {
        double turns = 0;
        for (int i = 0; i < steps.length && !turning.isFree(); i++) {
            turns += turning.cost(i == 0 ? turning.heading() : Direction.of(steps[i - 1]), Direction.of(steps[i]));
        }
        return new Route(cells, steps, cost + turns);
    }

    public List<Direction> actions() {
        return IntStream.range(0, steps.length)
                .mapToObj(i -> Direction.of(steps[i]))
                .toList();
    }
}
