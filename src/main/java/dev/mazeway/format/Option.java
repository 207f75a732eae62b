package dev.mazeway.format;

import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Legend;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a caller can say about how to read a maze or a graph.
 *
 * @param name that of the request's field
 */
public record Option<T>(String name) {
    public static final Option<Dialect> FORMAT = new Option<>("format");
    public static final Option<Legend> LEGEND = new Option<>("legend");
    public static final Option<Boolean> SPACED = new Option<>("spaced");
    public static final Option<Integer> SKIP_ROWS = new Option<>("skipRows");
    public static final Option<Integer> SKIP_FOOTER = new Option<>("skipFooter");

    public static final Option<Integer> SKIP_COLUMNS = new Option<>("skipColumns");
    public static final Option<Boolean> SKIP_EMPTY_LINES = new Option<>("skipEmptyLines");
    public static final Option<Cells> CELLS = new Option<>("cells");
    public static final Option<List<String>> WALL_TILES = new Option<>("wallTiles");
    public static final Option<List<String>> FLOOR_TILES = new Option<>("floorTiles");

    public static final Option<Integer> CELL_SIZE = new Option<>("cellSize");
    public static final Option<Double> THRESHOLD = new Option<>("threshold");
    public static final Option<Boolean> INVERT = new Option<>("invert");
    public static final Option<Margin> MARGIN = new Option<>("margin");
    public static final Option<Boolean> GRID_LINES = new Option<>("gridLines");

    public static final Option<List<String>> WALL_LAYERS = new Option<>("wallLayers");
    public static final Option<List<String>> FLOOR_LAYERS = new Option<>("floorLayers");
    public static final Option<List<String>> WALL_PROPERTY = new Option<>("wallProperty");
    public static final Option<TileCosts> TILE_COSTS = new Option<>("tileCosts");
    public static final Option<Boolean> DIRECTED = new Option<>("directed");
    public static final Option<String> COST_COLUMN = new Option<>("costColumn");
    public static final Option<Double> NO_EDGE = new Option<>("noEdge");

    /** More than a query string has room for. */
    private static final int MAX_ITEMS = 8192;

    /** What the numbers of a spreadsheet are. */
    public enum Cells {
        TILES,
        COSTS
    }

    /** What the floor around a maze's outer wall is. */
    public enum Margin {
        WALL,
        FLOOR
    }

    /** Whether the costs in a Tiled map's tilesets count. */
    public enum TileCosts {
        READ,
        IGNORE
    }

    /** The items of a list, which a request separates by commas. None if it has none. */
    public static @Nullable List<String> items(@Nullable String list) {
        List<String> items = list == null
                ? List.of()
                : Arrays.stream(list.split(",", MAX_ITEMS))
                        .map(String::strip)
                        .filter(item -> !item.isEmpty())
                        .toList();
        return items.isEmpty() ? null : items;
    }

    @SuppressWarnings("unchecked")
    T cast(Object value) {
        return (T) value;
    }
}
