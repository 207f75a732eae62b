package dev.mazeway.bench;

import dev.mazeway.maze.Point;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The requests that move many units in one tick of a game, over HTTP. */
final class UnitsReport {
    private static final int UNITS = 500;
    private static final int CHASERS = 50;
    private static final int MAX_COST = 20;

    private UnitsReport() {}

    static void printField(Course course) {
        Server server = Server.shared();
        List<Point> units = course.timedTrips().stream()
                .limit(UNITS)
                .map(Course.Trip::start)
                .toList();
        String field = "{" + server.keep(course) + ",\"goals\":"
                + Server.json(List.of(course.trips().get(0).goal()));
        byte[] whole = Server.bytes(field + "}");
        byte[] some = Server.bytes(field + ",\"at\":" + Server.json(units) + "}");
        // Each is timed twice, so that the first pass warms up both.
        double[] millis = Stream.of(whole, some, whole, some)
                .mapToDouble(body -> TaskBenchmark.millis(() -> server.post("/api/distances", body)))
                .toArray();
        Table.head("A flow field on " + course.name() + ", over HTTP", "ms", "kB", "of the whole");
        Table.row("the whole field", millis[2], server.post("/api/distances", whole).length / 1000, "1.00");
        Table.row(
                "`at` " + units.size() + " units",
                millis[3],
                server.post("/api/distances", some).length / 1000,
                "%.2f".formatted(millis[3] / millis[2]));
    }

    /** The target stands in a ring of other units on open ground, so a search without a bound floods the map. */
    static void printChasers() {
        Server server = Server.shared();
        List<Point> ring = List.of(new Point(99, 100), new Point(101, 100), new Point(100, 99), new Point(100, 101));
        String queries = IntStream.range(0, CHASERS)
                .mapToObj(chaser ->
                        "{\"starts\":" + Server.json(List.of(new Point(105 + chaser % 10, 98 + chaser / 10))) + "}")
                .collect(Collectors.joining(",", ",\"queries\":[", "]}"));
        Table.head(
                CHASERS + " chasers of a surrounded target, over HTTP",
                "`maxCost: " + MAX_COST + "`, ms",
                "no bound, ms");
        for (int side : List.of(128, 512)) {
            String maze = server.keep("\"layout\":\"" + (".".repeat(side) + "\\n").repeat(side) + "\"");
            String chase =
                    "{" + maze + ",\"partial\":true,\"goal\":{\"x\":100,\"y\":100},\"timeoutMillis\":60000,\"blocked\":"
                            + Server.json(ring);
            byte[] bounded = Server.bytes(chase + ",\"maxCost\":" + MAX_COST + queries);
            byte[] unbounded = Server.bytes(chase + queries);
            double flooding = TaskBenchmark.millis(() -> server.post("/api/search/batch", unbounded));
            TaskBenchmark.millis(() -> server.post("/api/search/batch", bounded));
            Table.row(
                    side + "×" + side, TaskBenchmark.millis(() -> server.post("/api/search/batch", bounded)), flooding);
        }
    }
}
