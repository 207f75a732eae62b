package dev.mazeway.http;

import static dev.mazeway.http.KeptMazeContractTest.MAZES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The directory {@code mazeway.catalog}. It lies on this machine, so these tests do not run against the image. */
class CatalogTest {
    @Test
    void filesAreReadAtTheStartAndNamesAreOnlyKeys(@TempDir Path root) throws IOException {
        Path catalog = Files.createDirectory(root.resolve("catalog"));
        Path level = Files.writeString(catalog.resolve("level.1.txt"), "S..G");
        Files.writeString(catalog.resolve("rooms.txt"), "SG");
        Files.writeString(catalog.resolve(".hidden"), "?");
        Files.writeString(Files.createDirectory(catalog.resolve("inner")).resolve("deep.txt"), "SG");
        Files.writeString(root.resolve("outside.txt"), "SG");

        try (Service.InProcess service = start(catalog)) {
            Api api = new Api(service.address());
            Files.delete(level);
            api.search("mazeId: 'level.1'").has("cost: 3");
            api.get(MAZES + "/level.1").has("mazeId: 'level.1', width: 4, height: 1");
            api.search("mazeId: 'rooms'").has("cost: 1");
            assertThat(api.get(MAZES).ok().json().findValuesAsString("mazeId"))
                    .contains("level.1", "winding")
                    .containsOnlyOnce("rooms")
                    .doesNotContain("", ".hidden", "inner", "deep");
            for (String name : List.of("../outside", "../outside.txt", "inner/deep", "./rooms", "rooms.txt")) {
                api.search("mazeId: '%s'".formatted(name)).refused(404, "maze_not_found");
            }
        }
    }

    @Test
    void anUnreadableFileStopsTheStart(@TempDir Path catalog) throws IOException {
        Files.writeString(catalog.resolve("broken.txt"), "S?G");
        assertThatThrownBy(() -> start(catalog).close())
                .rootCause()
                .hasMessageContainingAll("broken.txt", "row 0, column 1");
    }

    @Test
    void graphFilesAreServed(@TempDir Path catalog) throws IOException {
        Files.writeString(Files.createDirectory(catalog.resolve("graphs")).resolve("roads.gr"), "a 1 2 7");
        try (Service.InProcess service = start(catalog)) {
            new Api(service.address())
                    .ask("/api/graphs/search", "graphId: 'roads', start: 1, goal: 2")
                    .has("cost: 7");
        }
    }

    private static Service.InProcess start(Path catalog) {
        return Service.InProcess.start(List.of("--mazeway.catalog=" + catalog));
    }
}
