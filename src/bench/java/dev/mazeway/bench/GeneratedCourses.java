package dev.mazeway.bench;

import dev.mazeway.maze.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded maps of three families, for a benchmark that is given none. */
final class GeneratedCourses {
    private static final int SIDE = 384;
    private static final int TRIPS = 600;
    private static final int ROOM = 12;

    private interface Walls {
        boolean at(int x, int y);
    }

    private GeneratedCourses() {}

    static List<Course> all() {
        Random random = new Random(1);
        return List.of(
                course("scattered", (x, y) -> random.nextInt(10) == 0, random),
                course("rooms", (x, y) -> (x % ROOM == 0 || y % ROOM == 0) && random.nextInt(ROOM) != 0, random),
                course("warehouse", (x, y) -> x > ROOM && x < SIDE - ROOM && x % ROOM > 1 && y % 4 > 1, random));
    }

    private static Course course(String name, Walls walls, Random random) {
        StringBuilder text = new StringBuilder("type octile\nheight " + SIDE + "\nwidth " + SIDE + "\nmap\n");
        List<Point> open = new ArrayList<>();
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                boolean wall = walls.at(x, y);
                text.append(wall ? '@' : '.');
                if (!wall) {
                    open.add(new Point(x, y));
                }
            }
            text.append('\n');
        }
        Pathfinder reference = new BreadthFirstCosts(text.toString());
        Supplier<Point> anywhere = () -> open.get(random.nextInt(open.size()));
        List<Course.Trip> trips = Stream.generate(() -> new Course.Trip(anywhere.get(), anywhere.get(), Double.NaN))
                .filter(trip -> Double.isFinite(reference.cost(trip)))
                .limit(TRIPS)
                .toList();
        return new Course(name, text.toString(), trips);
    }
}
