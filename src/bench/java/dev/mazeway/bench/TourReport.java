package dev.mazeway.bench;

import dev.mazeway.format.text.Layouts;
import dev.mazeway.grid.Movement;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Problem;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Solver;
import dev.mazeway.solve.field.Field;
import dev.mazeway.solve.field.FieldJob;
import dev.mazeway.solve.field.FieldQuery;
import dev.mazeway.solve.world.Geometry;
import dev.mazeway.solve.world.maze.MazeWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;

/** Tours and fields: their time, and how good the tours are. */
final class TourReport {
    private static final int SHELVES = 100;
    private static final int MANY_GOALS = 1000;
    private static final Solver SOLVER = new Solver();

    private TourReport() {}

    /** The directory holds Pac-Man layouts and an expected.tsv: layout, problem, convention, algorithm, cost. */
    static void printLayouts(Path directory) throws IOException {
        Table.head("All the dots", "dots", "least", "`auto`", "lower bound", "`closest_goal`", "ms");
        for (String line : Files.readAllLines(directory.resolve("expected.tsv"))) {
            String[] fields = line.split("\t", -1);
            if (fields[1].equals("tour") && fields[3].equals("least")) {
                Maze maze = Layouts.read(Files.readString(directory.resolve(fields[0] + ".lay")));
                printTour(fields[0], fields[4], new PreparedMaze(maze), Query.of(Problem.TOUR, List.of(), List.of()));
            }
        }
    }

    static void printLargeTours(Course warehouse, Course large) {
        Table.head("Large tours", "goals", "least", "`auto`", "lower bound", "`closest_goal`", "ms");
        Maze racks = warehouse.maze();
        List<Point> start = List.of(warehouse.trips().get(0).start());
        Query picks = Query.of(Problem.TOUR, start, sample(racks, SHELVES, cell -> isShelf(racks, cell)));
        printTour(
                "shelves of " + warehouse.name(),
                "?",
                new PreparedMaze(racks),
                picks.seeking(new Query.Objective(Problem.TOUR, 1, true, false)));

        PreparedMaze open = new PreparedMaze(large.maze());
        Point origin = large.timedTrips().get(0).start();
        Field reach = SOLVER.run(field(open, List.of(origin), List.of()), Budget.unlimited());
        Maze maze = open.maze();
        Geometry.Window window = reach.window();
        BitSet cells = new BitSet();
        for (int index = 0; index < reach.costs().length; index++) {
            cells.set(
                    window.first() + index / window.width() * window.rowStep() + index % window.width(),
                    reach.costs()[index] >= 0);
        }
        IntPredicate reachable = cells::get;
        printTour(
                "cells of " + large.name(),
                "?",
                open,
                Query.of(Problem.TOUR, List.of(origin), sample(maze, MANY_GOALS, reachable))
                        .moving(Movement.EIGHT_WAY));
    }

    /** On the longest trip, ucs expands nearly as many cells as the field does. */
    static void printFlowField(Course course) {
        PreparedMaze maze = new PreparedMaze(course.maze());
        Course.Trip trip = course.trips().get(course.trips().size() - 1);
        FieldJob field = field(maze, List.of(), List.of(trip.start()));
        Query flood = new Query(
                new Query.Locations(List.of(trip.start()), List.of(trip.goal()), List.of(), YAxis.DOWN),
                field.query().agent(),
                Query.Objective.of(Problem.PATH),
                Query.Strategy.of(Algorithm.UCS),
                Query.Output.PLAIN);
        long fieldCells = SOLVER.run(field, Budget.unlimited()).statistics().expanded();
        long ucsCells =
                SOLVER.solve(maze, flood, Budget.unlimited()).statistics().expanded();
        double fieldMillis = TaskBenchmark.millis(() -> SOLVER.run(field, Budget.unlimited()));
        double ucsMillis = TaskBenchmark.millis(() -> SOLVER.solve(maze, flood, Budget.unlimited()));
        Table.head(course.name() + ", 8 moves", "expanded", "ms", "time a cell, × `ucs`");
        Table.row("`ucs`", ucsCells, ucsMillis, 1.0);
        Table.row(
                "flow field",
                fieldCells,
                fieldMillis,
                "%.2f".formatted(fieldMillis / fieldCells / (ucsMillis / ucsCells)));
    }

    private static FieldJob field(PreparedMaze maze, List<Point> starts, List<Point> goals) {
        return new FieldJob(
                MazeWorld.of(maze),
                new FieldQuery(
                        new Query.Locations(starts, goals, List.of(), YAxis.DOWN),
                        Query.Agent.of(Movement.EIGHT_WAY),
                        Double.POSITIVE_INFINITY));
    }

    private static void printTour(String name, String least, PreparedMaze maze, Query query) {
        Solution tour = SOLVER.solve(maze, query, Budget.unlimited());
        Solution closest = SOLVER.solve(maze, query.by(Algorithm.CLOSEST_GOAL), Budget.unlimited());
        double millis = TaskBenchmark.millis(() -> SOLVER.solve(maze, query, Budget.unlimited()));
        Object bound = tour.optimal() ? "proved" : Math.round(Math.floor(tour.lowerBound()));
        Table.row(
                name,
                tour.visits().size(),
                least,
                Math.round(tour.path().cost()),
                bound,
                Math.round(closest.path().cost()),
                millis);
    }

    /** A wall with floor to its north or south, and not part of the outer wall. */
    private static boolean isShelf(Maze maze, int cell) {
        boolean inside = maze.row(cell) > 0 && maze.row(cell) < maze.height() - 1;
        return inside && !maze.isOpen(cell) && (maze.isOpen(cell - maze.width()) || maze.isOpen(cell + maze.width()));
    }

    private static List<Point> sample(Maze maze, int count, IntPredicate suits) {
        return new Random(1)
                .ints(0, maze.cellCount())
                .filter(suits)
                .distinct()
                .limit(count)
                .mapToObj(cell -> new Point(maze.column(cell), maze.row(cell)))
                .toList();
    }
}
