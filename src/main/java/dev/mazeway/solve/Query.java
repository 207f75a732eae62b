package dev.mazeway.solve;

import dev.mazeway.graph.Path;
import dev.mazeway.graph.Reach;
import dev.mazeway.grid.Movement;
import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;
import dev.mazeway.search.frontier.TieBreak;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question about a path or a tour, in a maze or a graph. */
public record Query(Locations locations, Agent agent, Objective objective, Strategy strategy, Output output) {
    /** A least-cost path with four moves. */
    public static Query between(Point start, Point goal) {
        return of(Problem.PATH, List.of(start), List.of(goal));
    }

    /** A problem with four moves and every default. An empty list stands for the maze's marks. */
    public static Query of(Problem problem, List<? extends Location> starts, List<? extends Location> goals) {
        Locations locations = new Locations(starts, goals, List.of(), YAxis.DOWN);
        return new Query(locations, Agent.PLAIN, Objective.of(problem), Strategy.of(Algorithm.AUTO), Output.PLAIN);
    }

    public Query moving(Movement movement) {
        return new Query(locations, new Agent(movement, agent.size(), agent.turning()), objective, strategy, output);
    }

    public Query seeking(Objective other) {
        return new Query(locations, agent, other, strategy, output);
    }

    public Query by(Algorithm algorithm) {
        return new Query(locations, agent, objective, Strategy.of(algorithm), output);
    }

    /**
     * Where to go from and to. An empty list of starts or goals stands for the maze's marks.
     *
     * @param blocked the points that are walls this time
     * @param noExit the points that may be entered but not left
     */
    public record Locations(
            List<? extends Location> starts,
            List<? extends Location> goals,
            List<? extends Location> blocked,
            List<? extends Location> noExit,
            YAxis yAxis) {
        public Locations(
                List<? extends Location> starts,
                List<? extends Location> goals,
                List<? extends Location> blocked,
                YAxis yAxis) {
            this(starts, goals, blocked, List.of(), yAxis);
        }
    }

    /**
     * What a tour must keep to.
     *
     * @param stageSizes how many of the goals, in their order, belong to each stage; empty for one stage
     * @param end where it ends after its last goal
     */
    public record Schedule(
            List<Integer> stageSizes, @Nullable Location end) {
        public static final Schedule FREE = new Schedule(List.of(), null);
    }

    /** Who moves: by which steps, over a square of which side, and at what cost for turning. */
    public record Agent(Movement movement, int size, Turning turning) {
        public static final Agent PLAIN = of(Movement.FOUR_WAY);

        public static Agent of(Movement movement) {
            return new Agent(movement, 1, Turning.FREE);
        }

        public boolean paysForTurns() {
            return !turning.isFree();
        }
    }

    /**
     * What counts as done.
     *
     * @param partial whether the way toward a goal will do when none is reached, or on a tour the goals that can be reached
     * @param maxCost the most that a path may cost
     */
    public record Objective(
            Problem problem, Reach reach, boolean returnToStart, boolean partial, Schedule schedule, double maxCost) {
        public Objective(Problem problem, int goalRadius, boolean returnToStart, boolean partial) {
            this(problem, Reach.within(goalRadius), returnToStart, partial, Schedule.FREE, Double.POSITIVE_INFINITY);
        }

        public static Objective of(Problem problem) {
            return new Objective(problem, 0, false, false);
        }

        /** A goal that need not be entered may be a wall, such as a chest. */
        public boolean goalMayBeWall() {
            return !reach.isExact() || partial;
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
     * @param effort multiplies the work of local search for a tour
     */
    public record Strategy(
            Algorithm algorithm,
            @Nullable HeuristicType heuristic,
            double weight,
            @Nullable Integer depthLimit,
            Convention convention,
            RepeatedStates repeatedStates,
            double effort,
            Ties ties) {
        public static Strategy of(Algorithm algorithm) {
            return new Strategy(
                    algorithm, null, 1, null, Convention.TEXTBOOK, RepeatedStates.SKIP_REACHED, 1, Ties.USUAL);
        }

        /** The heuristic that was named, if the algorithm or its ties use one. */
        public @Nullable HeuristicType namedHeuristic() {
            return algorithm.usesHeuristic() || ties.useHeuristic() ? heuristic : null;
        }

        public boolean isTreeSearch() {
            return repeatedStates != RepeatedStates.SKIP_REACHED;
        }

        public double weightInUse() {
            return algorithm.usesHeuristic() ? weight : 1;
        }

        public boolean findsLeastCost(boolean stepsCostTheSame, boolean isHeuristicFit) {
            return switch (algorithm.guarantee()) {
                case SOME_PATH -> false;
                case FEWEST_STEPS -> stepsCostTheSame;
                case LEAST_COST -> !algorithm.usesHeuristic() || (isHeuristicFit && weight == 1);
            };
        }
    }

    /**
     * The order among equals.
     *
     * @param tieBreak none for the algorithm's usual rule
     * @param directions the order of a maze's successors; empty for the usual one
     * @param nodeOrder the order of a graph's successors, if the caller chose one
     */
    public record Ties(
            @Nullable TieBreak tieBreak,
            List<Direction> directions,
            @Nullable NodeOrder nodeOrder) {
        public static final Ties USUAL = new Ties(null, List.of(), null);

        public boolean ordersSuccessors() {
            return !directions.isEmpty() || nodeOrder != null;
        }

        /** Links and a graph's edges follow the listed directions, in their usual order. */
        public int placeOf(int action) {
            int place = action < Direction.COUNT ? directions.indexOf(Direction.of(action)) : -1;
            return place < 0 ? Direction.COUNT : place;
        }

        public boolean useHeuristic() {
            return tieBreak == TieBreak.LOWEST_H || nodeOrder == NodeOrder.LOWEST_H;
        }
    }

    /**
     * What to report beside the path: so many of the first expansions, the first steps in detail, and waypoints.
     *
     * @param first the limits on a beginning of the path that is to be measured
     */
    public record Output(
            int traceLimit, boolean steps, @Nullable Simplify simplify, Path.@Nullable Length first) {
        public static final Output PLAIN = new Output(0, false, null, null);
    }
}
