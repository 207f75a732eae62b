package dev.mazeway.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Reads files with options as a query string gives them, and draws the result in the symbols of {@link FileForm}. */
public final class Readings {
    /** Small, so that a file that claims to be large is quickly refused. */
    public static final SizeLimits SMALL = new SizeLimits(4096, 256, 1 << 16);

    private Readings() {}

    public static ReadOptions options(String query) {
        List<String> cellSize = values(query, "cellSize");
        return new ReadOptions(
                null,
                Legend.EMPTY,
                values(query, "cells").isEmpty() ? null : ReadOptions.Cells.COSTS,
                cellSize.isEmpty() ? null : Integer.valueOf(cellSize.get(0)),
                new ReadOptions.Walls(
                        values(query, "wallTiles"),
                        values(query, "floorTiles"),
                        values(query, "wallLayers"),
                        values(query, "floorLayers")));
    }

    private static List<String> values(String query, String option) {
        return Arrays.stream(String.valueOf(query).split("&"))
                .filter(pair -> pair.startsWith(option + "="))
                .flatMap(pair ->
                        Arrays.stream(pair.substring(option.length() + 1).split(",")))
                .toList();
    }

    static Level read(byte[] file, String query) {
        return MapFiles.read(List.of(new MapFile("", file)), options(query), SMALL);
    }

    static Level read(String file, String query) {
        return read(file.getBytes(UTF_8), query);
    }

    /** A slash ends a row, and a cost other than 1 and 2.5 stands in brackets. */
    static String draw(Level level) {
        Maze maze = level.maze();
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

    static void assertRefused(ThrowingCallable reading, Refusal.Code code, String... words) {
        assertThatExceptionOfType(Refusal.class).isThrownBy(reading).satisfies(refusal -> {
            assertThat(refusal.detail()).contains(words);
            assertThat(refusal.code()).isEqualTo(code);
        });
    }
}
