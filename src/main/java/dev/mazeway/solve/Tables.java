package dev.mazeway.solve;

import dev.mazeway.jump.JumpTable;
import dev.mazeway.jump.Landmarks;
import dev.mazeway.jump.Regions;
import dev.mazeway.jump.WallBits;
import dev.mazeway.maze.Footprint;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Movement;
import java.util.Optional;
import java.util.function.Supplier;

/** A prepared maze's tables for one kind of agent. None knows about blocked cells. */
final class Tables {
    private record Key(Class<?> table, Movement movement, Footprint footprint) {}

    private final PreparedMaze prepared;
    private final Footprint footprint;
    private final Grid grid;

    Tables(PreparedMaze prepared, Movement movement, Footprint footprint) {
        Maze maze = prepared.maze();
        // A grid keeps its maze alive, even one that the cache has let go.
        long bytes = maze.cellCount() + (footprint.size() == 1 ? maze.bytes() : Maze.bytesOfCosts(maze.cellCount()));
        this.prepared = prepared;
        this.footprint = footprint;
        this.grid = prepared.shelf()
                .table(
                        new Key(Grid.class, movement, footprint),
                        bytes,
                        () -> new Grid(footprint.positionsIn(maze), movement));
    }

    Grid grid() {
        return grid;
    }

    WallBits wallBits() {
        return get(WallBits.class, WallBits.bytesFor(grid.maze()), () -> new WallBits(grid.maze()));
    }

    Optional<JumpTable> jumpTable() {
        return ifSearchedOften(JumpTable.class, JumpTable.bytesFor(grid), () -> new JumpTable(grid));
    }

    Optional<Regions> regions() {
        return ifSearchedOften(Regions.class, Regions.bytesFor(grid), () -> new Regions(grid));
    }

    Optional<Landmarks> landmarks() {
        return regions()
                .map(regions -> get(Landmarks.class, Landmarks.bytesFor(grid), () -> new Landmarks(grid, regions)));
    }

    private <T> Optional<T> ifSearchedOften(Class<T> table, long bytes, Supplier<T> build) {
        return prepared.searchedOften() ? Optional.of(get(table, bytes, build)) : Optional.empty();
    }

    private <T> T get(Class<T> table, long bytes, Supplier<T> build) {
        // Without diagonals their cost changes no table.
        Movement movement = grid.movement().hasDiagonals() ? grid.movement() : Movement.FOUR_WAY;
        return prepared.shelf().table(new Key(table, movement, footprint), bytes, build);
    }
}
