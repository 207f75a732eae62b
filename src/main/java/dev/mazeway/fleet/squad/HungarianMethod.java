package dev.mazeway.fleet.squad;

import static dev.mazeway.fleet.model.Instance.NONE;

import dev.mazeway.fleet.model.Distances;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.Optional;

/**
 * The assignment of agents to goals with the least sum of distances: Kuhn, "The Hungarian Method for the Assignment
 * Problem" (1955), by shortest augmenting paths. It takes O(agents² × goals) at worst.
 *
 * <p>Ties go to the least sum of squares. That sends the agent in front to the farther goal, so that it does not come
 * to rest in the way of those behind it.
 */
final class HungarianMethod {
    private static final long INFINITE = Long.MAX_VALUE;

    private final int[][] distances;
    private final SearchContext context;
    private final long stepWeight;
    private final long squareWeight;
    private final int[] goalOf;
    private final int[] agentOf;
    private final long[] potential;
    private final long[] pathCost;
    private final int[] reachedFrom;

    /** All goals, with those that the current search has not settled in front. */
    private final int[] goals;

    /** Takes a row of distances for each agent. */
    HungarianMethod(int[][] distances, SearchContext context) {
        this.distances = distances;
        this.context = context;
        int goalCount = distances[0].length;
        double longest = Arrays.stream(distances)
                .flatMapToInt(Arrays::stream)
                .filter(distance -> distance < Distances.UNREACHABLE)
                .max()
                .orElse(0);
        // One step must outweigh any sum of squares. Where that would overflow, ties are left as they fall.
        double squares = distances.length * longest * longest + 1;
        boolean fits = squares * longest * distances.length < 1e18;
        stepWeight = fits ? (long) squares : 1;
        squareWeight = fits ? 1 : 0;
        goalOf = context.newIntsOf(distances.length, NONE);
        agentOf = context.newIntsOf(goalCount, NONE);
        reachedFrom = context.newInts(goalCount);
        goals = context.newInts(goalCount);
        context.reserve(goalCount, 2 * Long.BYTES);
        potential = new long[goalCount];
        pathCost = new long[goalCount];
        Arrays.setAll(goals, goal -> goal);
    }

    /** The column of each agent's goal, or none if they cannot all have one that they can reach. */
    Optional<int[]> solve() {
        for (int agent = 0; agent < goalOf.length; agent++) {
            int goal = nearestFreeGoal(agent);
            if (goal == NONE) {
                return Optional.empty();
            }
            while (goal != NONE) {
                int taker = reachedFrom[goal];
                int given = goalOf[taker];
                goalOf[taker] = goal;
                agentOf[goal] = taker;
                goal = given;
            }
        }
        return Optional.of(goalOf);
    }

    /** Dijkstra's algorithm over reduced costs, along paths on which each agent takes the goal of the next. */
    private int nearestFreeGoal(int first) {
        Arrays.fill(pathCost, INFINITE);
        int agent = first;
        long offset = 0;
        for (int unsettled = goals.length; unsettled > 0; unsettled--) {
            context.countWork(1 + unsettled / 8);
            int nearest = relax(agent, offset, unsettled);
            int goal = goals[nearest];
            if (pathCost[goal] == INFINITE) {
                return NONE;
            }
            if (agentOf[goal] == NONE) {
                for (int i = unsettled; i < goals.length; i++) {
                    potential[goals[i]] += pathCost[goals[i]] - pathCost[goal];
                }
                return goal;
            }
            goals[nearest] = goals[unsettled - 1];
            goals[unsettled - 1] = goal;
            agent = agentOf[goal];
            offset = pathCost[goal] - reducedCost(distances[agent][goal], goal);
        }
        return NONE;
    }

    /** Returns the place of the nearest unsettled goal. A free goal wins a tie, since it ends the search. */
    private int relax(int agent, long offset, int unsettled) {
        int[] row = distances[agent];
        int nearest = 0;
        long least = INFINITE;
        for (int i = 0; i < unsettled; i++) {
            int goal = goals[i];
            long cost = row[goal] < Distances.UNREACHABLE ? offset + reducedCost(row[goal], goal) : INFINITE;
            if (cost < pathCost[goal]) {
                pathCost[goal] = cost;
                reachedFrom[goal] = agent;
            }
            if (pathCost[goal] < least || (pathCost[goal] == least && agentOf[goal] == NONE)) {
                least = pathCost[goal];
                nearest = i;
            }
        }
        return nearest;
    }

    private long reducedCost(int distance, int goal) {
        return (stepWeight + squareWeight * distance) * distance - potential[goal];
    }
}
