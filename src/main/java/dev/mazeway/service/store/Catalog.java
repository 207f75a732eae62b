package dev.mazeway.service.store;

import dev.mazeway.format.MapFile;
import dev.mazeway.format.MapFiles;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.tiled.TiledReader;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/**
 * The mazes and graphs that are always there: the bundled examples, the files in the directory {@code mazeway.catalog}, and those in its
 * subdirectory {@code graphs}. All are read at the start, so a caller's name is only ever a key into a map.
 */
@Component
class Catalog {
    private final Map<String, Maze> mazes = new TreeMap<>();
    private final Map<String, NamedGraph> graphs = new TreeMap<>();
    private final RequestFiles requests;

    Catalog(@Value("${mazeway.catalog:}") String directory, Limits limits, RequestFiles requests) throws IOException {
        this.requests = requests;
        bundled("mazes").forEach(file -> mazes.put(idOf(file), readMaze(file, List.of(), SizeLimits.DEFAULT)));
        bundled("graphs").forEach(file -> graphs.put(idOf(file), requests.readGraph(file)));
        if (directory.isEmpty()) {
            return;
        }
        Path ofMazes = Path.of(directory);
        if (!Files.isDirectory(ofMazes)) {
            throw new UnreadableCatalog(ofMazes, "It is not a directory.");
        }
        Map<Boolean, List<MapFile>> byIsTileset =
                filesIn(ofMazes).stream().collect(Collectors.partitioningBy(TiledReader::isTileset));
        List<MapFile> tilesets = byIsTileset.getOrDefault(true, List.of());
        mazes.putAll(readAll(
                ofMazes, byIsTileset.getOrDefault(false, List.of()), file -> readMaze(file, tilesets, limits.size())));
        Path ofGraphs = ofMazes.resolve("graphs");
        if (Files.isDirectory(ofGraphs)) {
            graphs.putAll(readAll(ofGraphs, filesIn(ofGraphs), requests::readGraph));
        }
    }

    Map<String, Maze> mazes() {
        return Collections.unmodifiableMap(mazes);
    }

    Map<String, NamedGraph> graphs() {
        return Collections.unmodifiableMap(graphs);
    }

    /** The keys that all these have in the cache. */
    Set<String> ids() {
        return Stream.concat(mazes.keySet().stream(), graphs.keySet().stream().map(Catalog::keyOfGraph))
                .collect(Collectors.toSet());
    }

    /** A graph may have the id of a maze. No file's name has a slash, so this key is no maze's. */
    static String keyOfGraph(String id) {
        return "graphs/" + id;
    }

    private static List<MapFile> bundled(String folder) throws IOException {
        List<MapFile> files = new ArrayList<>();
        for (Resource example :
                new PathMatchingResourcePatternResolver().getResources("classpath:" + folder + "/*.*")) {
            files.add(new MapFile(Objects.requireNonNull(example.getFilename()), example.getContentAsByteArray()));
        }
        return files;
    }

    private static List<MapFile> filesIn(Path directory) throws IOException {
        try (Stream<Path> listed = Files.list(directory)) {
            return listed.filter(file -> Files.isRegularFile(file)
                            && !file.getFileName().toString().startsWith("."))
                    .sorted()
                    .map(Catalog::load)
                    .toList();
        }
    }

    private static <W> Map<String, W> readAll(Path directory, List<MapFile> files, Function<MapFile, W> reader) {
        Map<String, W> found = new HashMap<>();
        for (MapFile file : files) {
            try {
                if (found.put(idOf(file), reader.apply(file)) != null) {
                    throw new UnreadableCatalog(
                            directory.resolve(file.name()), "Another file has the same name before its extension.");
                }
            } catch (Refusal refusal) {
                throw new UnreadableCatalog(directory.resolve(file.name()), refusal.detail());
            }
        }
        return found;
    }

    private static String idOf(MapFile file) {
        return StringUtils.stripFilenameExtension(file.name());
    }

    private Maze readMaze(MapFile file, List<MapFile> tilesets, SizeLimits size) {
        return TiledReader.rootKind(file).equals("request")
                ? requests.readMaze(file.content(), size)
                : MapFiles.readAmong(file, tilesets, size);
    }

    private static MapFile load(Path file) {
        try {
            return new MapFile(file.getFileName().toString(), Files.readAllBytes(file));
        } catch (IOException failure) {
            throw new UnreadableCatalog(file, failure.toString());
        }
    }
}
