package dev.mazeway.format;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Maps of the Tiled editor, as TMX or JSON. */
final class TiledReader implements MapReader {
    private static final List<Tile> FLOOR_AND_WALL = List.of(Tile.floor("."), Tile.wall("#"));

    static boolean isMap(MapFile file) {
        return rootKind(file).equals("map");
    }

    static boolean isTileset(MapFile file) {
        return rootKind(file).equals("tileset");
    }

    private static String rootKind(MapFile file) {
        return TiledJsonSyntax.fits(file) ? TiledJsonSyntax.rootKind(file) : TmxSyntax.rootKind(file);
    }

    @Override
    public boolean leads(MapFile file) {
        return isMap(file);
    }

    @Override
    public boolean recognises(Reading reading) {
        return TiledJsonSyntax.fits(reading.file()) || TmxSyntax.fits(reading.file());
    }

    @Override
    public Level read(Reading reading) {
        TiledNode.Maker maker = new TiledNode.Maker();
        Function<MapFile, TiledNode> parse =
                file -> TiledJsonSyntax.fits(file) ? TiledJsonSyntax.parse(file, maker) : TmxSyntax.parse(file, maker);
        TiledNode root = parse.apply(reading.file());
        if (root.kind().equals("tileset")) {
            throw Refusal.invalidMaze(
                    "The file is a Tiled tileset. Upload it with its map, as multipart parts named file.");
        }
        if (!root.kind().equals("map")) {
            throw Refusal.invalidMaze(
                    "The file is XML or JSON, but no Tiled map. Send a JSON request with Content-Type: application/json.");
        }
        reading.options().allowOnly(Set.of("wallLayers", "floorLayers", "wallTiles"), "a Tiled map");
        TiledMap map = TiledMap.of(root, reading.limits());
        TiledTilesets tilesets = new TiledTilesets(root, reading.beside(), parse);
        BitSet walls = new TiledWalls(map, tilesets).find(reading.options().walls());
        double[] costs = new double[map.width() * map.height()];
        Arrays.fill(costs, 1);
        for (TiledMap.Layer layer : map.tileLayers()) {
            layer.forEachTile((x, y, id) -> {
                double cost = tilesets.traits(id).cost();
                if (!Double.isNaN(cost)) {
                    costs[map.cell(x, y)] = cost;
                }
            });
        }
        walls.stream().forEach(cell -> costs[cell] = 0);
        return level(map.width(), costs).at(map.corner());
    }

    /** A map without costs becomes a layout, which is a fifth of the size. */
    private static Level level(int width, double[] costs) {
        char[] tiles = new char[costs.length];
        for (int cell = 0; cell < costs.length; cell++) {
            if (costs[cell] != 0 && costs[cell] != 1) {
                return new Level(Maze.ofCosts(width, costs), null);
            }
            tiles[cell] = (char) (1 - costs[cell]);
        }
        return Levels.of(width, tiles, FLOOR_AND_WALL);
    }
}
