package dev.mazeway.service;

import dev.mazeway.format.Legend;
import dev.mazeway.format.Level;
import dev.mazeway.format.MapFiles;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/**
 * The mazes that are always there: the bundled examples, and the files in the directory {@code mazeway.catalog}. All are
 * read at the start, so a caller's name is only ever a key into a map.
 */
@Component
class Catalog {
    private final Map<String, Level> mazes = new TreeMap<>();
    private final Limits limits;

    Catalog(@Value("${mazeway.catalog:}") String directory, Limits limits) throws IOException {
        this.limits = limits;
        for (Resource example : new PathMatchingResourcePatternResolver().getResources("classpath:mazes/*.*")) {
            Level level = MapFiles.read(example.getContentAsByteArray(), null, Legend.EMPTY, SizeLimits.DEFAULT);
            mazes.put(StringUtils.stripFilenameExtension(Objects.requireNonNull(example.getFilename())), level);
        }
        if (!directory.isEmpty()) {
            mazes.putAll(readAll(Path.of(directory)));
        }
    }

    Map<String, Level> mazes() {
        return Collections.unmodifiableMap(mazes);
    }

    private Map<String, Level> readAll(Path directory) throws IOException {
        if (!Files.isDirectory(directory)) {
            throw new UnreadableCatalog(directory, "It is not a directory.");
        }
        Map<String, Level> levels = new HashMap<>();
        try (Stream<Path> listed = Files.list(directory)) {
            for (Path file : listed.filter(Files::isRegularFile).sorted().toList()) {
                String name = file.getFileName().toString();
                if (!name.startsWith(".") && levels.put(StringUtils.stripFilenameExtension(name), read(file)) != null) {
                    throw new UnreadableCatalog(file, "Another file has the same name before its extension.");
                }
            }
        }
        return levels;
    }

    private Level read(Path file) {
        try {
            return MapFiles.read(Files.readAllBytes(file), null, Legend.EMPTY, limits.size());
        } catch (Refusal refusal) {
            throw new UnreadableCatalog(file, refusal.detail());
        } catch (IOException failure) {
            throw new UnreadableCatalog(file, failure.toString());
        }
    }
}
