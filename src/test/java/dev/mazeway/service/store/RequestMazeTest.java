package dev.mazeway.service.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.grid.Diagonal;
import dev.mazeway.grid.Movement;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.service.Limits;
import dev.mazeway.service.TestLimits;
import dev.mazeway.service.admission.Admission;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solver;
import dev.mazeway.solve.table.Table;
import dev.mazeway.solve.table.TableCache;
import dev.mazeway.solve.table.TablePolicy;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** When tables are built, and who pays for them. The background's work runs only when a test says so. */
class RequestMazeTest {
    /** With two goals it is not for hub labels, so its heuristic shows whether it had tables. */
    private static final Query TRIP =
            Query.of(Problem.PATH, List.of(new Point(0, 0)), List.of(new Point(5, 0), new Point(6, 0)));

    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final Limits limits = TestLimits.of(Map.of("cache-memory", "6MB", "search-memory", "1MB"));
    private final Admission admission = new Admission(limits, meters);
    private final WorldCache cache =
            new WorldCache(6 << 20, Set.of(), System::nanoTime, admission::chargeEvicted, meters);
    private final List<Runnable> background = new ArrayList<>();
    private final TableBuilder builder = new TableBuilder(cache, admission, background::add, meters);
    private final RequestResources resources = admission.enter(() -> false);

    @Test
    void aTableIsBuiltInTheBackgroundOnceItsMissesHaveTakenAsLongAsThatWill() {
        TableCache tables = kept(200).prepared().tables();
        SearchContext context = new SearchContext(Budget.unlimited());
        Table<String> table = Table.of("key", 1000, 100, building -> "built");
        tables.missed(table, 99);
        assertThat(background).isEmpty();
        tables.missed(table, 1);
        tables.missed(table, 500);
        assertThat(background).hasSize(1);
        assertThat(tables.getIfPresent(table, context)).isEmpty();
        background.get(0).run();
        assertThat(tables.getIfPresent(table, context)).hasValue("built");
    }

    @Test
    void searchesGoWithoutTablesUntilTheyHaveEarnedThem() {
        RequestMaze maze = kept(200);
        assertThat(heuristic(maze, TablePolicy.IF_PRESENT, TRIP)).isEqualTo("manhattan");
        for (int search = 0;
                search < 1_000_000
                        && heuristic(maze, TablePolicy.IF_PRESENT, TRIP).equals("manhattan");
                search++) {
            background.forEach(Runnable::run);
            background.clear();
        }
        assertThat(heuristic(maze, TablePolicy.IF_PRESENT, TRIP)).isEqualTo("landmarks");
        assertThat(heuristic(maze, TablePolicy.NONE, TRIP)).isEqualTo("manhattan");
    }

    @Test
    void aRequestWaitsForTablesIfItAsksToOrTheMazeIsSmall() {
        assertThat(heuristic(kept(200), TablePolicy.PREPARE, TRIP)).isEqualTo("landmarks");
        assertThat(heuristic(kept(100), TablePolicy.IF_PRESENT, TRIP)).isEqualTo("landmarks");
        assertThat(heuristic(kept(101), TablePolicy.IF_PRESENT, TRIP)).isEqualTo("manhattan");
    }

    @Test
    void whichTablesItGetsDependsOnTheCachesSizeButNotOnItsContent() {
        IntStream.range(0, 30).forEach(other -> kept(300 + other));
        assertThat(heuristic(kept(250), TablePolicy.PREPARE, TRIP)).isEqualTo("landmarks");
        assertThat(heuristic(kept(320), TablePolicy.PREPARE, TRIP)).isEqualTo("manhattan");
        assertThat(cache.bytes()).isLessThanOrEqualTo(6 << 20);
    }

    @Test
    void anInlineMazeGivesBackTheTablesThatItDrops() {
        RequestMaze maze = new RequestMaze(
                null,
                new PreparedMaze(field(200), new RequestTables(100_000, SearchContext::keep), TablePolicy.NONE),
                100_000);
        for (int query = 0; query < 400; query++) {
            heuristic(maze, TablePolicy.NONE, TRIP.moving(new Movement(Diagonal.values()[query % 4], 1.5)));
        }
        assertThat(meters.get("mazeway.reserved").tag("pool", "work").gauge().value())
                .isBetween(40_000.0, 100_000.0 + 400 * 100);
    }

    private String heuristic(RequestMaze maze, TablePolicy policy, Query query) {
        return new Solver()
                .solve(maze.prepared().wanting(policy), query, Budget.unlimited(resources.worker()))
                .heuristic();
    }

    private RequestMaze kept(int side) {
        String id = "side " + side;
        Maze maze = cache.put(id, field(side), field(side).bytes(), null);
        TableCache tables = new SharedTables(
                new SharedTables.Owner(id, maze.bytes(), maze.cellCount() <= 10_000),
                cache,
                builder,
                new RequestTables(6 << 20, SearchContext::keep),
                cache.now());
        return new RequestMaze(id, new PreparedMaze(maze, tables, TablePolicy.IF_PRESENT), 6 << 20);
    }

    private static Maze field(int side) {
        return Layouts.read((".".repeat(side) + "\n").repeat(side), ReadOptions.NONE, SizeLimits.DEFAULT);
    }
}
