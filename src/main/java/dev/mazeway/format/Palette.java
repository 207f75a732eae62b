package dev.mazeway.format;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Collects the tiles of a maze in the order in which they first appear, each under a number of the reader's choice. */
public final class Palette {
    private static final int UNKNOWN = -1;
    private static final int DIRECT_KEYS = 256;

    private final IntFunction<Tile> tileOfKey;
    private final List<Tile> tiles = new ArrayList<>();
    private final int[] indexOfSmallKey = new int[DIRECT_KEYS];
    private final IntIntHashMap indexOfKey = new IntIntHashMap();

    public Palette(IntFunction<Tile> tileOfKey) {
        this.tileOfKey = tileOfKey;
        Arrays.fill(indexOfSmallKey, UNKNOWN);
    }

    /** The index of a key's tile, which is added if it is new. */
    public char indexOf(int key) {
        boolean isSmall = key >= 0 && key < DIRECT_KEYS;
        int index = isSmall ? indexOfSmallKey[key] : indexOfKey.getOrDefault(key, UNKNOWN);
        if (index == UNKNOWN) {
            index = add(tiles, tileOfKey.apply(key));
            if (isSmall) {
                indexOfSmallKey[key] = index;
            } else {
                indexOfKey.put(key, index);
            }
        }
        return (char) index;
    }

    /** The tight loop for the usual row: paints it until a symbol is new or not Latin-1, and returns how far it got. */
    public int paintKnown(String row, char[] tiles, int first) {
        for (int column = 0; column < row.length(); column++) {
            char symbol = row.charAt(column);
            int index = symbol < DIRECT_KEYS ? indexOfSmallKey[symbol] : UNKNOWN;
            if (index == UNKNOWN) {
                return column;
            }
            tiles[first + column] = (char) index;
        }
        return row.length();
    }

    /** Adds a tile if a maze has room for it, and returns its index. */
    public static int add(List<Tile> tiles, Tile tile) {
        if (tiles.size() == Maze.MAX_TILES) {
            throw Refusal.invalidMaze("The maze has more than " + Maze.MAX_TILES + " kinds of tile. Send it as costs.");
        }
        tiles.add(tile);
        return tiles.size() - 1;
    }

    public List<Tile> tiles() {
        return tiles;
    }
}
