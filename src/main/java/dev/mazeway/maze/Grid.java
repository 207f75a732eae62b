package dev.mazeway.maze;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A maze under movement rules: the graph that is searched. Directions are passed as their ordinals, because the search
 * loops take them straight from the bits of {@link #moves}.
 */
public final class Grid {
    private final Maze maze;
    private final Movement movement;
    private final byte[] moves;
    private final int[] offsets = new int[Direction.COUNT];
    private final double[] lengths = new double[Direction.COUNT];

    private final @Nullable Obstacles obstacles;

    public Grid(Maze maze, Movement movement) {
        this(maze, movement, MoveTable.of(maze, movement.diagonal()), null);
    }

    private Grid(Maze maze, Movement movement, byte[] moves, @Nullable Obstacles obstacles) {
        this.maze = maze;
        this.movement = movement;
        this.moves = moves;
        this.obstacles = obstacles;
        for (Direction step : Direction.values()) {
            offsets[step.ordinal()] = maze.cell(step.dx(), step.dy());
            lengths[step.ordinal()] = step.isDiagonal() ? movement.roundedDiagonalCost() : 1;
        }
    }

    /** This grid with some cells as walls, in place of any that were. It shares the table of moves. */
    public Grid without(BitSet blocked) {
        return new Grid(
                maze, movement, moves, blocked.isEmpty() ? null : new Obstacles(maze, movement.diagonal(), blocked));
    }

    /** The cells that are walls here but not in the maze. Not to be changed. */
    public BitSet blocked() {
        return obstacles == null ? new BitSet(0) : obstacles.cells();
    }

    public Maze maze() {
        return maze;
    }

    public Movement movement() {
        return movement;
    }

    public boolean isOpen(int cell) {
        return maze.isOpen(cell) && (obstacles == null || !obstacles.cells().get(cell));
    }

    /** The legal steps out of a cell, as a set of {@link Direction#bit()}s. */
    public int moves(int cell) {
        int usual = moves[cell] & 0xFF;
        return obstacles == null ? usual : obstacles.restrict(cell, usual);
    }

    /** The directions of the legal steps into a cell. */
    public int arrivals(int cell) {
        int arrivals = 0;
        for (int direction = movement.directionCount(); --direction >= 0; ) {
            int from = behind(cell, direction);
            arrivals |= from >= 0 && from < moves.length ? moves(from) & (1 << direction) : 0;
        }
        return arrivals;
    }

    public int neighbour(int cell, int direction) {
        return cell + offsets[direction];
    }

    /** The cell from which a step in this direction leads to the given one. */
    public int behind(int cell, int direction) {
        return cell - offsets[direction];
    }

    /** What a search pays for entering a cell in this direction. */
    public double stepCost(int entered, int direction) {
        return maze.cost(entered) * lengths[direction];
    }

    public boolean hasOneStepCost() {
        return maze.hasOneCost() && (!movement.hasDiagonals() || movement.diagonalCost() == 1);
    }

    /** Whether every step can be taken back at the same cost. */
    public boolean isSymmetric() {
        return maze.hasOneCost() && !maze.hasOneWayTiles();
    }
}
