package dev.mazeway.solve;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.change.ChangedMaze;
import dev.mazeway.maze.change.Changes;
import dev.mazeway.solve.table.Ancestry;
import dev.mazeway.solve.table.RecentTables;
import dev.mazeway.solve.table.TableCache;
import dev.mazeway.solve.table.TablePolicy;
import java.util.List;
import java.util.stream.Stream;

/** A maze with the tables that its searches share. Thread-safe. */
public record PreparedMaze(Maze maze, TableCache tables, TablePolicy policy, Ancestry ancestry) {
    /** Enough to build a hierarchy, and to keep the tables of several kinds of agent. */
    private static final long CACHE_BYTES_PER_CELL = 2400;

    private static final long MIN_CACHE_BYTES = 1 << 20;

    /** A maze for a few searches. */
    public PreparedMaze(Maze maze) {
        this(maze, TablePolicy.NONE);
    }

    public PreparedMaze(Maze maze, TablePolicy policy) {
        this(maze, new RecentTables(MIN_CACHE_BYTES + CACHE_BYTES_PER_CELL * maze.cellCount()), policy, Ancestry.NONE);
    }

    /** A maze for many searches. The first that can use a table builds it. */
    public static PreparedMaze forManySearches(Maze maze) {
        return new PreparedMaze(maze, TablePolicy.BUILD);
    }

    /** This maze after some changes. It builds no optional tables, but uses those of this maze that are still valid. */
    public PreparedMaze changed(Changes changes) {
        ChangedMaze changed = ChangedMaze.of(maze, changes);
        return changed(changed, new PreparedMaze(changed.maze()).tables());
    }

    public PreparedMaze changed(ChangedMaze changed, TableCache cache) {
        // Without its own ancestry, so that a long series of changes does not keep every maze in memory.
        PreparedMaze parent = new PreparedMaze(maze, tables, policy, Ancestry.NONE);
        List<PreparedMaze> easier = Stream.concat(Stream.of(parent), ancestry.easier().stream())
                .filter(other -> changed.isOnlyHarder() && other.policy() != TablePolicy.NONE)
                .toList();
        int[] cells = changed.reshapedCells();
        return new PreparedMaze(
                changed.maze(),
                cache,
                TablePolicy.NONE,
                cells == null ? new Ancestry(null, new int[0], easier) : new Ancestry(parent, cells, easier));
    }
}
