package dev.mazeway.format.tiled;

import com.carrotsearch.hppc.IntHashSet;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.maze.Refusal;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which cells of a Tiled map are walls: by the caller's rule, or else by the conventions that maps follow. */
record TiledWalls(TiledMap map, TiledTilesets tilesets) {
    static final Predicate<String> WALL_NAME = Pattern.compile("(collision|wall|obstacle)s?", Pattern.CASE_INSENSITIVE)
            .asMatchPredicate();

    BitSet find(ReadOptions options) {
        if (Stream.of(Option.WALL_LAYERS, Option.FLOOR_LAYERS, Option.WALL_TILES, Option.WALL_PROPERTY)
                .anyMatch(options::has)) {
            return byRule(options);
        }
        BitSet walls = cells(layersNamed(WALL_NAME), id -> true);
        walls.or(cells(map.tileLayers(), id -> tilesets.traits(id).isSolid()));
        new WallDoubts(map, tilesets, walls).refuseAny();
        return walls;
    }

    private BitSet byRule(ReadOptions rule) {
        BitSet walls = cells(named(Option.FLOOR_LAYERS, rule), id -> true);
        if (rule.has(Option.FLOOR_LAYERS)) {
            walls.flip(0, map.width() * map.height());
        }
        walls.or(cells(named(Option.WALL_LAYERS, rule), id -> true));
        IntHashSet wallIds = ids(rule.list(Option.WALL_TILES));
        Set<String> properties = properties(rule.list(Option.WALL_PROPERTY));
        walls.or(cells(
                map.tileLayers(),
                id -> wallIds.contains(id) || (!properties.isEmpty() && hasAny(tilesets.traits(id), properties))));
        return walls;
    }

    private static boolean hasAny(TileTraits tile, Set<String> properties) {
        if (!tile.missingFile().isEmpty()) {
            throw WallDoubts.missing(tile.missingFile(), Refusal.Code.WALLS_UNKNOWN)
                    .advising("Without it, wallProperty cannot tell the walls.");
        }
        return !Collections.disjoint(tile.flags(), properties);
    }

    private static IntHashSet ids(List<String> listed) {
        IntHashSet ids = new IntHashSet();
        for (String id : listed) {
            if (!id.matches("[1-9]\\d{0,8}")) {
                throw Refusal.invalidField(
                        "wallTiles",
                        "must be global tile ids from 1 up, unlike " + Refusal.quote(id)
                                + "; to make cells without a tile walls, use floorLayers");
            }
            ids.add(Integer.parseInt(id));
        }
        return ids;
    }

    private Set<String> properties(List<String> listed) {
        Set<String> names =
                listed.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
        if (!tilesets.flags().containsAll(names)) {
            throw Refusal.invalidField(
                    "wallProperty",
                    "is true for no tile of the tilesets that were sent; their true properties are "
                            + WallDoubts.listed(tilesets.flags().stream()));
        }
        return names;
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

    private List<TiledMap.Layer> named(Option<List<String>> option, ReadOptions rule) {
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        map.tileLayers()
                .forEach(layer -> layer.ancestors()
                        .forEach(node -> known.add(node.get("name").strip())));
        Set<String> wanted = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : rule.list(option)) {
            if (!known.contains(name)) {
                throw Refusal.invalidField(
                        option.name(),
                        "there is no tile layer " + Refusal.quote(name) + "; the tile layers are "
                                + WallDoubts.listed(map.tileLayers().stream().map(TiledMap.Layer::name)));
            }
            wanted.add(name);
        }
        return layersNamed(wanted::contains);
    }

    private List<TiledMap.Layer> layersNamed(Predicate<String> name) {
        return map.tileLayers().stream().filter(layer -> layer.hasName(name)).toList();
    }
}
