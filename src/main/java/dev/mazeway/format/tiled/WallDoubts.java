package dev.mazeway.format.tiled;

import com.carrotsearch.hppc.IntHashSet;
import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects every reason why the conventions may not give a Tiled map's walls, and proposes rules in their place. */
final class WallDoubts {
    private static final int MAX_LISTED = 30;
    private static final int MAX_CAUSES = 8;
    private static final int COMMONEST_TRIED = 3;

    /** Such a word within a longer name, as in "Walls 2" or "TreeCollision", or a name that means the same, such as "Blocked". */
    private static final Predicate<String> HAS_WALL_WORD = Pattern.compile(
                    "(?:(?<!\\p{L})|(?=\\p{Lu}))(?i:(?:collision|collider|wall|obstacle)s?)(?!\\p{Ll})"
                            + "|(?i:^(?:blocked|blocking|solids?|collides?|collidable|impassable)$)")
            .asPredicate();

    private final TiledMap map;
    private final TiledTilesets tilesets;

    /** The walls by the conventions. Data that is not read does no harm in those cells. */
    private final BitSet walls;

    private final Set<String> causes = new LinkedHashSet<>();
    private final Set<String> missingFiles = new LinkedHashSet<>();
    private final List<String> wallLayers = new ArrayList<>();
    private final List<String> likelyWallLayers = new ArrayList<>();
    private final Set<Integer> tilesWithUnreadWalls = new TreeSet<>();
    private boolean hasMixedLayer;
    private boolean usesWallTile;
    private boolean lacksWalls;

    WallDoubts(TiledMap map, TiledTilesets tilesets, BitSet walls) {
        this.map = map;
        this.tilesets = tilesets;
        this.walls = walls;
    }

    void refuseAny() {
        map.tileLayers().forEach(this::checkTiles);
        map.objectLayers().forEach(this::checkObjects);
        lacksWalls = wallLayers.isEmpty() && likelyWallLayers.isEmpty() && !usesWallTile;
        if (lacksWalls
                && (!tilesets.definesWalls() || map.tileLayers().stream().anyMatch(this::hasUnexplainedPattern))) {
            causes.add(
                    "Nothing tells the walls: no tile in use has a property such as collides, and no layer is named Walls or Collisions.");
        }
        Optional<Refusal> refusal = Stream.concat(
                        missingFiles.stream().map(file -> missing(file, Refusal.Code.WALLS_UNKNOWN)),
                        causes.stream().map(Refusal.Code.WALLS_UNKNOWN::because))
                .limit(MAX_CAUSES)
                .reduce(Refusal::adding);
        if (refusal.isPresent()) {
            throw new Ambiguity(refusal.get(), candidates())
                    .advising(
                            "Say what is wall with wallLayers, floorLayers, wallTiles or wallProperty. The tile layers are "
                                    + listed(map.tileLayers().stream().map(TiledMap.Layer::name)) + ".");
        }
    }

    /** Whether a layer draws something in tiles without a cost, which could be the walls. */
    private boolean hasUnexplainedPattern(TiledMap.Layer layer) {
        IntHashSet plain = new IntHashSet();
        BitSet covered = new BitSet();
        layer.forEachTile((x, y, id) -> {
            covered.set(map.cell(x, y));
            if (Double.isNaN(tilesets.traits(id).cost())) {
                plain.add(id);
            }
        });
        return plain.size() > (covered.cardinality() < map.width() * map.height() ? 0 : 1);
    }

    private void checkTiles(TiledMap.Layer layer) {
        IntHashSet used = new IntHashSet();
        IntHashSet onFloor = new IntHashSet();
        layer.forEachTile((x, y, id) -> (walls.get(map.cell(x, y)) ? used : onFloor).add(id));
        used.addAll(onFloor);
        List<TileTraits> traits = Arrays.stream(used.toArray())
                .sorted()
                .mapToObj(tilesets::traits)
                .toList();
        usesWallTile |= traits.stream().anyMatch(tile -> tile.isSolid() || tile.cost() == 0);
        traits.stream()
                .filter(tile -> !tile.missingFile().isEmpty())
                .forEach(tile -> missingFiles.add(tile.missingFile()));
        Arrays.stream(onFloor.toArray())
                .sorted()
                .filter(id -> tilesets.traits(id).unread().hasWalls())
                .forEach(this::noteUnreadWalls);

        String name = "The layer " + Refusal.quote(layer.name());
        if (layer.hasName(TiledWalls.WALL_NAME)) {
            wallLayers.add(nameThatFinds(layer));
            if (traits.stream().map(TileTraits::isSolid).distinct().count() > 1) {
                hasMixedLayer = true;
                causes.add(name
                        + " is named for walls, but only some of its tiles have a property that makes them walls.");
            }
        } else if (!onFloor.isEmpty() && seemsToHoldWalls(layer)) {
            likelyWallLayers.add(nameThatFinds(layer));
            causes.add(name + " may hold walls, going by its name, its class or a collision property of its own.");
        }
    }

    private void noteUnreadWalls(int id) {
        if (tilesWithUnreadWalls.add(id) && tilesWithUnreadWalls.size() == 1) {
            TileTraits.Unread unread = tilesets.traits(id).unread();
            String kind = unread.shapes()
                    ? "collision shapes"
                    : unread.wallsOnSides()
                            ? "collision properties for single sides"
                            : "properties such as walkable set to false";
            causes.add("Tile " + id + " has " + kind + ", which are not read.");
        }
    }

    private void checkObjects(TiledMap.Layer layer) {
        boolean holdsWalls = seemsToHoldWalls(layer);
        for (TiledNode object : layer.ancestors().get(0).children("object")) {
            TileTraits tile = object.get("gid").isEmpty()
                    ? TileTraits.NONE
                    : tilesets.traits(TileData.withoutFlips((int) TiledNode.parseId(
                            object.get("gid"), 0, object.get("gid").length())));
            if (!object.get("template").isEmpty()) {
                causes.add("An object comes from the template "
                        + Refusal.quote(MapFile.lastSegment(object.get("template")))
                        + ", which is not read and may make it a wall.");
            } else if (!tile.missingFile().isEmpty()) {
                missingFiles.add(tile.missingFile());
            } else if (holdsWalls
                    || TileTraits.hasWallProperty(object)
                    || Stream.of("name", "type", "class").map(object::get).anyMatch(TiledWalls.WALL_NAME)
                    || tile.isSolid()
                    || tile.unread().hasWalls()) {
                causes.add("The layer " + Refusal.quote(layer.name()) + " has wall objects, which are not read.");
            }
        }
    }

    private static boolean seemsToHoldWalls(TiledMap.Layer layer) {
        return layer.ancestors().stream()
                .anyMatch(node -> TileTraits.hasWallProperty(node)
                        || Stream.of("name", "class").map(node::get).anyMatch(HAS_WALL_WORD));
    }

    /** A group's name stands for its layers, which may have no name of their own or share it with others. */
    private static String nameThatFinds(TiledMap.Layer layer) {
        return layer.ancestors().stream()
                .map(node -> node.get("name").strip())
                .filter(TiledWalls.WALL_NAME)
                .findFirst()
                .orElse(layer.name().strip());
    }

    private List<Candidate> candidates() {
        List<String> properties = tilesets.flags().stream()
                .filter(TileTraits.WALL_PROPERTY.asMatchPredicate())
                .toList();
        List<String> allLayers = Stream.concat(wallLayers.stream(), likelyWallLayers.stream())
                .distinct()
                .toList();
        List<Candidate> candidates = new ArrayList<>();
        if (hasMixedLayer) {
            addRule(candidates, likelyWallLayers, properties, List.of());
            addRule(candidates, allLayers, List.of(), List.of());
        }
        addRule(candidates, allLayers, properties, List.copyOf(tilesWithUnreadWalls));
        addRule(candidates, allLayers, properties, List.of());
        addRule(candidates, wallLayers, properties, List.of());
        addRule(candidates, allLayers, List.of(), List.of());
        if (lacksWalls && tilesWithUnreadWalls.isEmpty()) {
            // The conventional properties would leave the map without a wall, so they come last.
            return Ambiguity.concat(guesses(), candidates);
        }
        return wallLayers.isEmpty() && properties.isEmpty() ? Ambiguity.concat(candidates, guesses()) : candidates;
    }

    /** For a map that follows no convention: each property, each layer from the top, and the commonest tiles. */
    private List<Candidate> guesses() {
        List<String> layers = new ArrayList<>(map.tileLayers().stream()
                .map(layer -> layer.name().strip())
                .distinct()
                .toList());
        Collections.reverse(layers);
        List<Integer> commonest = layers.size() == 1 ? map.tileLayers().get(0).usedIds() : List.of();
        List<Candidate> guesses = new ArrayList<>();
        tilesets.flags().stream()
                .filter(TileTraits.FLOOR_PROPERTY.asMatchPredicate().negate())
                .filter(TileTraits.WALL_PROPERTY.asMatchPredicate().negate())
                .limit(COMMONEST_TRIED)
                .forEach(flag -> addRule(guesses, List.of(), List.of(flag), List.of()));
        layers.stream().limit(MAX_LISTED).forEach(layer -> addRule(guesses, List.of(layer), List.of(), List.of()));
        commonest.stream().limit(COMMONEST_TRIED).forEach(id -> addRule(guesses, List.of(), List.of(), List.of(id)));
        layers.stream()
                .limit(MAX_LISTED)
                .filter(WallDoubts::canBeListed)
                .forEach(layer -> guesses.add(Candidate.of(
                        "Only the cells with a tile on the layer " + Refusal.quote(layer) + " are floor.",
                        Option.FLOOR_LAYERS,
                        List.of(layer))));
        return guesses;
    }

    /** Proposes that a cell is wall if any of these says so, provided that a request can list them. */
    private static void addRule(
            List<Candidate> candidates, List<String> layers, List<String> properties, List<Integer> ids) {
        ReadOptions rule = ReadOptions.NONE
                .with(Option.WALL_LAYERS, layers.stream().distinct().toList())
                .with(Option.WALL_PROPERTY, properties)
                .with(Option.WALL_TILES, ids.stream().map(String::valueOf).toList());
        if (rule.equals(ReadOptions.NONE)
                || !Stream.concat(layers.stream(), properties.stream()).allMatch(WallDoubts::canBeListed)) {
            return;
        }
        StringJoiner description = new StringJoiner(", and ", "The walls are ", ".");
        rule.get(Option.WALL_LAYERS).ifPresent(names -> description.add("all tiles on " + listed(names.stream())));
        rule.get(Option.WALL_PROPERTY)
                .ifPresent(names -> description.add("the tiles with the property " + listed(names.stream())));
        rule.get(Option.WALL_TILES)
                .ifPresent(names -> description.add("the tiles with the id " + listed(names.stream())));
        candidates.add(new Candidate(description.toString(), rule));
    }

    /** A request separates the items of a list by commas. */
    private static boolean canBeListed(String name) {
        return !name.isEmpty() && !name.contains(",");
    }

    static Refusal missing(String tileset, Refusal.Code code) {
        String name = Refusal.quote(MapFile.lastSegment(tileset));
        return code.because("The tileset " + name + " is missing.")
                .advising("Embed it in the map, or upload both to /api/mazes as multipart parts named file.")
                .blaming(List.of(new Refusal.FieldError("file", "the tileset " + name + " is missing")));
    }

    static String listed(Stream<String> names) {
        String list = names.limit(MAX_LISTED).map(Refusal::quote).collect(Collectors.joining(", "));
        return list.isEmpty() ? "none" : list;
    }
}
