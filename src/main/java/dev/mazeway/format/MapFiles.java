package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import java.util.List;

/** Reads a file in whichever format it is. */
public final class MapFiles {
    /** The first that recognises a file reads it. */
    private static final List<MapReader> READERS = List.of(new PngReader(), new TiledReader(), new SpreadsheetReader());

    private MapFiles() {}

    /** Reads the one map among some files; the others are its tilesets and their pictures. */
    public static Level read(List<MapFile> files, ReadOptions options, SizeLimits limits) {
        List<MapFile> leading = files.stream()
                .filter(file -> READERS.stream().anyMatch(reader -> reader.leads(file)))
                .toList();
        List<MapFile> maps = leading.isEmpty() ? files : leading;
        if (maps.size() != 1) {
            throw Refusal.invalidField(
                    "file", "give one map, with its tilesets if it has any; there are " + maps.size());
        }
        return read(maps.get(0), files, options, limits);
    }

    public static Level read(MapFile file, List<MapFile> beside, ReadOptions options, SizeLimits limits) {
        Reading reading = new Reading(file, beside, options, limits);
        for (MapReader reader : READERS) {
            if (reader.recognises(reading)) {
                return reader.read(reading);
            }
        }
        options.allowOnly(Layouts.OPTIONS, "a layout");
        return Layouts.read(file.text(), options.dialect(), options.legend(), limits);
    }

    /** Whether a file is a Tiled map, rather than a request that is JSON too. */
    public static boolean isTiledMap(MapFile file) {
        return TiledReader.isMap(file);
    }

    public static boolean isTileset(MapFile file) {
        return TiledReader.isTileset(file);
    }
}
