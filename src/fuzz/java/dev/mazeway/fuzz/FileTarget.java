package dev.mazeway.fuzz;

import dev.mazeway.format.MapFile;
import dev.mazeway.format.MapFiles;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.Reads;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import java.util.Arrays;
import java.util.List;

/** Any file gives a maze within the limits, or a refusal. */
public final class FileTarget {
    private static final List<ReadOptions> OPTIONS = Arrays.stream(
                    System.getProperty("argument", "").split(" ", -1))
            .map(Reads::options)
            .toList();

    private FileTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        for (ReadOptions options : OPTIONS) {
            try {
                Maze maze = MapFiles.read(List.of(new MapFile("", input)), options, Reads.SMALL);
                if (maze.cellCount() < 1 || maze.cellCount() > Reads.SMALL.cells()) {
                    throw new AssertionError("A maze of " + maze.cellCount() + " cells");
                }
            } catch (Refusal expected) {
                // The one way in which a reader may fail. Each reading that it offers must then be accepted.
                expected.readings()
                        .forEach(reading -> MapFiles.read(
                                List.of(new MapFile("", input)),
                                options.with(Reads.options(reading.options())),
                                Reads.SMALL));
            }
        }
    }
}
