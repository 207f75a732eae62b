package dev.mazeway.format.tiled;

import dev.mazeway.format.MapFile;
import dev.mazeway.maze.Refusal;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds a map's tilesets among the files that came with it. Only names are compared, so each must stand for one file and one path. */
final class TilesetFiles {
    private static final int MAX_NAMED = 20;

    private final List<MapFile> beside;
    private final Function<MapFile, TiledNode> parse;
    private final List<MapFile> tilesets;
    private final Map<MapFile, String> sources = new HashMap<>();
    private final Map<MapFile, TiledNode> parsed = new HashMap<>();

    TilesetFiles(List<MapFile> beside, Function<MapFile, TiledNode> parse) {
        this.beside = beside;
        this.parse = parse;
        this.tilesets = beside.stream().filter(TiledReader::isTileset).toList();
    }

    Optional<TiledNode> find(String source) {
        List<MapFile> named =
                tilesets.stream().filter(file -> file.hasName(source)).toList();
        for (MapFile file : named) {
            if (named.size() > 1
                    || !sources.computeIfAbsent(file, first -> source).equals(source)) {
                throw Refusal.invalidMaze("Two tilesets have the file name "
                        + Refusal.quote(MapFile.lastSegment(source)) + ". Rename one, or embed them in the map.");
            }
        }
        return named.stream().findFirst().map(file -> parsed.computeIfAbsent(file, parse));
    }

    /** A part that neither the map nor a tileset names is likely to be a tileset under a wrong name. */
    void refuseUnused(TiledNode map, MapFile mapFile) {
        Set<String> paths = new LinkedHashSet<>();
        Stream.concat(Stream.of(map), parsed.values().stream()).forEach(node -> addPaths(node, paths));
        List<String> unused = beside.stream()
                .filter(file -> !file.equals(mapFile) && paths.stream().noneMatch(file::hasName))
                .map(file -> Refusal.quote(file.name()))
                .toList();
        if (!unused.isEmpty()) {
            List<String> wanted = map.children("tileset").stream()
                    .map(node -> node.get("source"))
                    .filter(source -> !source.isEmpty() && tilesets.stream().noneMatch(file -> file.hasName(source)))
                    .limit(MAX_NAMED)
                    .map(source -> Refusal.quote(MapFile.lastSegment(source)))
                    .toList();
            throw Refusal.invalidMaze("Nothing in the map uses " + String.join(", ", unused) + ". Leave that out"
                    + (wanted.isEmpty()
                            ? "."
                            : ", or give it the name under which the map looks for it: " + String.join(", ", wanted)
                                    + "."));
        }
    }

    private static void addPaths(TiledNode node, Set<String> paths) {
        Stream.of("source", "image", "template")
                .map(node::get)
                .filter(path -> !path.isEmpty())
                .forEach(paths::add);
        node.children().forEach(child -> addPaths(child, paths));
    }
}
