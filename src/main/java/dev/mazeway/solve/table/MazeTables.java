package dev.mazeway.solve.table;

import dev.mazeway.graph.Components;
import dev.mazeway.graph.Landmarks;
import dev.mazeway.graph.hierarchy.ContractionHierarchy;
import dev.mazeway.grid.Footprint;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Movement;
import dev.mazeway.grid.fast.JumpTable;
import dev.mazeway.grid.fast.UniformGrid;
import dev.mazeway.grid.fast.WallBits;
import dev.mazeway.grid.shape.Links;
import dev.mazeway.grid.subgoal.SubgoalLabels;
import dev.mazeway.maze.Maze;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.table.TableLookup.BuildCost;
import dev.mazeway.solve.world.GraphTables;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The tables that one query uses, for its kind of agent. None knows about blocked cells. */
public final class MazeTables implements GraphTables {
    /** Nanoseconds to build a table, for each open cell and direction, on one core of a small server. */
    private static final int COMPONENTS_NANOS = 5;

    private static final int JUMP_TABLE_NANOS = 15;
    private static final int LANDMARKS_NANOS = 180;
    private static final int SUBGOAL_LABELS_NANOS = 400;
    private static final int HIERARCHY_NANOS = 6_000;
    private static final int DIAGONAL_HIERARCHY_NANOS = 18_000;

    /** The moves of this many cells are worked out in the time of one expansion. */
    private static final int CELLS_PER_STEP = 32;

    /** Up to this size a search with landmarks takes microseconds, and no contraction repays its time. */
    private static final int MAX_CELLS_QUICK_TO_SEARCH = 10_000;

    private record Key(Class<?> type, Movement movement, Footprint footprint) {}

    private final PreparedMaze prepared;
    private final Footprint footprint;
    private final SearchContext job;
    private final Grid grid;
    private final TableLookup lookup;

    private @Nullable MazeTables easier;

    /** Counts tables whether they are there or not, so that which of them fit depends on the query alone. */
    private long bytesAskedFor;

    public MazeTables(PreparedMaze prepared, Movement movement, Footprint footprint, SearchContext job) {
        this.prepared = prepared;
        this.footprint = footprint;
        this.job = job;
        this.lookup = new TableLookup(prepared.tables(), prepared.policy(), job);
        Maze maze = prepared.maze();
        long bytes = maze.cellCount()
                + (footprint.size() == 1 ? 0 : Maze.bytesOfCosts(maze.cellCount()))
                + (long) Links.BYTES_PER_LINK * maze.topology().links().size();
        this.grid = required(new Key(Grid.class, movement, footprint), bytes, context -> buildGrid(movement, context));
    }

    private Grid buildGrid(Movement movement, SearchContext context) {
        Maze maze = prepared.maze();
        PreparedMaze.Parent parent = prepared.parent();
        if (parent != null && footprint.size() == 1) {
            return new MazeTables(parent.maze(), movement, footprint, job).grid.patched(maze, parent.changedCells());
        }
        boolean isQuick =
                footprint.size() == 1 && maze.topology().isPlain() && !maze.hasOneWayTiles() && !maze.hasThinWalls();
        context.countWork(isQuick ? maze.cellCount() / CELLS_PER_STEP : maze.cellCount());
        return Grid.of(maze, movement, footprint);
    }

    public Grid grid() {
        return grid;
    }

    /** They are the same for every way of moving. */
    public WallBits wallBits() {
        PreparedMaze.Parent parent = prepared.parent();
        return required(
                new Key(WallBits.class, Movement.FOUR_WAY, footprint),
                WallBits.bytesFor(grid.maze()),
                context -> parent == null || footprint.size() > 1
                        ? new WallBits(grid.maze())
                        : new MazeTables(parent.maze(), grid.movement(), footprint, job)
                                .wallBits()
                                .patched(grid.maze(), parent.changedCells()));
    }

    public Optional<JumpTable> jumpTable() {
        return optional(
                JumpTable.class,
                JumpTable.bytesFor(grid),
                JUMP_TABLE_NANOS,
                context -> new JumpTable(UniformGrid.of(grid).orElseThrow(), context));
    }

    @Override
    public Optional<Components> components() {
        return optional(
                        Components.class,
                        Components.bytesFor(grid),
                        COMPONENTS_NANOS,
                        context -> new Components(grid, context))
                .or(() -> ofEasier(MazeTables::components));
    }

    @Override
    public Optional<Landmarks> landmarks() {
        Landmarks.Scale scale =
                UniformGrid.of(grid).map(UniformGrid::landmarkScale).orElse(null);
        return optional(
                        Landmarks.class,
                        Landmarks.bytesFor(grid),
                        LANDMARKS_NANOS,
                        context -> new Landmarks(grid, scale, context))
                // Jump point search can only read landmarks that were measured on a uniform grid.
                .or(() -> ofEasier(
                        other -> scale == null || UniformGrid.of(other.grid).isPresent()
                                ? other.landmarks()
                                : Optional.empty()));
    }

    /** For a grid that allows jumps. */
    public Optional<SubgoalLabels> subgoalLabels() {
        return attempted(
                SubgoalLabels.class,
                new BuildCost(SubgoalLabels.maxBytesFor(grid), SUBGOAL_LABELS_NANOS * moveCount()),
                context -> SubgoalLabels.of(UniformGrid.of(grid).orElseThrow(), context),
                SubgoalLabels::bytes);
    }

    @Override
    public Optional<ContractionHierarchy> hierarchy() {
        return attempted(
                ContractionHierarchy.class,
                new BuildCost(
                        ContractionHierarchy.maxBytesFor(grid, moveCount()),
                        moveCount() * (grid.movement().hasDiagonals() ? DIAGONAL_HIERARCHY_NANOS : HIERARCHY_NANOS)),
                context -> ContractionHierarchy.of(grid, context),
                ContractionHierarchy::bytes);
    }

    @Override
    public void reportMissed(long searchNanos) {
        lookup.reportMissed(searchNanos);
        if (easier != null) {
            easier.reportMissed(searchNanos);
        }
    }

    /** An easier maze's tables come and go with it, so they serve no search that builds its own to get the same reply each time. */
    private <T> Optional<T> ofEasier(Function<MazeTables, Optional<T>> table) {
        if (easier == null && prepared.easier() != null && !prepared.policy().builds()) {
            easier = new MazeTables(prepared.easier(), grid.movement(), footprint, job);
        }
        return Optional.ofNullable(easier).flatMap(table);
    }

    private <T> T required(Key key, long bytes, Function<SearchContext, T> builder) {
        bytesAskedFor += bytes;
        return lookup.required(Table.of(key, bytes, 0, builder));
    }

    private <T> Optional<T> optional(Class<T> type, long bytes, int nanosPerMove, Function<SearchContext, T> builder) {
        if (prepared.policy() == TablePolicy.NONE
                || bytesAskedFor + bytes > prepared.tables().capacity()) {
            return Optional.empty();
        }
        bytesAskedFor += bytes;
        return lookup.optional(
                Table.of(key(type), bytes, new BuildCost(bytes, nanosPerMove * moveCount()).nanos(), builder));
    }

    /** Such a table takes the place of the others, so it leaves their share of the cache as it is. */
    private <T> Optional<T> attempted(
            Class<T> type, BuildCost cost, Function<SearchContext, Optional<T>> builder, ToLongFunction<T> size) {
        return grid.nodeCount() <= MAX_CELLS_QUICK_TO_SEARCH
                ? Optional.empty()
                : lookup.attempted(key(type), cost, builder, size);
    }

    /** Without diagonals their cost changes no table. */
    private Key key(Class<?> type) {
        return new Key(type, grid.movement().hasDiagonals() ? grid.movement() : Movement.FOUR_WAY, footprint);
    }

    private long moveCount() {
        return grid.openNodeCount() * Integer.bitCount(grid.lattice().directions());
    }
}
