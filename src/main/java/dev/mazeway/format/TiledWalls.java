package dev.mazeway.format;

import com.carrotsearch.hppc.IntHashSet;
import dev.mazeway.maze.Refusal;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which cells of a Tiled map are walls: by the caller's rule, or else by the conventions that maps follow. */
final class TiledWalls {
    private static final Predicate<String> WALL_NAME = Pattern.compile(
                    "(collision|wall|obstacle)s?", Pattern.CASE_INSENSITIVE)
            .asMatchPredicate();
    private static final int MOST_LAYERS_LISTED = 30;

    private final TiledMap map;
    private final TiledTilesets tilesets;

    TiledWalls(TiledMap map, TiledTilesets tilesets) {
        this.map = map;
        this.tilesets = tilesets;
    }

    BitSet find(ReadOptions.Walls rule) {
        return rule.equals(ReadOptions.Walls.UNSAID) ? byConvention() : byRule(rule);
    }

    private BitSet byRule(ReadOptions.Walls rule) {
        BitSet walls = cells(named("floorLayers", rule.floorLayers()), id -> true);
        if (!rule.floorLayers().isEmpty()) {
            walls.flip(0, map.width() * map.height());
        }
        walls.or(cells(named("wallLayers", rule.wallLayers()), id -> true));
        IntHashSet wallIds = new IntHashSet();
        for (String id : rule.wallTiles()) {
            if (!id.matches("[1-9]\\d{0,8}")) {
                throw Refusal.invalidField(
                        "wallTiles",
                        "must be global tile ids from 1 up, unlike " + Refusal.quote(id)
                                + "; to make cells without a tile walls, use floorLayers");
            }
            wallIds.add(Integer.parseInt(id));
        }
        walls.or(cells(map.tileLayers(), wallIds::contains));
        return walls;
    }

    private BitSet byConvention() {
        List<TiledMap.Layer> wallLayers = map.tileLayers().stream()
                .filter(layer -> layer.answersTo(WALL_NAME))
                .toList();
        BitSet walls = cells(wallLayers, id -> true);
        walls.or(cells(map.tileLayers(), id -> tilesets.traits(id).solid()));
        for (TiledMap.Layer layer : map.tileLayers()) {
            if (!layer.answersTo(WALL_NAME) && layer.lineage().stream().anyMatch(TiledTilesets::hasWallProperty)) {
                throw unknown("The layer " + Refusal.quote(layer.name())
                        + " has a collision property of its own, which is not read.");
            }
            layer.forEachTile((x, y, id) -> checkUnderstood(id, walls.get(map.cell(x, y))));
        }
        map.objectLayers().forEach(this::checkObjects);
        if (wallLayers.isEmpty() && !tilesets.tellWalls()) {
            throw unknown(
                    "Nothing tells the walls: no tile has a property such as collides, and no layer is named Walls or Collisions.");
        }
        return walls;
    }

    /** Collision data that is not read does no harm in a cell that is a wall anyway. */
    private void checkUnderstood(int id, boolean isWall) {
        TiledTilesets.Traits tile = tilesets.traits(id);
        if (!tile.missingFile().isEmpty()) {
            throw unknown("The tileset " + Refusal.quote(MapFile.lastSegment(tile.missingFile()))
                    + " is missing. Embed it in the map, or upload both as multipart parts named file.");
        }
        if (!isWall && !tile.unread().isEmpty()) {
            throw unknown("Tile " + id + " has " + tile.unread() + ", which are not read.");
        }
    }

    private void checkObjects(TiledMap.Layer layer) {
        boolean holdsWalls =
                layer.answersTo(WALL_NAME) || layer.lineage().stream().anyMatch(TiledTilesets::hasWallProperty);
        for (TiledNode object : layer.lineage().get(0).children("object")) {
            TiledTilesets.Traits tile = tilesets.traits(TileData.withoutFlips((int)
                    TiledNode.parseId(object.get("gid"), 0, object.get("gid").length())));
            if (holdsWalls
                    || TiledTilesets.hasWallProperty(object)
                    || Stream.of("name", "type", "class").map(object::get).anyMatch(WALL_NAME)
                    || tile.solid()
                    || !tile.unread().isEmpty()) {
                throw unknown("The layer " + Refusal.quote(layer.name()) + " has wall objects, which are not read.");
            }
        }
    }

    private BitSet cells(List<TiledMap.Layer> layers, IntPredicate chosen) {
        BitSet cells = new BitSet();
        layers.forEach(layer -> layer.forEachTile((x, y, id) -> {
            if (chosen.test(id)) {
                cells.set(map.cell(x, y));
            }
        }));
        return cells;
    }

    private List<TiledMap.Layer> named(String option, List<String> names) {
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        map.tileLayers()
                .forEach(layer -> layer.lineage()
                        .forEach(node -> known.add(node.get("name").strip())));
        Set<String> wanted = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            if (!known.contains(name)) {
                throw Refusal.invalidField(
                        option,
                        "there is no tile layer " + Refusal.quote(name) + "; the tile layers are " + layerNames());
            }
            wanted.add(name);
        }
        return map.tileLayers().stream()
                .filter(layer -> layer.answersTo(wanted::contains))
                .toList();
    }

    private Refusal unknown(String cause) {
        return new Refusal(
                Refusal.Code.WALLS_UNKNOWN,
                cause + " Say what is wall with wallLayers, floorLayers or wallTiles. The tile layers are "
                        + layerNames() + ".");
    }

    private String layerNames() {
        return map.tileLayers().isEmpty()
                ? "none"
                : map.tileLayers().stream()
                        .limit(MOST_LAYERS_LISTED)
                        .map(layer -> Refusal.quote(layer.name()))
                        .collect(Collectors.joining(", "));
    }
}
