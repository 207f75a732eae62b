package dev.mazeway.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to save a drawing, in which {@code # . S G} mean what they do in a layout and {@code ~} costs 2.5. */
public enum FileForm {
    LAYOUT(".#SG", ""),
    CSV(".#SG", ""),
    TSV(".#SG", ""),
    CSV_OF_COSTS(".#~", "cells=costs"),
    CSV_OF_DECIMAL_COMMAS(".#~", "cells=costs"),
    CSV_OF_IDS(".#SG", "wallTiles=17"),
    PNG(".#SG", ""),
    PNG_WITH_PALETTE(".#SG", ""),
    PNG_IN_GREY(".#", ""),
    GIF(".#SG", ""),
    BMP(".#SG", ""),
    JPEG(".#", "cellSize=8"),
    PGM(".#", ""),
    NUMPY(".#", ""),
    LIST_OF_NUMBERS(".#", ""),
    LIST_OF_SYMBOLS(".#SG", ""),
    TMX_CSV(".#~", ""),
    TMX_XML(".#~", ""),
    TMX_BASE64(".#", ""),
    TMX_ZLIB(".#~", ""),
    TMX_GZIP(".#", ""),
    TMX_ZSTD(".#~", ""),
    TMX_INFINITE(".#~", ""),
    JSON(".#~", ""),
    JSON_ZSTD(".#", ""),
    JSON_INFINITE(".#~", "");

    private static final int[][] COLOURS = {{255, 255, 255}, {0, 0, 0}, {0, 255, 0}, {255, 0, 0}};

    private final String symbols;
    private final String query;

    FileForm(String symbols, String query) {
        this.symbols = symbols;
        this.query = query;
    }

    /** The options that the file needs, as a query string. */
    public String query() {
        return query;
    }

    /** A drawing with all that this form can hold. */
    public List<String> draw(Random random, int width, int height) {
        String weighted = "......###".repeat(2) + symbols;
        return Stream.generate(() -> new String(
                        random.ints(width, 0, weighted.length())
                                .map(weighted::charAt)
                                .toArray(),
                        0,
                        width))
                .limit(height)
                .toList();
    }

    public byte[] write(List<String> rows) {
        int width = rows.get(0).length();
        return switch (this) {
            case LAYOUT -> bytes(String.join("\n", rows));
            case CSV -> sheet(rows, ",", "0", "1", "S", "G");
            case TSV -> sheet(rows, "\t", "\".\"", " # ", "s", "g");
            case CSV_OF_COSTS -> sheet(rows, ",", "1", "0", "2.5");
            case CSV_OF_DECIMAL_COMMAS -> sheet(rows, ";", "1,0", "-1", "2,5");
            case CSV_OF_IDS -> sheet(rows, ",", "-1", "17.0", "S", "G");
            case PNG ->
                new Png(width, rows.size(), Png.RGB, 8)
                        .ofSamples(rows.stream()
                                .map(row -> indices(row)
                                        .flatMap(index -> Arrays.stream(COLOURS[index]))
                                        .toArray())
                                .toArray(int[][]::new));
            case PNG_WITH_PALETTE ->
                new Png(width, rows.size(), Png.PALETTE, 2)
                        .with("PLTE", "ffffff00000000ff00ff0000")
                        .ofSamples(
                                rows.stream().map(row -> indices(row).toArray()).toArray(int[][]::new));
            case PNG_IN_GREY ->
                new Png(width, rows.size(), Png.GREY, 1)
                        .ofSamples(rows.stream()
                                .map(row -> indices(row).map(index -> 1 - index).toArray())
                                .toArray(int[][]::new));
            case GIF, BMP -> Pictures.write(Pictures.of(rows, 1), name());
            case JPEG -> Pictures.write(Pictures.of(rows, 8), name());
            case PGM ->
                ("P5\n%d %d\n255\n".formatted(width, rows.size())
                                + String.join("", rows).replace('#', '\0').replace('.', '\u00ff'))
                        .getBytes(StandardCharsets.ISO_8859_1);
            case NUMPY ->
                bytes(spelled(rows, " ", "0.000000000000000000e+00", "1.000000000000000000e+00")
                        .collect(joining("\n")));
            case LIST_OF_NUMBERS ->
                bytes(spelled(rows, ", ", "0", "1").collect(joining("},\n {", "int[][] maze = {{", "}};")));
            case LIST_OF_SYMBOLS ->
                bytes(spelled(rows, ", ", "' '", "'#'", "'S'", "'G'").collect(joining("],\n [", "maze = [[", "]]")));
            case TMX_CSV -> bytes(TiledFiles.tmx(rows, "csv", false));
            case TMX_XML -> bytes(TiledFiles.tmx(rows, "xml", false));
            case TMX_BASE64 -> bytes(TiledFiles.tmx(rows, "base64", false));
            case TMX_ZLIB -> bytes(TiledFiles.tmx(rows, "zlib", false));
            case TMX_GZIP -> bytes(TiledFiles.tmx(rows, "gzip", false));
            case TMX_ZSTD -> bytes(TiledFiles.tmx(rows, "zstd", false));
            case TMX_INFINITE -> bytes(TiledFiles.tmx(rows, "csv", true));
            case JSON -> bytes(TiledFiles.json(rows, "csv", false));
            case JSON_ZSTD -> bytes(TiledFiles.json(rows, "zstd", false));
            case JSON_INFINITE -> bytes(TiledFiles.json(rows, "zlib", true));
        };
    }

    private byte[] sheet(List<String> rows, String separator, String... spellings) {
        // Some spreadsheets name their separator, which a sheet of one column would not show.
        String first = separator.equals(",") ? "" : "sep=" + separator + "\r\n";
        return bytes(spelled(rows, separator, spellings).collect(joining("\r\n", first, "\r\n")));
    }

    private Stream<String> spelled(List<String> rows, String separator, String... spellings) {
        return rows.stream()
                .map(row -> indices(row).mapToObj(index -> spellings[index]).collect(joining(separator)));
    }

    private IntStream indices(String row) {
        return row.chars().map(symbols::indexOf);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
