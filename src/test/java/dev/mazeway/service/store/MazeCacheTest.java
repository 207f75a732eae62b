package dev.mazeway.service.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.Level;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.solve.Table;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The cache holds 100 KB. A maze takes about 22 KB of it. */
class MazeCacheTest {
    private static final int KB = 1000;
    private static final Level LEVEL =
            Layouts.read((".".repeat(100) + "\n").repeat(100), ReadOptions.NONE, SizeLimits.DEFAULT);

    private final AtomicLong clock = new AtomicLong();
    private final MazeCache cache = new MazeCache(100 * KB, clock::incrementAndGet, new SimpleMeterRegistry());

    @Test
    void theNewestMazeStaysHoweverOftenTheOldOnesWereUsed() {
        for (int level = 0; level < 50; level++) {
            String id = "level " + level;
            cache.put(id, LEVEL);
            IntStream.range(0, 100).forEach(search -> assertThat(cache.get(id)).isPresent());
            assertThat(cache.bytes()).isLessThanOrEqualTo(100 * KB);
        }
    }

    @Test
    void theLeastRecentlyUsedMazeGoesFirst() {
        Stream.of("a", "b", "c").forEach(id -> cache.put(id, LEVEL));
        assertThat(cache.get("a")).isPresent();
        cache.put("d", LEVEL);
        assertThat(present("a", "b", "c", "d")).containsExactly("a", "c", "d");
    }

    @Test
    void tablesAreDroppedBeforeMazes() {
        cache.put("old", LEVEL);
        KeptMaze played = cache.put("played", LEVEL);
        assertThat(put(played, "first", 20)).isTrue();
        assertThat(put(played, "second", 20)).isTrue();
        cache.put("new", LEVEL);
        assertThat(present("old", "played", "new")).hasSize(3);
        assertThat(cache.getTable(played, table("first", 20))).isEmpty();
        assertThat(cache.getTable(played, table("second", 20))).isPresent();
    }

    @Test
    void aTableDisplacesAMazeOnlyOnceThatHasLongBeenIdle() {
        cache.put("old", LEVEL);
        KeptMaze played = cache.put("played", LEVEL);
        assertThat(put(played, "large", 70)).isFalse();
        clock.addAndGet(MazeCache.IDLE_TIME.toNanos());
        assertThat(put(played, "large", 70)).isTrue();
        assertThat(present("old", "played")).containsExactly("played");
    }

    @Test
    void twoTablesInUseDoNotDisplaceEachOther() {
        KeptMaze maze = cache.put("maze", LEVEL);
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
        KeptMaze first = cache.put("a", LEVEL);
        put(first, "small", 1);
        Stream.of("b", "c", "d").forEach(id -> cache.put(id, LEVEL));
        assertThat(cache.getTable(first, table("small", 1))).isEmpty();
        assertThat(put(first, "small", 1)).isFalse();
    }

    @Test
    void aMazeLargerThanTheCacheIsStillThereForTheNextRequest() {
        MazeCache tiny = new MazeCache(KB, clock::get, new SimpleMeterRegistry());
        tiny.put("a", LEVEL);
        assertThat(tiny.get("a")).isPresent();
    }

    private boolean put(KeptMaze maze, String name, int kilobytes) {
        return cache.putTable(maze, table(name, kilobytes), name, cache.now());
    }

    private static Table<String> table(String name, int kilobytes) {
        return new Table<>(name, (long) kilobytes * KB, 1, context -> name);
    }

    private Stream<String> present(String... ids) {
        return Stream.of(ids).filter(id -> cache.get(id).isPresent());
    }
}
