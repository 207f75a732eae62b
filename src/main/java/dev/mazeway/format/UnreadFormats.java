package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Files that people take for mazes but that are not read, each with what to send instead. */
public final class UnreadFormats {
    /** A kind of file, known by its first bytes. */
    public record Format(Pattern head, String advice) {
        public Format(String head, String advice) {
            this(Pattern.compile(head, Pattern.DOTALL), advice);
        }
    }

    public static final Format WORKBOOK = new Format(
            "PK\\x03\\x04|\\xD0\\xCF\\x11\\xE0",
            "The file is a workbook (xlsx, ods, xls) or a zip archive. Save the sheet as CSV UTF-8, or unpack the archive, and send that.");

    private static final List<Format> FORMATS = List.of(
            WORKBOOK,
            new Format("\\x1F\\x8B", "The file is compressed with gzip. Unpack it, and send the maze itself."),
            new Format("\\x93NUMPY", "The file is a NumPy array. Write it with numpy.savetxt, and send that text."),
            new Format(
                    "%PDF-|RIFF.{4}WEBP|II\\*\\x00|MM\\x00\\*|.{4}ftyp(?:hei|avif|mif)|[^<]{0,8}(?:<[?!][^>]*+>\\s*+){0,8}<svg[\\s>]",
                    "The file is a PDF, SVG, WebP, TIFF or HEIF picture. Export it as PNG, and send that."),
            new Format(
                    "[^{]{0,8}\\{\\s*+\"(?:__header__\".{0,300}LDtk|iid\".{0,300}\"jsonVersion\"|jsonVersion\")",
                    "The file is an LDtk project or level. Turn on its Super Simple Export, and send the CSV of an IntGrid layer with floorTiles=0."),
            new Format(
                    "(?=(?:.*\\n)?resolution:\\s)(?:.*\\n|\\xEF\\xBB\\xBF)?image:\\s",
                    "The file is the YAML of a ROS map, which holds no cells. Send the picture that it names, a .pgm or .png file. Points then count pixels from its top left."),
            new Format(
                    "\\W{0,8}version \\d[\\d.]*+\\s++\\d++\\s",
                    "The file is a Moving AI scenario (.scen), which lists trips but holds no cells. Send the .map file that it names, with a trip's start and goal."));

    /** Enough to show what any of them is. */
    private static final int HEAD_BYTES = 512;

    private UnreadFormats() {}

    static Optional<String> adviceOn(MapFile file) {
        return adviceOn(file.firstBytes(HEAD_BYTES), FORMATS);
    }

    public static Optional<String> adviceOn(String head, List<Format> formats) {
        return formats.stream()
                .filter(format -> format.head().matcher(head).lookingAt())
                .map(Format::advice)
                .findFirst();
    }

    public static void refuse(MapFile file) {
        adviceOn(file).ifPresent(advice -> {
            throw Refusal.invalidMaze(advice);
        });
    }
}
