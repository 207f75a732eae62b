package dev.mazeway.bench;

import com.sun.management.OperatingSystemMXBean;
import dev.mazeway.grid.Movement;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.PreparedMaze;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a batch scales, and whether every scenario line comes out right. */
final class KeptReport {
    private static final int BATCH_SIZE = 1000;

    private KeptReport() {}

    static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static void printBatch(Course course) {
        List<Course.Trip> trips = course.timedTrips();
        String queries = IntStream.range(0, BATCH_SIZE)
                .mapToObj(i -> "{" + Server.tripFields(trips.get(i % trips.size())) + "}")
                .collect(Collectors.joining(",", ",\"queries\":[", "]}"));
        Table.head(
                "A batch of " + BATCH_SIZE + " on " + course.name() + ", over HTTP",
                "1 thread, ms",
                "2 threads, ms",
                "speed-up",
                "CPU a query, µs");
        try (Server one = new Server(1);
                Server two = new Server(2)) {
            one.keep(course);
            String maze = two.keep(course);
            for (String options : List.of("\"algorithm\":\"astar\"", "\"includePath\":false", "\"includePath\":true")) {
                byte[] body =
                        Server.bytes("{" + maze + ",\"timeoutMillis\":60000,\"prepare\":true," + options + queries);
                // Each server is timed twice, so that the first pass warms up both.
                double[] millis = Stream.of(one, two, one, two)
                        .mapToDouble(server -> TaskBenchmark.millis(() -> server.post("/api/search/batch", body)))
                        .toArray();
                Table.row(
                        "`" + options + "`",
                        millis[2],
                        millis[3],
                        "%.2f".formatted(millis[2] / millis[3]),
                        serverCpuMicros(() -> two.post("/api/search/batch", body)) / BATCH_SIZE);
            }
        }
    }

    /** The CPU time of a request on all threads but the client's, over three seconds of them. */
    private static double serverCpuMicros(Runnable request) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        LongSupplier used = () ->
                system.getProcessCpuTime() - ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        long before = used.getAsLong();
        int requests = 0;
        for (long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(3); System.nanoTime() < end; requests++) {
            request.run();
        }
        return (used.getAsLong() - before) / 1000.0 / requests;
    }

    static void checkEveryLine(List<Course> courses) {
        long lines = 0;
        for (Course course : courses) {
            List<Course.Trip> listed = course.trips().stream()
                    .filter(trip -> !Double.isNaN(trip.listedCost()))
                    .toList();
            for (PreparedMaze maze :
                    List.of(new PreparedMaze(course.maze()), PreparedMaze.forManySearches(course.maze()))) {
                for (Algorithm algorithm : List.of(Algorithm.AUTO, Algorithm.JPS)) {
                    Pathfinder finder = Entrant.inProcess(maze, Movement.EIGHT_WAY, algorithm);
                    listed.forEach(trip -> PathBenchmark.check(
                            algorithm + " on " + course.name(), trip, finder.cost(trip), trip.listedCost()));
                }
            }
            lines += listed.size();
        }
        System.out.printf(
                "%n%d scenario lines of %d maps have their listed cost under auto and jps, kept and not.%n",
                lines, courses.size());
    }
}
