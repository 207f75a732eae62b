package dev.mazeway.bench;

import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Tile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map in the Moving AI format, with the trips that are asked of it. */
record Course(String name, String text, List<Trip> trips) {
    /** The trips that are timed, spread evenly over the scenario file, which is sorted by length. */
    private static final int TIMED_TRIPS = 600;

    /** The costs of painted cells. Each is drawn as its digit. */
    private static final String PAINTS = "238";

    private static final String PAINTED = ", painted";
    private static final int HEADER_LINES = 4;
    private static final int CELLS_PER_PATCH = 400;
    private static final int MAX_PATCH_RADIUS = 12;

    /** One query, with its least cost under eight moves; NaN if no scenario file gives one. */
    record Trip(Point start, Point goal, double listedCost) {}

    /** The maps in the directory {@code -Dmaps}, or else generated ones. */
    static List<Course> all() {
        String directory = System.getProperty("maps", "");
        if (directory.isEmpty()) {
            return GeneratedCourses.all();
        }
        try (Stream<Path> files = Files.list(Path.of(directory))) {
            List<Course> courses = new ArrayList<>();
            for (Path map : files.filter(file -> file.toString().endsWith(".map"))
                    .sorted()
                    .toList()) {
                String name = map.getFileName().toString().replace(".map", "");
                courses.add(new Course(name, Files.readString(map), trips(Path.of(map + ".scen"))));
            }
            return courses;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static Course named(String name) {
        if (name.endsWith(PAINTED)) {
            return named(name.replace(PAINTED, "")).painted();
        }
        return all().stream()
                .filter(course -> course.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** This map with seeded round patches of terrain over about two fifths of its open cells. */
    Course painted() {
        List<String> lines = text.lines().toList();
        char[][] rows =
                lines.stream().skip(HEADER_LINES).map(String::toCharArray).toArray(char[][]::new);
        Random random = new Random(1);
        for (int patch = 0; patch < rows.length * rows[0].length / CELLS_PER_PATCH; patch++) {
            int centreX = random.nextInt(rows[0].length);
            int centreY = random.nextInt(rows.length);
            int radius = 3 + random.nextInt(MAX_PATCH_RADIUS - 2);
            char paint = PAINTS.charAt(random.nextInt(PAINTS.length()));
            for (int y = Math.max(0, centreY - radius); y <= Math.min(rows.length - 1, centreY + radius); y++) {
                for (int x = Math.max(0, centreX - radius); x <= Math.min(rows[y].length - 1, centreX + radius); x++) {
                    rows[y][x] = costOf(rows[y][x]) > 0 && Math.hypot(x - centreX, y - centreY) <= radius
                            ? paint
                            : rows[y][x];
                }
            }
        }
        return new Course(
                name + PAINTED,
                Stream.concat(
                                lines.stream().limit(HEADER_LINES),
                                Arrays.stream(rows).map(String::new))
                        .collect(Collectors.joining("\n")),
                trips.stream()
                        .map(trip -> new Trip(trip.start(), trip.goal(), Double.NaN))
                        .toList());
    }

    boolean isPainted() {
        return name.endsWith(PAINTED);
    }

    /** The cost of entering a cell; 0 for a wall. */
    static int costOf(char symbol) {
        return ".GS".indexOf(symbol) >= 0 ? 1 : PAINTS.indexOf(symbol) >= 0 ? Character.digit(symbol, 10) : 0;
    }

    private static List<Trip> trips(Path scenario) throws IOException {
        return Files.readAllLines(scenario).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .map(line -> line.split("\\s+", -1))
                .map(fields -> new Trip(point(fields, 4), point(fields, 6), Double.parseDouble(fields[8])))
                .sorted(Comparator.comparingDouble(Trip::listedCost))
                .toList();
    }

    private static Point point(String[] fields, int at) {
        return new Point(Integer.parseInt(fields[at]), Integer.parseInt(fields[at + 1]));
    }

    Maze maze() {
        List<Tile> paints = PAINTS.chars()
                .mapToObj(paint -> new Tile(Character.toString(paint), costOf((char) paint), null))
                .toList();
        return isPainted()
                ? Layouts.read(text, ReadOptions.of(Option.LEGEND, new Legend(paints)), SizeLimits.DEFAULT)
                : Layouts.read(text);
    }

    List<Trip> timedTrips() {
        int count = Math.min(TIMED_TRIPS, trips.size());
        return IntStream.range(0, count)
                .mapToObj(i -> trips.get((2 * i + 1) * trips.size() / (2 * count)))
                .toList();
    }
}
