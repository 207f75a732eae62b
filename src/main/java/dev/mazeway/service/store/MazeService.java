package dev.mazeway.service.store;

import dev.mazeway.format.Level;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import dev.mazeway.service.admission.Admission;
import dev.mazeway.service.admission.RequestLease;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Finds the maze that a request means: sent along, kept from an earlier request, or in the catalog. */
@Service
public class MazeService {
    private final MazeCache cache;
    private final TableBuilder builder;
    private final Catalog catalog;
    private final Limits limits;

    MazeService(MazeCache cache, TableBuilder builder, Catalog catalog, Limits limits) {
        this.cache = cache;
        this.builder = builder;
        this.catalog = catalog;
        this.limits = limits;
    }

    /** A maze for this request only. */
    public OpenMaze borrow(Level level, RequestLease lease) {
        lease.read(level.maze(), true);
        // A batch could ask for new tables with each query, so the oldest are dropped.
        return new OpenMaze(level, null, limits.searchMemory().toBytes() / 4);
    }

    public OpenMaze keep(Level level, RequestLease lease) {
        lease.read(level.maze(), true);
        return open(cache.put(MazeIds.of(level), level));
    }

    public OpenMaze find(String id, RequestLease lease) {
        KeptMaze maze = Optional.ofNullable(catalog.mazes().get(id))
                .map(level -> new KeptMaze(id, level, true))
                .or(() -> cache.get(id))
                .orElseThrow(() -> new Refusal(
                        Refusal.Code.MAZE_NOT_FOUND,
                        "This server has no maze " + Refusal.quote(id)
                                + ". Repeat the request with the maze's fields beside the mazeId."));
        lease.read(maze.level().maze(), false);
        return open(maze);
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
        return Admission.busy();
    }

    /** Where the cache has no room for the tables that a request waits for, the request holds them itself. */
    private OpenMaze open(KeptMaze maze) {
        return new OpenMaze(
                maze.level(),
                new OpenMaze.Shared(maze, cache, builder, cache.now()),
                limits.cacheMemory().toBytes());
    }
}
