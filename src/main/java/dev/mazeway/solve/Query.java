package dev.mazeway.solve;

import dev.mazeway.maze.Movement;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question about a maze. */
public record Query(Places places, Movement movement, Objective objective, Method method, int traceLimit) {
    /** A least-cost path with four moves. */
    public static Query between(Point start, Point goal) {
        Places places = new Places(List.of(start), List.of(goal), YAxis.DOWN);
        return new Query(places, Movement.FOUR_WAY, Objective.of(Problem.PATH), Method.of(Algorithm.AUTO), 0);
    }

    public Query moving(Movement rules) {
        return new Query(places, rules, objective, method, traceLimit);
    }

    public Query by(Algorithm algorithm) {
        return new Query(places, movement, objective, Method.of(algorithm), traceLimit);
    }

    /** Where to go from and to. An empty list stands for the maze's marks. */
    public record Places(List<Point> starts, List<Point> goals, YAxis yAxis) {}

    /** What counts as done. */
    public record Objective(Problem problem, boolean returnToStart) {
        public static Objective of(Problem problem) {
            return new Objective(problem, false);
        }

        public boolean isTour() {
            return problem != Problem.PATH;
        }
    }

    /**
     * How to search.
     *
     * @param heuristic none for the tightest consistent one
     * @param weight of the heuristic in A*, from 1 up
     */
    public record Method(
            Algorithm algorithm,
            @Nullable Estimate heuristic,
            double weight,
            @Nullable Integer depthLimit,
            Convention convention) {
        public static Method of(Algorithm algorithm) {
            return new Method(algorithm, null, 1, null, Convention.TEXTBOOK);
        }
    }
}
