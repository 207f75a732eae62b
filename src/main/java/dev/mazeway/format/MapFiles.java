package dev.mazeway.format;

import dev.mazeway.format.picture.PictureReader;
import dev.mazeway.format.text.ArrayLiteral;
import dev.mazeway.format.text.TextFileReader;
import dev.mazeway.format.text.TextSource;
import dev.mazeway.format.tiled.TiledReader;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import java.util.List;

/** Reads a file in whichever format it is. */
public final class MapFiles {
    private MapFiles() {}

    /** Reads the one map among some files; the others are its tilesets and their pictures. */
    public static Maze read(List<MapFile> files, ReadOptions options, SizeLimits limits) {
        return Readings.read(source(files, limits), options);
    }

    public static Readings.Source source(List<MapFile> files, SizeLimits limits) {
        List<MapFile> tiledMaps = files.stream().filter(TiledReader::isMap).toList();
        List<MapFile> maps = tiledMaps.isEmpty() ? files : tiledMaps;
        if (maps.size() != 1) {
            files.forEach(UnreadFormats::refuse);
            throw Refusal.invalidField(
                            "file", "give one map, with its tilesets if it has any; there are " + maps.size())
                    .summarisedAs("Open one map at a time, with its tilesets if it has any.");
        }
        return options -> readFile(maps.get(0), files, true, options, limits);
    }

    /** Reads a file that shares a folder of tilesets with others. */
    public static Maze readAmong(MapFile file, List<MapFile> tilesets, SizeLimits limits) {
        return Readings.read(options -> readFile(file, tilesets, false, options, limits), ReadOptions.NONE);
    }

    /**
     * Goes by the content, never by a name or a media type. A reader checks sizes before it allocates or unpacks, and throws
     * nothing but a {@link Refusal} or an {@link Ambiguity}.
     */
    private static Maze readFile(
            MapFile file, List<MapFile> beside, boolean isUpload, ReadOptions options, SizeLimits limits) {
        UnreadFormats.refuse(file);
        if (PictureReader.isPicture(file)) {
            return PictureReader.read(file, options, limits);
        }
        if (TiledReader.isJsonOrXml(file)) {
            return TiledReader.read(file, beside, isUpload, options, limits);
        }
        return TextFileReader.read(List.of(file.text()), TextSource.FILE, options, limits);
    }

    /** Whether a body that is no valid request is a file of some kind, whose reader can say more. */
    public static boolean looksLikeFile(MapFile body) {
        return ArrayLiteral.begins(body.head()) || UnreadFormats.adviceOn(body).isPresent();
    }
}
