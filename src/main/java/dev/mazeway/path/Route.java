package dev.mazeway.path;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Turning;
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
        for (int i = 0; i < steps.length; i++) {
            Direction step = maze.step(cells[i], cells[i + 1]);
            steps[i] = (byte) step.ordinal();
            if (step.isDiagonal()) {
                diagonal += maze.cost(cells[i + 1]);
            } else {
                straight += maze.cost(cells[i + 1]);
            }
        }
        return new Route(cells, steps, straight + diagonal * grid.movement().diagonalCost());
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
