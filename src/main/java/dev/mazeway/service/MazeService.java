package dev.mazeway.service;

import dev.mazeway.format.Level;
import dev.mazeway.maze.Refusal;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.RecentTables;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Finds the maze that a request means: sent along, kept from an earlier request, or in the catalog. */
@Service
public class MazeService {
    /** Beyond this, the first search would wait seconds for its tables. */
    private static final int MOST_CELLS_WITH_TABLES = 1_200_000;

    /** A batch could ask for new tables with each query, and those of a maze that is not kept are outside the cache. */
    private static final int BORROWED_TABLES = 4;

    private final MazeCache cache;
    private final Catalog catalog;
    private final long mostCellsWithTables;

    MazeService(MazeCache cache, Catalog catalog, Limits limits) {
        this.cache = cache;
        this.catalog = catalog;
        this.mostCellsWithTables =
                Math.min(MOST_CELLS_WITH_TABLES, limits.cacheMemory().toBytes() / PreparedMaze.BYTES_PER_CELL);
    }

    /** A maze for this request only. */
    public OpenMaze borrow(Level level, Ticket ticket) {
        ticket.read(level.maze().bytes());
        return new OpenMaze(null, level, new RecentTables(BORROWED_TABLES), false);
    }

    public OpenMaze keep(Level level, Ticket ticket) {
        ticket.read(level.maze().bytes());
        String id = MazeIds.of(level);
        cache.put(id, level);
        return kept(id, level);
    }

    public OpenMaze find(String id, Ticket ticket) {
        ticket.read(0);
        Level level = Optional.ofNullable(catalog.mazes().get(id))
                .or(() -> cache.get(id))
                .orElseThrow(() -> new Refusal(
                        Refusal.Code.MAZE_NOT_FOUND,
                        "This server has no maze " + Refusal.quote(id)
                                + ". Repeat the request with the maze's fields beside the mazeId."));
        return kept(id, level);
    }

    /** The catalog and the examples, by name. Callers' uploads are never listed. */
    public Map<String, Level> listed() {
        return catalog.mazes();
    }

    /**
     * The refusal for an allocation that failed although it was admitted. Before Java 21 the default collector never moves a large
     * array, so a heap can have room but not in one piece. Dropping the tables, which can be built again, mends that.
     */
    public Refusal makeRoom() {
        cache.dropTables();
        return Ticket.busy();
    }

    private OpenMaze kept(String id, Level level) {
        boolean getsTables = level.maze().cellCount() <= mostCellsWithTables;
        return new OpenMaze(id, level, cache.shelf(id), getsTables);
    }
}
