package dev.mazeway.bench;

import com.sun.management.ThreadMXBean;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.text.TextFileReader;
import dev.mazeway.format.text.TextSource;
import dev.mazeway.grid.Movement;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solver;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** The CPU time and the allocation of the server's own threads for one request, beside those of the parts that it cannot do without. */
final class RequestReport {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private static final int ROUNDS = 9;

    private record Cost(double micros, double kilobytes) {}

    /** One row of the table, with what a call has cost in each round so far. */
    private record Row(String name, List<Runnable> calls, Predicate<Thread> isCounted, List<Cost> rounds) {
        void measure(int passes) {
            long nanos = total(THREADS::getThreadCpuTime);
            long bytes = total(THREADS::getThreadAllocatedBytes);
            for (int pass = 0; pass < passes; pass++) {
                calls.forEach(Runnable::run);
            }
            rounds.add(new Cost(
                    (total(THREADS::getThreadCpuTime) - nanos) / 1e3 / passes / calls.size(),
                    (total(THREADS::getThreadAllocatedBytes) - bytes) / 1e3 / passes / calls.size()));
        }

        private long total(LongUnaryOperator ofThread) {
            return Thread.getAllStackTraces().keySet().stream()
                    .filter(isCounted)
                    .mapToLong(thread -> ofThread.applyAsLong(thread.getId()))
                    .sum();
        }

        /** The median round leaves out the first ones, which run cold code. */
        double median(ToDoubleFunction<Cost> part) {
            return rounds.stream().mapToDouble(part).sorted().toArray()[rounds.size() / 2];
        }
    }

    private RequestReport() {}

    static void print(Course course) {
        PreparedMaze kept = PreparedMaze.forManySearches(course.maze());
        List<Row> byId = new ArrayList<>(overHttp(course, Server.shared().keep(course) + ",\"prepare\":true"));
        byId.add(inLibrary("The search alone", course, () -> kept));
        print("by `mazeId`", byId, 10);

        PreparedMaze plain = new PreparedMaze(course.maze());
        List<String> lines = course.text().lines().toList();
        List<Row> inline = new ArrayList<>(overHttp(course, Server.layoutField(course)));
        inline.add(inLibrary("The search alone", course, () -> plain));
        inline.add(inLibrary(
                "Reading the rows, and the search",
                course,
                () -> new PreparedMaze(
                        TextFileReader.read(lines, TextSource.LIST, ReadOptions.NONE, SizeLimits.DEFAULT))));
        print("with the layout", inline, 1);
    }

    /** The rows take turns, so that a slow minute of the machine falls on all of them. */
    private static void print(String name, List<Row> rows, int passes) {
        for (int round = 0; round < ROUNDS; round++) {
            rows.forEach(row -> row.measure(passes));
        }
        Table.head("One request " + name, "µs of CPU", "kB allocated");
        rows.forEach(row -> Table.row(row.name(), row.median(Cost::micros), row.median(Cost::kilobytes)));
    }

    private static Row inLibrary(String name, Course course, Supplier<PreparedMaze> maze) {
        Solver solver = new Solver();
        List<Runnable> searches = course.timedTrips().stream()
                .map(trip -> Query.between(trip.start(), trip.goal()).moving(Movement.EIGHT_WAY))
                .<Runnable>map(query -> () -> solver.solve(maze.get(), query, Budget.unlimited()))
                .toList();
        return new Row(name, searches, Thread.currentThread()::equals, new ArrayList<>());
    }

    private static List<Row> overHttp(Course course, String mazeField) {
        byte[] shared = Server.bytes("{" + mazeField + ",\"diagonal\":\"both_sides_open\",");
        return List.of(
                posting("The whole request", course, shared, reply -> "/api/search"),
                posting("An endpoint that only moves the bytes", course, shared, ReferenceEndpoints::emptyPath),
                posting("An endpoint that reads and writes the JSON", course, shared, ReferenceEndpoints::jsonPath));
    }

    private static Row posting(String name, Course course, byte[] shared, Function<byte[], String> pathForReply) {
        List<Runnable> calls = new ArrayList<>();
        for (Course.Trip trip : course.timedTrips()) {
            byte[] own = Server.bytes(Server.tripFields(trip) + "}");
            String path = pathForReply.apply(Server.shared().post("/api/search", shared, own));
            calls.add(() -> Server.shared().post(path, shared, own));
        }
        return new Row(name, calls, thread -> thread.getName().startsWith("http-nio"), new ArrayList<>());
    }
}
