package dev.mazeway.format;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What the tilesets of a map say about each tile id. */
final class TiledTilesets {
    private static final Pattern WALL_PROPERTY =
            Pattern.compile("collides?|collision|solid|blocked|ge_collide", Pattern.CASE_INSENSITIVE);
    private static final Pattern SIDE_PROPERTY = Pattern.compile(
            "(" + WALL_PROPERTY + ")[-_. ]?((up|down|left|right|top|bottom|north|south|east|west)[-_]?){1,2}",
            Pattern.CASE_INSENSITIVE);

    /**
     * A tile's part in the maze.
     *
     * @param cost NaN if the tile has none
     * @param unread collision data that it has and that is not read; empty if there is none
     * @param missingFile the tileset that would describe it, if that was not sent; else empty
     */
    record Traits(boolean solid, double cost, String unread, String missingFile) {
        static final Traits NONE = missing("");

        static Traits missing(String file) {
            return new Traits(false, Double.NaN, "", file);
        }
    }

    /** A tileset's tiles by their ids within it, and what holds for all others. */
    private record Tileset(IntObjectHashMap<Traits> tiles, Traits others) {}

    /** Every cell asks for its traits several times, so those of the usual ids are looked up once. */
    private final Traits[] traitsOfSmallId = new Traits[1024];

    private final int[] firstIds;
    private final Tileset[] tilesets;
    private boolean tellWalls;

    TiledTilesets(TiledNode map, List<MapFile> beside, Function<MapFile, TiledNode> parse) {
        List<TiledNode> references = map.children("tileset").stream()
                .sorted(Comparator.comparingInt(node -> node.number("firstgid")))
                .toList();
        List<MapFile> files = beside.stream().filter(TiledReader::isTileset).toList();
        Map<MapFile, Tileset> external = new HashMap<>();
        Map<MapFile, String> sources = new HashMap<>();
        firstIds = references.stream().mapToInt(node -> node.number("firstgid")).toArray();
        tilesets = references.stream()
                .map(node -> node.get("source").isEmpty()
                        ? read(node)
                        : find(node.get("source"), files, sources)
                                .map(file -> external.computeIfAbsent(file, same -> read(parse.apply(file))))
                                .orElseGet(() ->
                                        new Tileset(new IntObjectHashMap<>(0), Traits.missing(node.get("source")))))
                .toArray(Tileset[]::new);
        Arrays.setAll(traitsOfSmallId, this::lookUp);
    }

    /** Only names are compared, so each must stand for one file and one path. {@code sources} has the paths so far. */
    private static Optional<MapFile> find(String source, List<MapFile> files, Map<MapFile, String> sources) {
        List<MapFile> named =
                files.stream().filter(file -> file.answersTo(source)).toList();
        for (MapFile file : named) {
            if (named.size() > 1
                    || !sources.computeIfAbsent(file, first -> source).equals(source)) {
                throw Refusal.invalidMaze("Two tilesets have the file name "
                        + Refusal.quote(MapFile.lastSegment(source)) + ". Rename one, or embed them in the map.");
            }
        }
        return named.stream().findFirst();
    }

    static boolean isTrue(String value) {
        return value.strip().equalsIgnoreCase("true") || value.strip().matches("1(\\.0+)?");
    }

    static boolean hasWallProperty(TiledNode node) {
        return hasTrueProperty(node, WALL_PROPERTY);
    }

    /** Whether any tile, used or not, is said to be a wall. */
    boolean tellWalls() {
        return tellWalls;
    }

    Traits traits(int id) {
        return id < traitsOfSmallId.length ? traitsOfSmallId[id] : lookUp(id);
    }

    private Traits lookUp(int id) {
        int found = Arrays.binarySearch(firstIds, id);
        int index = found >= 0 ? found : -found - 2;
        return index < 0
                ? Traits.NONE
                : tilesets[index].tiles().getOrDefault(id - firstIds[index], tilesets[index].others());
    }

    private Tileset read(TiledNode tileset) {
        IntObjectHashMap<Traits> tiles = new IntObjectHashMap<>();
        for (TiledNode tile : tileset.children("tile")) {
            // Old JSON describes a tile twice: once with its shapes, and once with its properties.
            Traits known = tiles.getOrDefault(tile.number("id"), Traits.NONE);
            Traits traits = new Traits(
                    known.solid() || hasWallProperty(tile),
                    cost(tile).orElse(known.cost()),
                    unread(tile).orElse(known.unread()),
                    "");
            tellWalls |= traits.solid() || traits.cost() == 0;
            tiles.put(tile.number("id"), traits);
        }
        return new Tileset(tiles, Traits.NONE);
    }

    private static OptionalDouble cost(TiledNode tile) {
        return tile.children("property").stream()
                .filter(property -> property.get("name").strip().equalsIgnoreCase("cost"))
                .mapToDouble(property -> {
                    double cost =
                            Math.max(0, CsvNumbers.parse(property.get("value").strip()));
                    if (cost != 0 && !Tile.isValidCost(cost)) {
                        throw Refusal.invalidMaze(
                                "The cost %s of tile %d must be a number between 1e-12 and 1e12, or 0 for a wall."
                                        .formatted(Refusal.quote(property.get("value")), tile.number("id")));
                    }
                    return cost;
                })
                .findFirst();
    }

    private static Optional<String> unread(TiledNode tile) {
        if (tile.children("objectgroup").stream()
                .anyMatch(group -> !group.children("object").isEmpty())) {
            return Optional.of("collision shapes");
        }
        return hasTrueProperty(tile, SIDE_PROPERTY)
                ? Optional.of("collision properties for single sides")
                : Optional.empty();
    }

    private static boolean hasTrueProperty(TiledNode node, Pattern name) {
        return node.children("property").stream()
                .anyMatch(property ->
                        name.matcher(property.get("name").strip()).matches() && isTrue(property.get("value")));
    }
}
