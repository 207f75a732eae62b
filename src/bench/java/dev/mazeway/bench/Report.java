package dev.mazeway.bench;

import dev.mazeway.load.LevelsInPlay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the benchmarks and prints the tables of docs/performance.md. */
public final class Report {
    private static final int TOUR_MAP_CELLS = 512 * 512;

    private Report() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.printf(
                "Java %s, %s, %d cores%n",
                Runtime.version(),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        List<Course> courses = Course.all();
        Course largest = nearest(courses, Integer.MAX_VALUE);
        List<Course> toPaint = Stream.of("brc202d", "den520d")
                .map(name -> named(courses, name).orElse(largest))
                .distinct()
                .toList();
        for (int moves : List.of(4, 8)) {
            PathReport.printUniform(courses, moves);
            PathReport.printTerrain(toPaint, moves);
        }
        if (wants("tables")) {
            TablesReport.print(
                    PathReport.largeEnough(courses),
                    Stream.of(toPaint.stream(), named(courses, "Aftershock").stream())
                            .flatMap(plain -> plain.map(Course::painted))
                            .toList());
        }
        if (wants("batch")) {
            KeptReport.printBatch(nearest(courses, TOUR_MAP_CELLS));
        }
        if (wants("requests")) {
            RequestReport.print(nearest(courses, TOUR_MAP_CELLS));
        }
        if (wants("lines")) {
            KeptReport.checkEveryLine(courses);
        }
        if (wants("layouts") && !System.getProperty("layouts", "").isEmpty()) {
            TourReport.printLayouts(Path.of(System.getProperty("layouts")));
        }
        if (wants("changing") && !System.getProperty("changing", "").isEmpty()) {
            ChangesReport.printScenarios(Path.of(System.getProperty("changing")));
        }
        if (wants("ticks")) {
            ChangesReport.printTicks(named(courses, "Aftershock").orElse(largest));
        }
        if (wants("units")) {
            UnitsReport.printField(named(courses, "den520d").orElse(largest));
            UnitsReport.printChasers();
        }
        Course warehouse = named(courses, "warehouse").orElse(largest);
        if (wants("shelves")) {
            WarehouseReport.print(warehouse);
        }
        if (wants("tours")) {
            TourReport.printLargeTours(warehouse, nearest(courses, TOUR_MAP_CELLS));
        }
        if (wants("picks")) {
            TourQualityReport.printPickLists();
        }
        if (wants("largest")) {
            TourQualityReport.printLargestMazes();
        }
        if (wants("levels")) {
            LevelsInPlay.print();
        }
        if (wants("field")) {
            TourReport.printFlowField(largest);
        }
        if (Stream.of("large", "proved", "options").anyMatch(part -> wants("fleet " + part))
                && !System.getProperty("fleets", "").isEmpty()) {
            FleetReport.print(Path.of(System.getProperty("fleets")));
        }
        if (wants("shifts") && !System.getProperty("fleets", "").isEmpty()) {
            ShiftReport.print(Path.of(System.getProperty("fleets"), "shifts.json"), System.getProperty("roads", ""));
        }
        if (wants("roads") && !System.getProperty("roads", "").isEmpty()) {
            RoadReport.print(System.getProperty("roads"));
        }
        if (wants("scaling")) {
            ScalingReport.print();
        }
        if (wants("readers")) {
            ReaderReport.print();
        }
        // The server's threads would keep the JVM alive.
        System.exit(0);
    }

    /** Whether {@code -Donly}, a regular expression, is found in a part's name. */
    static boolean wants(String part) {
        return Pattern.compile(System.getProperty("only", ""), Pattern.CASE_INSENSITIVE)
                .matcher(part)
                .find();
    }

    private static Optional<Course> named(List<Course> courses, String part) {
        return courses.stream().filter(course -> course.name().contains(part)).findFirst();
    }

    private static Course nearest(List<Course> courses, int cells) {
        return Collections.min(
                courses,
                Comparator.comparingInt(course -> Math.abs(course.maze().cellCount() - cells)));
    }
}
