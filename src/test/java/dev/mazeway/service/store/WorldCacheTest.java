package dev.mazeway.service.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.maze.Maze;
import dev.mazeway.solve.table.Table;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The cache holds 100 KB. A maze takes about 22 KB of it. */
class WorldCacheTest {
    private static final int KB = 1000;
    private static final Maze MAZE =
            Layouts.read((".".repeat(100) + "\n").repeat(100), ReadOptions.NONE, SizeLimits.DEFAULT);

    private final AtomicLong clock = new AtomicLong();
    private final AtomicLong evictedInUse = new AtomicLong();
    private final WorldCache cache = new WorldCache(
            100 * KB, Set.of(), clock::incrementAndGet, evictedInUse::addAndGet, new SimpleMeterRegistry());

    @Test
    void theNewestMazeStaysHoweverOftenTheOldOnesWereUsed() {
        for (int level = 0; level < 50; level++) {
            String id = "level " + level;
            cache.put(id, MAZE, MAZE.bytes(), null);
            IntStream.range(0, 100)
                    .forEach(search -> assertThat(cache.get(id, Maze.class)).isPresent());
            assertThat(cache.bytes()).isLessThanOrEqualTo(100 * KB);
        }
    }

    @Test
    void theLeastRecentlyUsedMazeGoesFirst() {
        Stream.of("a", "b", "c").forEach(id -> cache.put(id, MAZE, MAZE.bytes(), null));
        assertThat(cache.get("a", Maze.class)).isPresent();
        cache.put("d", MAZE, MAZE.bytes(), null);
        assertThat(present("a", "b", "c", "d")).containsExactly("a", "c", "d");
    }

    @Test
    void tablesAreDroppedBeforeMazes() {
        cache.put("old", MAZE, MAZE.bytes(), null);
        String played = "played";
        cache.put(played, MAZE, MAZE.bytes(), null);
        assertThat(put(played, "first", 20)).isTrue();
        assertThat(put(played, "second", 20)).isTrue();
        cache.put("new", MAZE, MAZE.bytes(), null);
        assertThat(present("old", "played", "new")).hasSize(3);
        assertThat(cache.getTable(played, table("first", 20))).isEmpty();
        assertThat(cache.getTable(played, table("second", 20))).isPresent();
    }

    @Test
    void aTableDisplacesAMazeOnlyOnceThatHasLongBeenIdle() {
        cache.put("old", MAZE, MAZE.bytes(), null);
        String played = "played";
        cache.put(played, MAZE, MAZE.bytes(), null);
        assertThat(put(played, "large", 70)).isFalse();
        clock.addAndGet(WorldCache.IDLE_TIME.toNanos());
        assertThat(put(played, "large", 70)).isTrue();
        assertThat(present("old", "played")).containsExactly("played");
    }

    @Test
    void twoTablesInUseDoNotDisplaceEachOther() {
        String maze = "maze";
        cache.put(maze, MAZE, MAZE.bytes(), null);
        put(maze, "four moves", 60);
        long wantedSince = cache.now();
        assertThat(cache.getTable(maze, table("four moves", 60))).isPresent();
        assertThat(cache.putTable(maze, table("eight moves", 60), "", wantedSince))
                .isFalse();
        assertThat(put(maze, "eight moves", 60)).isTrue();
        assertThat(cache.getTable(maze, table("four moves", 60))).isEmpty();
    }

    @Test
    void aMazeTakesItsTablesAlongAndGetsNoMore() {
        String first = "a";
        cache.put(first, MAZE, MAZE.bytes(), null);
        put(first, "small", 1);
        Stream.of("b", "c", "d").forEach(id -> cache.put(id, MAZE, MAZE.bytes(), null));
        assertThat(cache.getTable(first, table("small", 1))).isEmpty();
        assertThat(put(first, "small", 1)).isFalse();
    }

    @Test
    void aMazeLargerThanTheCacheIsStillThereForTheNextRequest() {
        WorldCache tiny = new WorldCache(KB, Set.of(), clock::get, bytes -> {}, new SimpleMeterRegistry());
        tiny.put("a", MAZE, MAZE.bytes(), null);
        assertThat(tiny.get("a", Maze.class)).isPresent();
    }

    @Test
    void anEvictedMazeIsCountedUntilItsLastUserIsDone() {
        cache.put("a", MAZE, MAZE.bytes(), null);
        long bytes = cache.bytes();
        List<Runnable> users = List.of(cache.pin("a"), cache.pin("a"));
        Stream.of("b", "c", "d").forEach(id -> cache.put(id, MAZE, MAZE.bytes(), null));
        assertThat(cache.get("a", Maze.class)).isEmpty();
        for (Runnable done : users) {
            assertThat(evictedInUse).hasValue(bytes);
            done.run();
        }
        assertThat(evictedInUse).hasValue(0);
    }

    private boolean put(String maze, String name, int kilobytes) {
        return cache.putTable(maze, table(name, kilobytes), name, cache.now());
    }

    private static Table<String> table(String name, int kilobytes) {
        return Table.of(name, (long) kilobytes * KB, 1, context -> name);
    }

    private Stream<String> present(String... ids) {
        return Stream.of(ids).filter(id -> cache.get(id, Maze.class).isPresent());
    }
}
