package dev.mazeway.http;

import static dev.mazeway.http.BatchContractTest.batch;
import static dev.mazeway.http.BatchContractTest.outcomes;
import static dev.mazeway.http.KeptMazeContractTest.MAZES;
import static dev.mazeway.http.KeptMazeContractTest.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A service with a small cache and small batches. */
@Contract({"--mazeway.limits.cache-memory=256KB", "--mazeway.limits.batch-queries=4", "--mazeway.limits.batch-cells=10"
})
class KeptLimitsContractTest {
    @Test
    void batchQueries(Api api) {
        assertThat(outcomes(batch(api, "layout: ['SG'], queries: [{}, {}, {}, {}]")))
                .containsExactly("1", "1", "1", "1");
        batch(api, "layout: ['SG'], queries: [{}, {}, {}, {}, {}]")
                .refused(413, "too_large")
                .saying("mazeway.limits.batch-queries");
    }

    @Test
    void batchCellsCutsOffTheRestOfTheResults(Api api) {
        Reply reply = batch(api, "layout: ['S...G'], queries: [{}, {}, {goal: {x: 0, y: 0}}, {}]");
        assertThat(outcomes(reply)).containsExactly("4", "4", "too_large", "too_large");
        assertThat(reply.text()).contains("mazeway.limits.batch-cells");
    }

    @Test
    void itCountsTracesToo(Api api) {
        assertThat(outcomes(batch(api, "layout: ['S...G'], algorithm: 'bfs', includeTrace: true, queries: [{}, {}]")))
                .containsExactly("4", "too_large");
    }

    @Test
    void aFullCacheForgetsUploadsButNoExample(Api api) {
        List<String> ids = IntStream.range(0, 30)
                .mapToObj(index -> idOf(api.post(MAZES, "text/plain", field(100 + index))))
                .toList();
        List<String> lost = ids.stream()
                .filter(id -> api.get(MAZES + "/" + id).status() == 404)
                .toList();
        // Each takes over 20 KB.
        assertThat(lost).hasSizeBetween(18, 24).isEqualTo(ids.subList(0, lost.size()));

        String id = lost.get(0);
        String query = "start=0,0&goal=99,99&mazeId=" + id;
        api.searchFile(query, field(100 + ids.indexOf(id))).has("cost: 198, mazeId: '%s'".formatted(id));
        api.search("mazeId: 'winding'").has("cost: 48");
    }

    @Test
    void aMazeWhoseTablesWouldNotFitIsSearchedWithoutThem(Api api) {
        api.searchFile("start=0,0&goal=99,99&mazeId=new", field(100)).has("cost: 198, heuristic: 'manhattan'");
    }

    private static String field(int width) {
        return (".".repeat(width) + "\n").repeat(100);
    }
}
