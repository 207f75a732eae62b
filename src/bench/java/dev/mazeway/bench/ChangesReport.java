package dev.mazeway.bench;

import dev.mazeway.format.text.Layouts;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Maps that change between searches: the dynamic track of the Grid-based Path Planning Competition, and the ticks of a game. */
final class ChangesReport {
    private static final int TICKS = 1000;
    private static final int PATHS_PER_TICK = 20;

    /** The JavaScript client keeps its changes once it has sent so many along with queries. */
    private static final int MAX_CELLS_RESENT = 2000;

    private ChangesReport() {}

    static void printScenarios(Path directory) throws IOException {
        Table.head("A changing map", "rounds", "queries", "gdx-ai, ms", "`auto`, ms", "× gdx-ai");
        try (Stream<Path> files = Files.list(directory)) {
            for (Path scenario : files.filter(file -> file.toString().endsWith(".scen"))
                    .sorted()
                    .toList()) {
                printScenario(scenario);
            }
        }
    }

    private static void printScenario(Path file) throws IOException {
        ChangingScenario scenario = ChangingScenario.read(file);
        ChangesBenchmark.play(Layouts.read(scenario.openMap()), scenario.rounds());
        double theirs = millis(file, Entrant.GDX);
        double ours = millis(file, Entrant.AUTO);
        Table.row(
                file.getFileName().toString().replace(".scen", ""),
                scenario.rounds().size(),
                scenario.timedRounds().stream()
                        .mapToInt(round -> round.trips().size())
                        .sum(),
                theirs,
                ours,
                theirs / ours);
    }

    private static double millis(Path scenario, Entrant entrant) {
        return Timing.forked(ChangesBenchmark.class, Map.of("file", scenario, "entrant", entrant))
                        .micros()
                / 1000;
    }

    /** Each tick walls one more cell, and asks for some paths. The two ways take turns within each tick. */
    static void printTicks(Course course) {
        Server server = Server.shared();
        Maze maze = course.maze();
        List<Course.Trip> trips = course.timedTrips();
        Set<Point> ends = trips.stream()
                .flatMap(trip -> Stream.of(trip.start(), trip.goal()))
                .collect(Collectors.toSet());
        Iterator<Point> built = new Random(1)
                .ints(0, maze.cellCount())
                .filter(maze::isOpen)
                .mapToObj(cell -> new Point(maze.column(cell), maze.row(cell)))
                .filter(cell -> !ends.contains(cell))
                .iterator();
        byte[] whole = Server.bytes("{" + Server.layoutField(course));
        String latest = server.keep(course);
        List<String> unsaved = new ArrayList<>();
        int resent = 0;
        double[][] millis = new double[2][2 * TICKS];
        long[] heap = new long[2];
        for (int tick = 0; tick < 2 * TICKS; tick++) {
            Point cell = built.next();
            // A row is its cells, two quotes and a comma, and the last has a bracket for that comma.
            whole[whole.length - (maze.height() - cell.y()) * (maze.width() + 3) + 1 + cell.x()] = '@';
            unsaved.add("{\"x\":" + cell.x() + ",\"y\":" + cell.y() + ",\"symbol\":\"@\"}");
            byte[] queries = Server.bytes(IntStream.range(tick * PATHS_PER_TICK, (tick + 1) * PATHS_PER_TICK)
                    .mapToObj(trip -> "{" + Server.tripFields(trips.get(trip % trips.size())) + "}")
                    .collect(Collectors.joining(",", ",\"queries\":[", "]}")));
            long began = System.nanoTime();
            server.post("/api/search/batch", whole, queries);
            long afterWhole = System.nanoTime();
            if (resent > MAX_CELLS_RESENT) {
                latest = server.keep(latest + changes(unsaved) + ",\"includeMaze\":true");
                unsaved.clear();
                resent = 0;
            }
            server.post("/api/search/batch", Server.bytes("{" + latest + changes(unsaved)), queries);
            resent += unsaved.size();
            millis[1][tick] = (System.nanoTime() - afterWhole) / 1e6;
            millis[0][tick] = (afterWhole - began) / 1e6;
            if ((tick + 1) % TICKS == 0) {
                heap[tick / TICKS] = KeptReport.usedHeap();
            }
        }
        Table.head(
                "A change and " + PATHS_PER_TICK + " paths on " + course.name() + ", over HTTP",
                "mean, ms",
                "p99, ms",
                "of the whole map's mean");
        List<String> ways = List.of("the whole map in the batch", "`changes`, as the JavaScript client sends them");
        for (int way = 0; way < ways.size(); way++) {
            double[] sorted = Arrays.stream(millis[way]).skip(TICKS).sorted().toArray();
            double sum = Arrays.stream(sorted).sum();
            Table.row(
                    ways.get(way),
                    sum / TICKS,
                    sorted[TICKS * 99 / 100],
                    "%.2f".formatted(sum / Arrays.stream(millis[0]).skip(TICKS).sum()));
        }
        System.out.printf(
                "%nThe heap held %d MiB before these ticks, and %d MiB after.%n", heap[0] >> 20, heap[1] >> 20);
    }

    private static String changes(List<String> cells) {
        return ",\"changes\":{\"cells\":[" + String.join(",", cells) + "]}";
    }
}
