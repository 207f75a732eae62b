package dev.mazeway.tour.order;

import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Stops;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The least-cost order of stops, by dynamic programming over sets of goals (Held and Karp 1962). For g goals and s stops
 * it takes 2^g × s² steps and 2^g × s numbers.
 */
public final class HeldKarp {
    private final DistanceMatrix legs;
    private final int stopCount;
    private final int allGoals;
    private final int[] goalsAt;

    /** By the goals visited and the stop: the least that is left to pay. */
    private final double[] toGo;

    private HeldKarp(DistanceMatrix legs, SearchContext context) {
        Stops stops = legs.stops();
        this.legs = legs;
        this.stopCount = stops.count();
        this.allGoals = (1 << stops.goalCount()) - 1;
        this.goalsAt = new int[stopCount];
        for (int goal = 0; goal < stops.goalCount(); goal++) {
            for (int stop : stops.ofGoal()[goal]) {
                goalsAt[stop] |= 1 << goal;
            }
        }
        this.toGo = context.newDoubles(stopCount * (allGoals + 1));
        fill(context);
    }

    /** None if one-way edges leave no order that works. */
    public static Optional<Itinerary> order(DistanceMatrix legs, SearchContext context) {
        return context.scoped(() -> new HeldKarp(legs, context).readOrder());
    }

    /** What is left to pay from a stop that is taken as the start, and the nodes of the stops to go to. */
    public record Rest(double cost, int[] nodes) {}

    /** The same for each of the first so many stops. The goals that one of them reaches are visited by standing there. */
    public static List<Rest> fromEach(int starts, DistanceMatrix legs, SearchContext context) {
        return context.scoped(() -> {
            HeldKarp table = new HeldKarp(legs, context);
            return IntStream.range(0, starts).mapToObj(table::restFrom).toList();
        });
    }

    private Rest restFrom(int start) {
        double cost = afterStopping(start, 0);
        if (Double.isInfinite(cost)) {
            return new Rest(cost, new int[0]);
        }
        Itinerary order = orderFrom(start);
        return new Rest(
                cost, IntStream.range(0, order.size()).map(order::nodeAt).toArray());
    }

    private void fill(SearchContext context) {
        for (int stop = 0; stop < stopCount; stop++) {
            toGo[allGoals * stopCount + stop] = legs.toEnd(stop);
        }
        int[] ahead = new int[stopCount];
        double[] onward = new double[stopCount];
        for (int visited = allGoals - 1; visited >= 0; visited--) {
            int choices = 0;
            for (int stop = 0; stop < stopCount; stop++) {
                if (isAhead(stop, visited)) {
                    ahead[choices] = stop;
                    onward[choices++] = afterStopping(stop, visited);
                }
            }
            for (int stop = 0; stop < stopCount; stop++) {
                if (!isAhead(stop, visited)) {
                    double least = Double.POSITIVE_INFINITY;
                    for (int i = 0; i < choices; i++) {
                        least = Math.min(least, legs.cost(stop, ahead[i]) + onward[i]);
                    }
                    toGo[visited * stopCount + stop] = least;
                }
            }
            context.countWork(stopCount);
        }
    }

    private Optional<Itinerary> readOrder() {
        return Double.isInfinite(toGo[Stops.START]) ? Optional.empty() : Optional.of(orderFrom(Stops.START));
    }

    private Itinerary orderFrom(int start) {
        Itinerary order = new Itinerary(legs);
        for (int at = start, visited = goalsAt[start]; visited != allGoals; visited |= goalsAt[at]) {
            int next = 0;
            while (!isAhead(next, visited)
                    || legs.cost(at, next) + afterStopping(next, visited) > toGo[visited * stopCount + at]) {
                next++;
            }
            for (int reached = goalsAt[next] & ~visited; reached != 0; reached &= reached - 1) {
                order.add(Integer.numberOfTrailingZeros(reached), next);
            }
            at = next;
        }
        return order;
    }

    private boolean isAhead(int stop, int visited) {
        return (goalsAt[stop] & ~visited) != 0;
    }

    private double afterStopping(int stop, int visited) {
        return toGo[(visited | goalsAt[stop]) * stopCount + stop];
    }
}
