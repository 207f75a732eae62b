package dev.mazeway.grid;

import dev.mazeway.maze.CellCosts;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.YAxis;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The square that an agent covers: from its position, {@code size} cells toward greater x and greater y. A large agent in
 * a maze is an agent of one cell in a narrower maze, so no search knows about sizes.
 *
 * @param rowStep 1 if greater y is down the page, else -1
 */
public record Footprint(int size, int rowStep) {
    public static final Footprint ONE_CELL = new Footprint(1, 1);

    public static Footprint of(int size, YAxis yAxis) {
        return size == 1 ? ONE_CELL : new Footprint(size, yAxis == YAxis.DOWN ? 1 : -1);
    }

    /** A position that covers a one-way tile. Its exits are no limit; {@link #restrict} applies those of the cells under it. */
    private static final Tile OVER_ONE_WAY = new Tile("+", 1, null, Direction.ALL_BITS, 0, 0);

    /** The maze of positions. One is open if all the cells that it covers are, and costs as the costliest. */
    Maze positionsIn(Maze maze) {
        if (size == 1) {
            return maze;
        }
        CellCosts costs =
                new CellCosts(maze.cellCount(), cell -> maze.isOpen(cell) ? maze.cost(cell) : Double.POSITIVE_INFINITY);
        combineOverSquares(
                maze,
                (cell, other) -> costs.set(
                        cell, other < 0 ? Double.POSITIVE_INFINITY : Math.max(costs.get(cell), costs.get(other))));
        for (int cell = 0; cell < costs.size(); cell++) {
            costs.set(cell, Double.isFinite(costs.get(cell)) ? costs.get(cell) : 0);
        }
        Maze positions = Maze.ofCosts(maze.width(), costs).joinedBy(maze.topology());
        return maze.hasOneWayTiles() ? withOneWays(positions, maze) : positions;
    }

    private Maze withOneWays(Maze positions, Maze maze) {
        List<Tile> palette = Stream.concat(positions.palette().stream(), Stream.of(OVER_ONE_WAY))
                .toList();
        char[] tiles = positions.cells().tiles().clone();
        spread(
                        IntStream.range(0, tiles.length)
                                .filter(cell -> maze.tile(cell).limitsExits())
                                .toArray(),
                        maze,
                        -1)
                .stream()
                .filter(positions::isOpen)
                .forEach(position -> tiles[position] = (char) (palette.size() - 1));
        return positions.withCells(
                new Maze.Cells(tiles, palette, positions.cells().costs()), new int[0]);
    }

    /** Leaves each position only the moves that all cells under it have. It overwrites the table of those. */
    void restrict(byte[] ofPositions, byte[] ofCells, Maze maze) {
        combineOverSquares(maze, (cell, other) -> ofCells[cell] &= other < 0 ? 0 : ofCells[other]);
        for (int position = 0; position < ofPositions.length; position++) {
            ofPositions[position] &= ofCells[position];
        }
    }

    private interface Combination {
        /** Folds the value of another cell into that of a cell. The other is -1 outside the maze. */
        void combine(int cell, int other);
    }

    /** Combines the values in each square into its position, by doubling a window along each axis. */
    private void combineOverSquares(Maze maze, Combination combination) {
        int widest = Math.min(size, Math.min(maze.width(), maze.height()) + 1);
        for (int window = 1; window < widest; window *= 2) {
            int shift = Math.min(window, widest - window);
            widen(maze, combination, shift, 0);
            widen(maze, combination, 0, shift * rowStep);
        }
    }

    private void widen(Maze maze, Combination combination, int columns, int rows) {
        for (int done = 0; done < maze.height(); done++) {
            int row = rowStep > 0 ? done : maze.height() - 1 - done;
            for (int column = 0; column < maze.width(); column++) {
                boolean inside = maze.contains((long) column + columns, (long) row + rows);
                combination.combine(maze.cell(column, row), inside ? maze.cell(column + columns, row + rows) : -1);
            }
        }
    }

    /** The positions at which the agent would cover any of some cells. */
    public BitSet positionsCovering(int[] cells, Maze maze) {
        return spread(cells, maze, -1);
    }

    /** Those of some cells that no agent at a start covers. */
    public int[] notUnder(int[] starts, int[] cells, Maze maze) {
        BitSet covered = spread(starts, maze, 1);
        return Arrays.stream(cells).filter(cell -> !covered.get(cell)).toArray();
    }

    /** The union of the squares that reach from these cells the footprint's way (1) or the opposite way (-1). */
    private BitSet spread(int[] cells, Maze maze, int way) {
        BitSet squares = new BitSet();
        for (int cell : cells) {
            squares.set(cell);
        }
        return size == 1 ? squares : dilate(dilate(squares, maze, way, 0), maze, 0, way * rowStep);
    }

    /** Each cell's line stops at the next given cell, which carries it on, so the work is linear in the result. */
    private BitSet dilate(BitSet cells, Maze maze, int dx, int dy) {
        BitSet lines = (BitSet) cells.clone();
        cells.stream().forEach(cell -> {
            int column = maze.column(cell) + dx;
            int row = maze.row(cell) + dy;
            for (int length = 1;
                    length < size && maze.contains(column, row) && !cells.get(maze.cell(column, row));
                    length++) {
                lines.set(maze.cell(column, row));
                column += dx;
                row += dy;
            }
        });
        return lines;
    }
}
