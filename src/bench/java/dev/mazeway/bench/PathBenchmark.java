package dev.mazeway.bench;

import dev.mazeway.grid.Movement;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.PreparedMaze;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One operation is all the timed trips of one map, so that every iteration does the same work. */
@State(Scope.Benchmark)
public class PathBenchmark {
    /** Scenario files give costs to two decimals or more. */
    private static final double TOLERANCE = 0.011;

    private static final int PEER_WARM_UP_TRIPS = 50;

    private static final Map<String, double[]> LEAST_COSTS = new HashMap<>();

    @Param
    public Entrant entrant;

    @Param("")
    public String map;

    @Param("8")
    public int moves;

    private Pathfinder pathfinder;
    private List<Course.Trip> trips;

    static Movement movement(int moves) {
        return moves == 4 ? Movement.FOUR_WAY : Movement.EIGHT_WAY;
    }

    static void check(String who, Course.Trip trip, double cost, double expected) {
        if (!(Math.abs(cost - expected) < TOLERANCE)) {
            throw new IllegalStateException(who + ": " + trip + " costs " + cost + " instead of " + expected);
        }
    }

    /** No time counts unless every cost is right. The peer is excused: it sometimes returns a longer path. */
    @Setup
    public void checkCosts() {
        Course course = Course.named(map);
        trips = course.timedTrips();
        pathfinder = entrant.on(course, movement(moves));
        if (entrant == Entrant.GDX) {
            IntStream.range(0, PEER_WARM_UP_TRIPS)
                    .forEach(i -> pathfinder.cost(trips.get(i * trips.size() / PEER_WARM_UP_TRIPS)));
            return;
        }
        double[] expected = LEAST_COSTS.computeIfAbsent(map + moves, key -> costs(reference(course)));
        double[] found = allTrips();
        for (int i = 0; i < found.length; i++) {
            check(entrant + " on " + map, trips.get(i), found[i], expected[i]);
        }
    }

    private Pathfinder reference(Course course) {
        if (moves == 4 && !course.isPainted()) {
            return new BreadthFirstCosts(course.text());
        }
        return Double.isNaN(trips.get(0).listedCost())
                ? Entrant.inProcess(new PreparedMaze(course.maze()), movement(moves), Algorithm.UCS)
                : Course.Trip::listedCost;
    }

    @Benchmark
    public double[] allTrips() {
        return costs(pathfinder);
    }

    private double[] costs(Pathfinder finder) {
        return trips.stream().mapToDouble(finder::cost).toArray();
    }
}
