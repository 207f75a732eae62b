package dev.mazeway.path;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;

/** What a step costs, by the cell that it enters and its direction, and the range of those costs. */
public record StepCosts(Rule rule, double least, double greatest) {
    @FunctionalInterface
    public interface Rule {
        double of(int entered, int direction);
    }

    /** The true costs, with the diagonal not rounded. */
    public static StepCosts of(Grid grid) {
        Maze maze = grid.maze();
        double diagonal = grid.movement().hasDiagonals() ? grid.movement().diagonalCost() : 1;
        return new StepCosts(
                (entered, direction) -> maze.cost(entered) * (direction < Direction.STRAIGHT_COUNT ? 1 : diagonal),
                maze.leastCost(),
                maze.greatestCost() * diagonal);
    }
}
