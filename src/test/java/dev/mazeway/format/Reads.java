package dev.mazeway.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Reads files with options as a query string gives them, and draws the result in the symbols of {@link FileForm}. */
public final class Reads {
    /** Small, so that a file that claims to be large is quickly refused. */
    public static final SizeLimits SMALL = new SizeLimits(4096, 256, 1 << 20, 1 << 16);

    private Reads() {}

    public static ReadOptions options(String query) {
        Map<String, Object> fields = new LinkedHashMap<>();
        Arrays.stream(String.valueOf(query).split("&", -1))
                .filter(pair -> pair.contains("="))
                .forEach(pair -> fields.put(pair.split("=", 2)[0], pair.split("=", 2)[1]));
        return options(fields);
    }

    /** From a reading's fields, or from text. In text, a legend is its walls, a bar and its floors. */
    public static ReadOptions options(Map<String, Object> fields) {
        Map<Option<?>, Object> given = new LinkedHashMap<>();
        fields.forEach((name, value) -> {
            String text = value.toString().toUpperCase(Locale.ROOT);
            given.put(
                    new Option<>(name),
                    switch (name) {
                        case "legend" -> value instanceof Legend ? value : legend(value.toString());
                        case "format" -> Dialect.valueOf(text);
                        case "cells" -> Option.Cells.valueOf(text);
                        case "margin" -> Option.Margin.valueOf(text);
                        case "tileCosts" -> Option.TileCosts.valueOf(text);
                        case "costColumn" -> value.toString();
                        case "threshold", "noEdge" -> Double.valueOf(text);
                        case "spaced", "skipEmptyLines", "invert", "gridLines", "directed" -> Boolean.valueOf(text);
                        case "skipRows", "skipFooter", "skipColumns", "cellSize" -> Integer.valueOf(text);
                        default -> Option.items(value.toString());
                    });
        });
        return new ReadOptions(given);
    }

    private static Legend legend(String symbols) {
        int bar = symbols.indexOf('|');
        return new Legend(IntStream.range(0, symbols.length())
                .filter(at -> at != bar)
                .mapToObj(at ->
                        at < bar ? Tile.wall(symbols.substring(at, at + 1)) : Tile.floor(symbols.substring(at, at + 1)))
                .toList());
    }

    /** The mazes of the readings that a file's refusal offers, each of which must be accepted. */
    public static List<String> offered(byte[] file, String query) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> read(file, query));
        assertThat(refusal).as("a refusal").isNotNull();
        return refusal.readings().stream()
                .map(reading -> draw(MapFiles.read(
                        List.of(new MapFile("", file)), options(query).with(options(reading.options())), SMALL)))
                .toList();
    }

    public static List<String> offered(String file, String query) {
        return offered(file.getBytes(UTF_8), query);
    }

    public static Maze read(byte[] file, String query) {
        return MapFiles.read(List.of(new MapFile("", file)), options(query), SMALL);
    }

    public static Maze read(String file, String query) {
        return read(file.getBytes(UTF_8), query);
    }

    /** A slash ends a row, and a cost other than 1 and 2.5 stands in brackets. */
    public static String draw(Maze maze) {
        return IntStream.range(0, maze.cellCount())
                .mapToObj(cell -> (cell > 0 && maze.column(cell) == 0 ? "/" : "") + symbol(maze, cell))
                .collect(joining());
    }

    private static String symbol(Maze maze, int cell) {
        Role role = maze.tile(cell).role();
        if (role != null) {
            return role == Role.START ? "S" : "G";
        }
        double cost = maze.cost(cell);
        return cost == 0 ? "#" : cost == 1 ? "." : cost == 2.5 ? "~" : "[" + cost + "]";
    }

    public static void assertRefused(ThrowingCallable reading, Refusal.Code code, String... words) {
        assertThatExceptionOfType(Refusal.class).isThrownBy(reading).satisfies(refusal -> {
            assertThat(refusal.detail()).contains(words);
            assertThat(refusal.code()).isEqualTo(code);
        });
    }
}
