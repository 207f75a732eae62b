package dev.mazeway.bench;

import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Convention;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.RepeatedStates;
import dev.mazeway.solve.Solver;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pick lists and matrices, in searches of gdx-ai on the same map. */
final class WarehouseReport {
    private static final int LINES = 40;
    private static final int LISTS = 20;
    private static final int BATCH = 200;
    private static final int POINTS = 300;

    private WarehouseReport() {}

    static void print(Course course) {
        Maze maze = course.maze();
        Frame frame = new Frame(maze, YAxis.DOWN);
        double peerMillis = PathReport.time(Entrant.GDX, course, 4).micros() / 1000;
        int[] shelves = IntStream.range(maze.width(), maze.cellCount() - maze.width())
                .filter(cell ->
                        !maze.isOpen(cell) && (maze.isOpen(cell - maze.width()) || maze.isOpen(cell + maze.width())))
                .toArray();
        Random random = new Random(1);
        IntFunction<List<Point>> someShelves = count -> random.ints(0, shelves.length)
                .distinct()
                .limit(count)
                .mapToObj(index -> frame.point(shelves[index]))
                .toList();
        List<List<Point>> lists =
                Stream.generate(() -> someShelves.apply(LINES)).limit(BATCH).toList();
        Point depot = course.trips().get(0).start();

        List<Point> floor =
                course.trips().stream().map(Course.Trip::goal).distinct().toList();
        List<List<Point>> floorLists = Stream.generate(() -> random.ints(0, floor.size())
                        .distinct()
                        .limit(LINES)
                        .mapToObj(floor::get)
                        .toList())
                .limit(LISTS)
                .toList();
        Table.head(course.name() + ", four moves", "ms", "in gdx-ai searches", "result");
        PreparedMaze prepared = new PreparedMaze(maze);
        new PickLists(prepared, depot, floorLists, 0).print("floor cells", peerMillis);
        new PickLists(prepared, depot, lists.subList(0, LISTS), 1).print("shelves", peerMillis);

        Server server = Server.shared();
        String options = ",\"diagonal\":\"never\",\"goalRadius\":1,";
        String shared = "{" + server.keep(course) + options;
        String points = "\"points\":" + Server.json(someShelves.apply(POINTS)) + "}";
        byte[] inline = Server.bytes("{" + Server.layoutField(course) + options + points);
        double matrixMillis = TaskBenchmark.millis(() -> server.post("/api/matrix", inline));

        long began = System.nanoTime();
        String batch = new String(
                server.post(
                        "/api/search/batch",
                        Server.bytes(shared + "\"problem\":\"tour\",\"returnToStart\":true,\"starts\":"
                                + Server.json(List.of(depot))
                                + lists.stream()
                                        .map(list -> "{\"goals\":" + Server.json(list) + "}")
                                        .collect(Collectors.joining(",", ",\"queries\":[", "]}")))),
                StandardCharsets.UTF_8);
        double batchMillis = (System.nanoTime() - began) / 1e6;
        long whole = Pattern.compile("\"status\":\"found\",(?!\"budget\")")
                .matcher(batch)
                .results()
                .count();

        byte[] byId = Server.bytes(shared + "\"prepare\":true," + points);
        server.post("/api/matrix", byId);
        double preparedMillis = TaskBenchmark.millis(() -> server.post("/api/matrix", byId));

        Table.row(
                "a batch of " + BATCH + " such lists, over HTTP",
                batchMillis,
                batchMillis / peerMillis,
                whole + " found in time");
        Table.row(
                "a matrix of " + POINTS + " shelves, inline over HTTP",
                matrixMillis,
                matrixMillis / peerMillis,
                "on all cores");
        Table.row("the same, prepared", preparedMillis, preparedMillis / peerMillis, "on one core");
    }

    private record PickLists(PreparedMaze maze, Point depot, List<List<Point>> lists, int radius) {
        void print(String goals, double peerMillis) {
            Solver solver = new Solver();
            double[] usual = costs(1, solver);
            double[] best = costs(100, solver);
            double excess = IntStream.range(0, LISTS)
                    .mapToDouble(list -> 100 * (usual[list] / best[list] - 1))
                    .average()
                    .orElseThrow();
            double millis = TaskBenchmark.millis(() -> costs(1, solver)) / LISTS;
            Table.row(
                    "a closed list of " + LINES + " " + goals,
                    millis,
                    millis / peerMillis,
                    "%.2f%% above `effort: 100`".formatted(excess));
        }

        private double[] costs(double effort, Solver solver) {
            Query.Objective closed = new Query.Objective(Problem.TOUR, radius, true, false);
            Query.Strategy strategy = new Query.Strategy(
                    Algorithm.AUTO,
                    null,
                    1,
                    null,
                    Convention.TEXTBOOK,
                    RepeatedStates.SKIP_REACHED,
                    effort,
                    Query.Ties.USUAL);
            return lists.stream()
                    .map(list -> new Query(
                            Query.of(Problem.TOUR, List.of(depot), list).locations(),
                            Query.Agent.PLAIN,
                            closed,
                            strategy,
                            Query.Output.PLAIN))
                    .mapToDouble(query ->
                            solver.solve(maze, query, Budget.unlimited()).path().cost())
                    .toArray();
        }
    }
}
