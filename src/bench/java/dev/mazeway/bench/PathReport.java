package dev.mazeway.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Microseconds per query on each map, and the geometric mean of the ratios to the peer. */
final class PathReport {
    /** On smaller maps a search is too short to say much. */
    private static final int FEWEST_CELLS = 10_000;

    private PathReport() {}

    static void print(List<Course> all, int moves) {
        List<Entrant> entrants = Arrays.stream(Entrant.values())
                .filter(entrant -> Report.wants("paths/" + moves + "/" + entrant))
                .toList();
        if (entrants.isEmpty()) {
            return;
        }
        List<Course> courses = all.stream()
                .filter(course -> course.maze().cellCount() >= FEWEST_CELLS)
                .toList();
        List<Object> head = new ArrayList<>(List.of(moves + " moves, µs a query"));
        courses.forEach(course -> head.add(course.name()));
        head.addAll(List.of("× gdx-ai", "KiB a query"));
        Table.head(head);
        List<Timing> peer = time(Entrant.GDX, courses, moves);
        for (Entrant entrant : entrants) {
            printRow(entrant, entrant == Entrant.GDX ? peer : time(entrant, courses, moves), peer);
        }
    }

    static Timing time(Entrant entrant, Course course, int moves) {
        return Timing.of(PathBenchmark.class, Map.of("entrant", entrant, "map", course.name(), "moves", moves))
                .dividedBy(course.timedTrips().size());
    }

    private static List<Timing> time(Entrant entrant, List<Course> courses, int moves) {
        return courses.stream().map(course -> time(entrant, course, moves)).toList();
    }

    private static void printRow(Entrant entrant, List<Timing> own, List<Timing> peer) {
        List<Object> row = new ArrayList<>(List.of(entrant.label));
        own.forEach(timing -> row.add(timing.micros()));
        row.add(Math.exp(IntStream.range(0, own.size())
                .mapToDouble(i -> Math.log(peer.get(i).micros() / own.get(i).micros()))
                .average()
                .orElseThrow()));
        row.add(own.stream().mapToDouble(Timing::bytes).average().orElseThrow() / 1024);
        Table.row(row);
    }
}
