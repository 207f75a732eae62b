package dev.mazeway.maze;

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

    public Grid(Maze maze, Movement movement) {
        this.maze = maze;
        this.movement = movement;
        this.moves = MoveTable.of(maze, movement.diagonal());
        for (Direction step : Direction.values()) {
            offsets[step.ordinal()] = maze.cell(step.dx(), step.dy());
            lengths[step.ordinal()] = step.isDiagonal() ? movement.roundedDiagonalCost() : 1;
        }
    }

    public Maze maze() {
        return maze;
    }

    public Movement movement() {
        return movement;
    }

    public boolean isOpen(int cell) {
        return maze.isOpen(cell);
    }

    /** The legal steps out of a cell, as a set of {@link Direction#bit()}s. */
    public int moves(int cell) {
        return moves[cell] & 0xFF;
    }

    /** The directions of the legal steps into a cell. */
    public int arrivals(int cell) {
        int arrivals = 0;
        for (int direction = movement.hasDiagonals() ? Direction.COUNT : Direction.STRAIGHT_COUNT; --direction >= 0; ) {
            int from = behind(cell, direction);
            arrivals |= from >= 0 && from < moves.length ? moves(from) & (1 << direction) : 0;
        }
        return arrivals;
    }

    public boolean hasOneWayTiles() {
        return false;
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
}
