package dev.mazeway.maze;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of cells. A cell is an {@code int}: its index in reading order, so row 0 is the top. Outside
 * the rectangle is wall.
 */
public final class Maze {
    /** A cell holds its tile's index as a {@code char}. */
    public static final int MAX_TILES = Character.MAX_VALUE + 1;

    /** Far enough from the ends of {@code int} that no point overflows. */
    private static final int MAX_OFFSET = 1_000_000_000;

    private static final int BYTES_PER_TILE = 112;

    /** A link or a place, apart from the characters of its name. */
    private static final int BYTES_PER_ENTRY = 200;

    private static final List<Tile> WALL_AND_FLOOR = List.of(Tile.wall("#"), Tile.floor("."));

    /**
     * The cells of a maze.
     *
     * @param tiles for each cell, an index into the palette
     * @param palette only tiles that are used, since the range of costs is read from it
     * @param costs if each cell has a cost of its own, rather than its tile's
     */
    public record Cells(
            char[] tiles, List<Tile> palette, @Nullable CellCosts costs) {
        /** Keeps the tiles that are used, in the order in which they appear, as reading a layout would. It overwrites the cells. */
        public Cells renumbered() {
            int[] newIndex = new int[palette.size()];
            Arrays.fill(newIndex, -1);
            List<Tile> used = new ArrayList<>();
            boolean isRenumbered = false;
            for (int cell = 0; cell < tiles.length && used.size() < newIndex.length; cell++) {
                if (newIndex[tiles[cell]] < 0) {
                    newIndex[tiles[cell]] = used.size();
                    isRenumbered |= tiles[cell] != used.size();
                    used.add(palette.get(tiles[cell]));
                }
            }
            for (int cell = 0; isRenumbered && cell < tiles.length; cell++) {
                tiles[cell] = (char) newIndex[tiles[cell]];
            }
            return new Cells(tiles, used, costs);
        }
    }

    /** What a maze has besides its cells. */
    private record Attributes(
            @Nullable Dialect dialect, Point offset, Topology topology, Map<String, Position> places, long bytes) {
        Attributes(@Nullable Dialect dialect, Point offset, Topology topology, Map<String, Position> places) {
            this(dialect, offset, topology, places, bytesOfEntries(topology, places));
        }

        static Attributes of(@Nullable Dialect dialect) {
            return new Attributes(dialect, Point.ORIGIN, Topology.PLAIN, Map.of());
        }
    }

    private final Attributes attributes;
    private final int width;
    private final int height;
    private final char[] tiles;
    private final List<Tile> palette;
    private final double[] tileCosts;
    private final @Nullable CellCosts cellCosts;
    private final OpenBits openBits;
    private final long openCellCount;
    private final double leastCost;
    private final double greatestCost;
    private final boolean hasOneWayTiles;
    private final boolean hasThinWalls;
    private final int[] starts;
    private final int[] goals;

    private Maze(int width, Cells cells, @Nullable OpenBits knownOpenBits, Attributes attributes) {
        this.attributes = attributes;
        this.width = width;
        this.tiles = cells.tiles();
        this.height = tiles.length / width;
        this.palette = List.copyOf(cells.palette());
        this.tileCosts = palette.stream().mapToDouble(Tile::cost).toArray();
        this.cellCosts = cells.costs();
        this.openBits = knownOpenBits != null ? knownOpenBits : OpenBits.of(width, tiles, tileCosts);
        this.openCellCount = Arrays.stream(openBits.words()).map(Long::bitCount).sum();
        double least = Double.POSITIVE_INFINITY;
        double greatest = 0;
        for (int index = 0; index < (cellCosts == null ? tileCosts.length : tiles.length); index++) {
            double cost = cellCosts == null ? tileCosts[index] : cellCosts.get(index);
            if (cost > 0) {
                least = Math.min(least, cost);
                greatest = Math.max(greatest, cost);
            }
        }
        this.leastCost = greatest == 0 ? 1 : least;
        this.greatestCost = greatest == 0 ? 1 : greatest;
        this.hasOneWayTiles = palette.stream().anyMatch(Tile::limitsExits);
        this.hasThinWalls = palette.stream().anyMatch(tile -> tile.walls() != 0);
        this.starts = findMarks(Role.START);
        this.goals = findMarks(Role.GOAL);
    }

    /** Takes over the {@link Cells#tiles}. */
    public static Maze ofTiles(int width, char[] tiles, List<Tile> palette, @Nullable Dialect dialect) {
        return new Maze(width, new Cells(tiles, palette, null), null, Attributes.of(dialect));
    }

    /** Takes over {@code costs}. */
    public static Maze ofCosts(int width, CellCosts costs) {
        char[] tiles = new char[costs.size()];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = (char) (costs.get(cell) > 0 ? 1 : 0);
        }
        return new Maze(width, new Cells(tiles, WALL_AND_FLOOR, costs), null, Attributes.of(null));
    }

    /** The same maze with these coordinates at its least corner. */
    public Maze at(Point corner) {
        return with(new Attributes(dialect(), checkedOffset(corner), topology(), places()));
    }

    /** Throws a {@link Refusal} if the topology does not fit the cells. */
    public Maze joinedBy(Topology topology) {
        topology.requireFit(this);
        return with(new Attributes(dialect(), offset(), topology, places()));
    }

    /** Takes over the places, whose order counts. */
    public Maze withPlaces(Map<String, Position> places) {
        places.forEach((name, place) -> place.requireIn(this, "The place " + Refusal.quote(name)));
        return with(new Attributes(dialect(), offset(), topology(), places));
    }

    public Maze in(@Nullable Dialect dialect) {
        return with(new Attributes(dialect, offset(), topology(), places()));
    }

    private Maze with(Attributes other) {
        return other.equals(attributes) ? this : new Maze(width, cells(), openBits, other);
    }

    /** Takes over other cells for this maze. If it is told which of them may have opened or closed, it looks only at those. */
    public Maze withCells(Cells cells, int @Nullable [] changed) {
        OpenBits patched = changed == null
                ? null
                : openBits.patched(
                        width,
                        changed,
                        cell -> cells.palette().get(cells.tiles()[cell]).isOpen());
        return new Maze(width, cells, patched, attributes);
    }

    /** Not to be changed. */
    public Cells cells() {
        return new Cells(tiles, palette, cellCosts);
    }

    public Topology topology() {
        return attributes.topology();
    }

    /** The cells that have names. */
    public Map<String, Position> places() {
        return attributes.places();
    }

    public boolean hasThinWalls() {
        return hasThinWalls;
    }

    public static Point checkedOffset(Point offset) {
        if (Math.max(Math.abs((long) offset.x()), Math.abs((long) offset.y())) > MAX_OFFSET) {
            throw Refusal.invalidField("offset", "x and y must lie within " + MAX_OFFSET + " of 0");
        }
        return offset;
    }

    public Point offset() {
        return attributes.offset();
    }

    /** The dialect of its layout; none if it was not drawn as text. */
    public @Nullable Dialect dialect() {
        return attributes.dialect();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int cellCount() {
        return tiles.length;
    }

    public int cell(int column, int row) {
        return row * width + column;
    }

    public int column(int cell) {
        return cell % width;
    }

    public int row(int cell) {
        return cell / width;
    }

    public boolean contains(long column, long row) {
        return column >= 0 && column < width && row >= 0 && row < height;
    }

    public List<Tile> palette() {
        return palette;
    }

    public OpenBits openBits() {
        return openBits;
    }

    /** Whether each cell has a cost of its own, rather than its tile's. */
    public boolean hasCellCosts() {
        return cellCosts != null;
    }

    /** About the memory that this maze takes. */
    public long bytes() {
        return HeapSize.ofArray((long) Character.BYTES * tiles.length)
                + (cellCosts == null ? 0 : (long) Double.BYTES * tiles.length)
                + HeapSize.ofArray(openBits.bytes())
                + (long) Integer.BYTES * (starts.length + goals.length)
                + (long) BYTES_PER_TILE * palette.size()
                + attributes.bytes();
    }

    private static long bytesOfEntries(Topology topology, Map<String, Position> places) {
        return Stream.concat(topology.links().stream().map(Topology.Link::action), places.keySet().stream())
                .mapToLong(name -> BYTES_PER_ENTRY + (long) Character.BYTES * name.length())
                .sum();
    }

    public static long bytesOfCosts(int cellCount) {
        return (long) (Character.BYTES + Double.BYTES) * cellCount;
    }

    public int tileIndex(int cell) {
        return tiles[cell];
    }

    public Tile tile(int cell) {
        return palette.get(tiles[cell]);
    }

    public boolean isOpen(int cell) {
        return tileCosts[tiles[cell]] > 0;
    }

    /** Whether a path can begin or end at a cell without any option. */
    public boolean isOpenOrShelf(int cell) {
        return isOpen(cell) || tile(cell).isShelf();
    }

    /** The cost of entering a cell; 0 for a wall. */
    public double cost(int cell) {
        return cellCosts == null ? tileCosts[tiles[cell]] : cellCosts.get(cell);
    }

    public long openCellCount() {
        return openCellCount;
    }

    public double leastCost() {
        return leastCost;
    }

    public double greatestCost() {
        return greatestCost;
    }

    public boolean hasOneWayTiles() {
        return hasOneWayTiles;
    }

    public boolean hasOneCost() {
        return leastCost == greatestCost;
    }

    /** The cells whose tile has this role, in reading order. Not to be changed. */
    public int[] marks(Role role) {
        return role == Role.START ? starts : goals;
    }

    private int[] findMarks(Role role) {
        if (palette.stream().noneMatch(tile -> tile.role() == role)) {
            return new int[0];
        }
        boolean[] isMark = new boolean[palette.size()];
        for (int tile = 0; tile < isMark.length; tile++) {
            isMark[tile] = palette.get(tile).role() == role;
        }
        IntArrayList marks = new IntArrayList();
        for (int cell = 0; cell < tiles.length; cell++) {
            if (isMark[tiles[cell]]) {
                marks.add(cell);
            }
        }
        return marks.toArray();
    }
}
