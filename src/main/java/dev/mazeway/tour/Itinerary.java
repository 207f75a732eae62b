package dev.mazeway.tour;

import dev.mazeway.search.Run;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** An order of the goals, with the stop at which each is visited. It is improved in place. */
final class Itinerary {
    private final Stops stops;
    private final Legs legs;
    private int[] goals;
    private int[] visitedAt;

    private Itinerary(Stops stops, Legs legs) {
        this.stops = stops;
        this.legs = legs;
        this.goals = new int[stops.goalCount()];
        this.visitedAt = new int[stops.goalCount()];
    }

    /**
     * Goes to the nearest of the stops from which most others can still be reached. With one stop to a goal, that gets
     * through one-way tiles whenever any order does.
     */
    static Optional<Itinerary> nearestFirst(Stops stops, Legs legs) {
        long[] outlook = IntStream.range(0, stops.count())
                .mapToLong(from -> IntStream.range(0, stops.count())
                        .filter(to -> Double.isFinite(legs.cost(from, to)))
                        .count())
                .toArray();
        Itinerary plan = new Itinerary(stops, legs);
        BitSet visited = new BitSet();
        for (int i = 0, at = Stops.START; i < stops.goalCount(); at = plan.visitedAt[i++]) {
            int best = -1;
            for (int goal = visited.nextClearBit(0); goal < stops.goalCount(); goal = visited.nextClearBit(goal + 1)) {
                for (int stop : stops.ofGoal()[goal]) {
                    boolean isBetter = best < 0
                            || (outlook[stop] == outlook[best]
                                    ? legs.cost(at, stop) < legs.cost(at, best)
                                    : outlook[stop] > outlook[best]);
                    if (isBetter && Double.isFinite(legs.cost(at, stop))) {
                        best = stop;
                        plan.goals[i] = goal;
                    }
                }
            }
            if (best < 0) {
                return Optional.empty();
            }
            plan.visitedAt[i] = best;
            visited.set(plan.goals[i]);
        }
        return Optional.of(plan);
    }

    int[] stops() {
        return visitedAt;
    }

    double cost() {
        double cost = 0;
        int at = Stops.START;
        for (int stop : visitedAt) {
            cost += legs.cost(at, stop);
            at = stop;
        }
        return cost + legs.home(at);
    }

    /** Looks for a better order of the same stops. */
    void reorder(int kicks, double enough, Run run) {
        // The nodes are the start, the visits, and the end of the tour.
        int end = goals.length + 1;
        IntUnaryOperator stopOf = node -> node == 0 ? Stops.START : visitedAt[node - 1];
        // A leg dearer than the whole tour is as good as impossible, and a finite price keeps the sums meaningful.
        double prohibitive = 2 * cost();
        double[][] costs = new double[end + 1][end + 1];
        for (int from = 0; from < end; from++) {
            int stop = stopOf.applyAsInt(from);
            Arrays.setAll(
                    costs[from],
                    to -> Math.min(prohibitive, to == end ? legs.home(stop) : legs.cost(stop, stopOf.applyAsInt(to))));
            costs[end][from] = costs[from][end];
        }
        int[] order = Arrays.copyOfRange(LocalSearch.improve(costs, kicks, enough, run), 1, end);
        goals = Arrays.stream(order).map(node -> goals[node - 1]).toArray();
        visitedAt = Arrays.stream(order).map(stopOf).toArray();
    }

    /** Looks for better stops and a better order at once, which neither of the other two steps can find. */
    void reinsert(int rounds, Random random, Run run) {
        Reinsertion search = new Reinsertion(stops, legs, goals, visitedAt);
        search.improve(rounds, random, run);
        goals = search.goals();
        visitedAt = search.visitedAt();
    }

    /** Takes the best stop for each goal in the present order: a shortest path through layers of stops. */
    void chooseStops() {
        double[][] toGo = new double[goals.length][];
        for (int i = goals.length - 1; i >= 0; i--) {
            int next = i + 1;
            toGo[i] = Arrays.stream(stops.ofGoal()[goals[i]])
                    .mapToDouble(stop -> next == goals.length
                            ? legs.home(stop)
                            : via(stop, next, bestChoice(stop, next, toGo), toGo))
                    .toArray();
        }
        for (int i = 0, at = Stops.START; i < goals.length; at = visitedAt[i++]) {
            visitedAt[i] = stops.ofGoal()[goals[i]][bestChoice(at, i, toGo)];
        }
    }

    private int bestChoice(int from, int layer, double[][] toGo) {
        int best = 0;
        for (int choice = 1; choice < toGo[layer].length; choice++) {
            best = via(from, layer, choice, toGo) < via(from, layer, best, toGo) ? choice : best;
        }
        return best;
    }

    private double via(int from, int layer, int choice, double[][] toGo) {
        return legs.cost(from, stops.ofGoal()[goals[layer]][choice]) + toGo[layer][choice];
    }
}
