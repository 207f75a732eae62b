package dev.mazeway.service.store;

import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.change.ChangedMaze;
import dev.mazeway.maze.change.Changes;
import dev.mazeway.search.SearchContext;
import dev.mazeway.service.Limits;
import dev.mazeway.service.admission.Admission;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.table.TableCache;
import dev.mazeway.solve.table.TablePolicy;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Finds the maze that a request means: sent along, kept from an earlier request, or in the catalog. */
@Service
public class MazeService {
    private static final int MAX_CELLS_ALWAYS_BUILT = 10_000;

    private final WorldCache cache;
    private final TableBuilder builder;
    private final Catalog catalog;

    /** What a request may hold of the tables of a maze that is not kept. */
    private final long tableBytes;

    MazeService(WorldCache cache, TableBuilder builder, Catalog catalog, Limits limits) {
        this.cache = cache;
        this.builder = builder;
        this.catalog = catalog;

        this.tableBytes = limits.searchMemory().toBytes() / 4;
    }

    /** A maze for this request only. */
    public RequestMaze withoutKeeping(Maze maze) {

        return new RequestMaze(
                null,
                new PreparedMaze(maze, new RequestTables(tableBytes, SearchContext::keep), TablePolicy.NONE),
                tableBytes);
    }

    public RequestMaze keep(Maze maze, RequestResources resources) {
        Dialect dialect = maze.dialect();
        Maze redrawn = maze.in(dialect == null ? null : dialect.redrawn());
        String id = Ids.of(redrawn);
        return open(id, cache.put(id, redrawn, redrawn.bytes(), null), resources);
    }

    /** Keeps a kept maze with some changes under an id of its own. */
    public RequestMaze keep(RequestMaze parent, Changes changes, RequestResources resources) {
        ChangedMaze changed = parent.apply(changes, resources.worker(), resources.worker()::keep);
        String parentId = Objects.requireNonNull(parent.id());
        String easierId = cache.originOf(parentId)
                .map(WorldCache.Origin::easierId)
                .filter(id -> lookUp(id).isPresent())
                .orElse(parentId);
        String id = Ids.of(changed.maze());
        return open(
                id,
                cache.put(
                        id,
                        changed.maze(),
                        changed.maze().bytes(),
                        new WorldCache.Origin(
                                parentId, changed.reshapedCells(), changed.isOnlyHarder() ? easierId : null)),
                resources);
    }

    public RequestMaze find(String id, RequestResources resources) {
        Maze maze = lookUp(id)
                .orElseThrow(() -> Refusal.Code.MAZE_NOT_FOUND.because("This server has no maze " + Refusal.quote(id)
                        + ". Repeat the request with the maze's fields beside the mazeId."));
        RequestMaze found = open(id, maze, resources);
        return cache.originOf(id)
                .map(origin -> withAncestors(found, origin, resources))
                .orElse(found);
    }

    /** A maze that was kept with changes can use the tables of those that it came from, as long as they are kept too. */
    private RequestMaze withAncestors(RequestMaze found, WorldCache.Origin origin, RequestResources resources) {
        int[] cells = origin.reshapedCells();
        PreparedMaze parent = cells == null ? null : openIfKept(origin.parentId(), resources);
        PreparedMaze own = found.prepared();
        PreparedMaze descendant = new PreparedMaze(
                own.maze(),
                own.tables(),
                own.policy(),
                parent == null || cells == null ? null : new PreparedMaze.Parent(parent, cells),
                openIfKept(origin.easierId(), resources));
        return new RequestMaze(found.id(), descendant, found.ownTableBytes());
    }

    private Optional<Maze> lookUp(String id) {
        return Optional.ofNullable(catalog.mazes().get(id)).or(() -> cache.get(id, Maze.class));
    }

    private @Nullable PreparedMaze openIfKept(@Nullable String id, RequestResources resources) {
        return id == null
                ? null
                : lookUp(id).map(maze -> open(id, maze, resources).prepared()).orElse(null);
    }

    /** The catalog and the examples, by name. Callers' uploads are never listed. */
    public Map<String, Maze> listed() {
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

    private RequestMaze open(String id, Maze maze, RequestResources resources) {
        TableCache tables = builder.tablesOf(
                new SharedTables.Owner(id, maze.bytes(), maze.cellCount() <= MAX_CELLS_ALWAYS_BUILT), resources);
        return new RequestMaze(id, new PreparedMaze(maze, tables, TablePolicy.IF_PRESENT), tableBytes);
    }
}
