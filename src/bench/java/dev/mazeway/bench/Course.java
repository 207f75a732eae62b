package dev.mazeway.bench;

import dev.mazeway.format.text.Layouts;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map in the Moving AI format, with the trips that are asked of it. */
record Course(String name, String text, List<Trip> trips) {
    /** The trips that are timed, spread evenly over the scenario file, which is sorted by length. */
    private static final int TIMED_TRIPS = 100;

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
        return all().stream()
                .filter(course -> course.name.equals(name))
                .findFirst()
                .orElseThrow();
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
        return Layouts.read(text);
    }

    List<Trip> timedTrips() {
        int count = Math.min(TIMED_TRIPS, trips.size());
        return IntStream.range(0, count)
                .mapToObj(i -> trips.get((2 * i + 1) * trips.size() / (2 * count)))
                .toList();
    }
}
