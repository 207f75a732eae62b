package dev.mazeway.format.tiled;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.Option;
import dev.mazeway.format.PaintedCells;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.CellCosts;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** Maps of the Tiled editor, as TMX or JSON. */
public final class TiledReader {
    private static final List<Tile> FLOOR_AND_WALL = List.of(Tile.floor("."), Tile.wall("#"));

    private TiledReader() {}

    public static boolean isMap(MapFile file) {
        return rootKind(file).equals("map");
    }

    public static boolean isTileset(MapFile file) {
        return rootKind(file).equals("tileset");
    }

    /** "map", "tileset", "request" for the JSON of a search, or anything else. */
    public static String rootKind(MapFile file) {
        return TiledJsonSyntax.fits(file) ? TiledJsonSyntax.rootKind(file) : TmxSyntax.rootKind(file);
    }

    public static boolean isJsonOrXml(MapFile file) {
        return TiledJsonSyntax.fits(file) || TmxSyntax.fits(file);
    }

    /**
     * Reads a map, which finds its tilesets among the files {@code beside} it.
     *
     * @param isUpload whether those were sent for this map alone, so that one which it does not use is a mistake
     */
    public static Maze read(
            MapFile mapFile, List<MapFile> beside, boolean isUpload, ReadOptions options, SizeLimits limits) {
        TiledNode.Factory nodes = new TiledNode.Factory();
        Function<MapFile, TiledNode> parse =
                file -> TiledJsonSyntax.fits(file) ? TiledJsonSyntax.parse(file, nodes) : TmxSyntax.parse(file, nodes);
        TiledNode root = parse.apply(mapFile);
        requireMap(root, mapFile);
        options.allowOnly(
                "a Tiled map",
                Option.WALL_LAYERS,
                Option.FLOOR_LAYERS,
                Option.WALL_TILES,
                Option.WALL_PROPERTY,
                Option.TILE_COSTS);

        TiledMap map = TiledMap.of(root, limits);
        TilesetFiles files = new TilesetFiles(beside, parse);
        TiledTilesets tilesets = new TiledTilesets(root, files);
        if (isUpload) {
            files.refuseUnused(root, mapFile);
        }
        BitSet walls = new TiledWalls(map, tilesets).find(options);
        CellCosts costs = costs(map, tilesets, options.is(Option.TILE_COSTS, Option.TileCosts.IGNORE));
        walls.stream().forEach(cell -> costs.set(cell, 0));
        return toMaze(map.width(), costs).at(map.corner()).joinedBy(map.topologyOf(root));
    }

    public static boolean isJsonObject(MapFile file) {
        return TiledJsonSyntax.fits(file);
    }

    private static void requireMap(TiledNode root, MapFile file) {
        switch (root.kind()) {
            case "map" -> {}
            case "tileset" ->
                throw Refusal.invalidMaze("The file is a Tiled tileset, which needs its map.")
                        .advising("Upload both as multipart parts named file.");
            case "request" ->
                throw Refusal.invalidMaze("The file is a request, not a maze.")
                        .advising("Send it with Content-Type: application/json, and put all its fields into the JSON.");
            default ->
                throw Refusal.invalidMaze("The file is " + (TiledJsonSyntax.fits(file) ? "JSON" : "XML")
                        + ", but no Tiled map. Send its rows alone, as text or as a list such as [[0, 1], [0, 0]].");
        }
    }

    /** Costs that are ignored count as 1, but a cost of 0 still makes a wall. */
    private static CellCosts costs(TiledMap map, TiledTilesets tilesets, boolean areIgnored) {
        CellCosts costs = new CellCosts(map.width() * map.height(), cell -> 1);
        for (TiledMap.Layer layer : map.tileLayers()) {
            layer.forEachTile((x, y, id) -> {
                TileTraits tile = tilesets.traits(id);
                if (!areIgnored
                        && (!tile.missingFile().isEmpty() || tile.unread().costsOnSides())) {
                    throw costsUnknown(tile, id);
                }
                if (!Double.isNaN(tile.cost())) {
                    costs.set(map.cell(x, y), areIgnored ? Math.signum(tile.cost()) : tile.cost());
                }
            });
        }
        return costs;
    }

    private static Ambiguity costsUnknown(TileTraits tile, int id) {
        Refusal cause = tile.missingFile().isEmpty()
                ? Refusal.invalidMaze("Tile " + id + " has costs for single sides, which are not read.")
                : WallDoubts.missing(tile.missingFile(), Refusal.Code.INVALID_MAZE)
                        .adding("It may hold costs.");
        return new Ambiguity(
                cause.advising("To count every step as 1, say tileCosts=ignore."),
                List.of(Candidate.of("Every step costs 1.", Option.TILE_COSTS, Option.TileCosts.IGNORE)));
    }

    /** A map without costs becomes a layout, which is a fifth of the size. */
    private static Maze toMaze(int width, CellCosts costs) {
        char[] tiles = new char[costs.size()];
        for (int cell = 0; cell < tiles.length; cell++) {
            double cost = costs.get(cell);
            if (cost != 0 && cost != 1) {
                return Maze.ofCosts(width, costs);
            }
            tiles[cell] = (char) (1 - cost);
        }
        return new PaintedCells(width, tiles, FLOOR_AND_WALL).toMaze();
    }
}
