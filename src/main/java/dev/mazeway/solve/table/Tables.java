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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The tables that one query uses, for its kind of agent. None knows about blocked cells. */
public final class Tables {
    /** Nanoseconds to build a table, for each open cell and direction, on one core of a small server. */
    private static final int COMPONENTS_NANOS = 5;

    private static final int JUMP_TABLE_NANOS = 15;
    private static final int LANDMARKS_NANOS = 180;
    private static final int SUBGOAL_LABELS_NANOS = 400;
    private static final int HIERARCHY_NANOS = 6_000;
    private static final int DIAGONAL_HIERARCHY_NANOS = 18_000;

    /** A build that would take longer gives up. */
    private static final long MAX_BUILD_NANOS = 15_000_000_000L;

    /** The moves of this many cells are worked out in the time of one expansion. */
    private static final int CELLS_PER_STEP = 32;

    /** Up to this size a search with landmarks takes microseconds, and no contraction repays its time. */
    private static final int MAX_CELLS_QUICK_TO_SEARCH = 10_000;

    private record Estimate(long bytes, int nanosPerMove) {}

    private record Key(Class<?> type, Movement movement, Footprint footprint) {}

    private final TableCache cache;
    private final TablePolicy policy;
    private final Footprint footprint;
    private final Ancestry ancestry;
    private final Grid grid;
    private final List<Table<?>> missed = new ArrayList<>(0);

    /** The tables of easier mazes, once they were asked for any. */
    private final List<Tables> easier = new ArrayList<>(0);

    @SuppressWarnings("NullableOptional") // Null until it was looked up.
    private @Nullable Optional<Landmarks> landmarks;

    @SuppressWarnings("NullableOptional")
    private @Nullable Optional<SubgoalLabels> subgoalLabels;

    @SuppressWarnings("NullableOptional")
    private @Nullable Optional<ContractionHierarchy> hierarchy;

    /** Counts tables whether they are there or not, so that which of them fit depends on the query alone. */
    private long bytesAskedFor;

    public Tables(PreparedMaze prepared, Movement movement, Footprint footprint) {
        Maze maze = prepared.maze();
        long positionBytes = footprint.size() == 1 ? 0 : Maze.bytesOfCosts(maze.cellCount());
        this.cache = prepared.tables();
        this.policy = prepared.policy();
        this.footprint = footprint;
        this.ancestry = prepared.ancestry();
        this.bytesAskedFor = maze.cellCount()
                + positionBytes
                + (long) Links.BYTES_PER_LINK * maze.topology().links().size();
        this.grid = cache.get(Table.of(new Key(Grid.class, movement, footprint), bytesAskedFor, 0, context -> {
            boolean isQuick = footprint.size() == 1
                    && maze.topology().isPlain()
                    && !maze.hasOneWayTiles()
                    && !maze.hasThinWalls();
            PreparedMaze parent = prepared.ancestry().parent();
            if (parent != null && footprint.size() == 1) {
                return new Tables(parent, movement, footprint)
                        .grid.patched(maze, prepared.ancestry().reshapedCells());
            }
            context.countWork(isQuick ? maze.cellCount() / CELLS_PER_STEP : maze.cellCount());
            return Grid.of(maze, movement, footprint);
        }));
    }

    public Grid grid() {
        return grid;
    }

    /** They are the same for every way of moving. */
    public WallBits wallBits() {
        long bytes = WallBits.bytesFor(grid.maze());
        bytesAskedFor += bytes;
        return cache.get(Table.of(
                new Key(WallBits.class, Movement.FOUR_WAY, footprint),
                bytes,
                0,
                context -> ancestry.parent() == null || footprint.size() > 1
                        ? new WallBits(grid.maze())
                        : new Tables(ancestry.parent(), grid.movement(), footprint)
                                .wallBits()
                                .patched(grid.maze(), ancestry.reshapedCells())));
    }

    public Optional<JumpTable> jumpTable() {
        return optional(
                JumpTable.class,
                JumpTable.bytesFor(grid),
                JUMP_TABLE_NANOS,
                context -> new JumpTable(UniformGrid.of(grid).orElseThrow(), context));
    }

    public Optional<Components> components() {
        return optional(
                        Components.class,
                        Components.bytesFor(grid),
                        COMPONENTS_NANOS,
                        context -> new Components(grid, context))
                .or(() -> ofEasier(Tables::components));
    }

    /** The answer stays the same for the whole query, even if the cache drops the table meanwhile. */
    public Optional<Landmarks> landmarks() {
        if (landmarks == null) {
            Landmarks.Scale scale =
                    UniformGrid.of(grid).map(UniformGrid::landmarkScale).orElse(null);
            landmarks = optional(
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
        return landmarks;
    }

    /** For a grid that allows jumps. As with landmarks, the answer stays the same for the whole query. */
    public Optional<SubgoalLabels> subgoalLabels() {
        if (subgoalLabels == null) {
            subgoalLabels = attempted(
                    SubgoalLabels.class,
                    new Estimate(SubgoalLabels.maxBytesFor(grid), SUBGOAL_LABELS_NANOS),
                    context -> SubgoalLabels.of(UniformGrid.of(grid).orElseThrow(), context),
                    SubgoalLabels::bytes);
        }
        return subgoalLabels;
    }

    public Optional<ContractionHierarchy> hierarchy() {
        if (hierarchy == null) {
            hierarchy = attempted(
                    ContractionHierarchy.class,
                    new Estimate(
                            ContractionHierarchy.maxBytesFor(grid, moveCount()),
                            grid.movement().hasDiagonals() ? DIAGONAL_HIERARCHY_NANOS : HIERARCHY_NANOS),
                    context -> ContractionHierarchy.of(grid, context),
                    ContractionHierarchy::bytes);
        }
        return hierarchy;
    }

    /** Tells the cache how long the search took without the tables that were not there. */
    public void reportMissed(long searchNanos) {
        missed.forEach(table -> cache.missed(table, searchNanos));
        easier.forEach(other -> other.reportMissed(searchNanos));
    }

    private <T> Optional<T> ofEasier(Function<Tables, Optional<T>> table) {
        if (easier.isEmpty()) {
            ancestry.easier().forEach(maze -> easier.add(new Tables(maze, grid.movement(), footprint)));
        }
        return easier.stream().map(table).flatMap(Optional::stream).findFirst();
    }

    private <T> Optional<T> optional(Class<T> type, long bytes, int nanosPerMove, Function<SearchContext, T> builder) {
        if (policy == TablePolicy.NONE || bytesAskedFor + bytes > cache.capacity()) {
            return Optional.empty();
        }
        bytesAskedFor += bytes;
        return lookUp(Table.of(key(type), bytes, buildNanos(nanosPerMove), builder));
    }

    /** Such a table takes the place of the others, so it leaves their share of the cache as it is. */
    private <T> Optional<T> attempted(
            Class<T> type, Estimate estimate, Function<SearchContext, Optional<T>> builder, ToLongFunction<T> size) {
        if (policy == TablePolicy.NONE || grid.nodeCount() <= MAX_CELLS_QUICK_TO_SEARCH) {
            return Optional.empty();
        }
        long maxBytes = Math.min(estimate.bytes(), cache.capacity() / 2);
        return lookUp(Table.attempted(key(type), maxBytes, buildNanos(estimate.nanosPerMove()), builder, size))
                .flatMap(outcome -> outcome);
    }

    private <T> Optional<T> lookUp(Table<T> table) {
        Optional<T> found = policy == TablePolicy.BUILD ? Optional.of(cache.get(table)) : cache.getIfPresent(table);
        if (found.isEmpty()) {
            missed.add(table);
        }
        return found;
    }

    /** Without diagonals their cost changes no table. */
    private Key key(Class<?> type) {
        return new Key(type, grid.movement().hasDiagonals() ? grid.movement() : Movement.FOUR_WAY, footprint);
    }

    private long buildNanos(int nanosPerMove) {
        return Math.min(1 + nanosPerMove * moveCount(), MAX_BUILD_NANOS);
    }

    private long moveCount() {
        return grid.openNodeCount() * Integer.bitCount(grid.lattice().directions());
    }
}
