package dev.mazeway.solve;

import dev.mazeway.jump.JumpTable;
import dev.mazeway.jump.Landmarks;
import dev.mazeway.jump.Regions;
import dev.mazeway.jump.WallBits;
import dev.mazeway.maze.Footprint;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Movement;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A maze with the tables that searches derive from it. Each is built when a search first needs it, before that search runs,
 * so an answer never depends on the searches before it. Thread-safe.
 *
 * @param offset the coordinates of the maze's least corner
 * @param searchedOften whether tables pay that take as long to build as many searches
 */
public record PreparedMaze(Maze maze, Point offset, Shelf shelf, boolean searchedOften) {
    /** The most that a maze and all its tables for one kind of movement take. */
    public static final int BYTES_PER_CELL = 100;

    private record Key(Class<?> table, Movement movement, Footprint footprint) {}

    /** A maze for a few searches. */
    public PreparedMaze(Maze maze) {
        this(maze, Point.ORIGIN);
    }

    public PreparedMaze(Maze maze, Point offset) {
        this(maze, offset, Shelf.unbounded(), false);
    }

    /** A maze for many searches, which gets jump tables, landmarks and regions. */
    public static PreparedMaze forManySearches(Maze maze) {
        return new PreparedMaze(maze, Point.ORIGIN, Shelf.unbounded(), true);
    }

    public Frame frame(YAxis yAxis) {
        return new Frame(maze, yAxis, offset);
    }

    Tables tablesFor(Movement movement, Footprint footprint) {
        long bytes = maze.cellCount() + (footprint.size() == 1 ? maze.bytes() : Maze.bytesOfCosts(maze.cellCount()));
        Grid grid = shelf.table(
                new Key(Grid.class, movement, footprint), bytes, () -> new Grid(footprint.positionsIn(maze), movement));
        return new Tables(this, grid, footprint);
    }

    /** The tables for one kind of agent. None knows about blocked cells. */
    record Tables(PreparedMaze of, Grid grid, Footprint footprint) {
        WallBits wallBits() {
            return get(WallBits.class, WallBits.bytesFor(grid.maze()), () -> new WallBits(grid.maze()));
        }

        @Nullable
        JumpTable jumpTable() {
            return of.searchedOften ? get(JumpTable.class, JumpTable.bytesFor(grid), () -> new JumpTable(grid)) : null;
        }

        @Nullable
        Regions regions() {
            return of.searchedOften ? get(Regions.class, Regions.bytesFor(grid), () -> new Regions(grid)) : null;
        }

        @Nullable
        Landmarks landmarks() {
            Regions regions = regions();
            return regions == null
                    ? null
                    : get(Landmarks.class, Landmarks.bytesFor(grid), () -> new Landmarks(grid, regions));
        }

        private <T> T get(Class<T> table, long bytes, Supplier<T> build) {
            // Without diagonals their cost changes no table.
            Movement movement = grid.movement().hasDiagonals() ? grid.movement() : Movement.FOUR_WAY;
            return of.shelf.table(new Key(table, movement, footprint), bytes, build);
        }
    }
}
