package dev.mazeway.tour.order;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.NearestNeighbours;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ruin and recreate (Schrimpf et al. 2000): takes some goals out of a tour, and puts each back at the place and the stop
 * that add least. So all the picks of an aisle can move to another aisle in one go. As in simulated annealing, a worse
 * tour is kept with a chance that falls over time.
 */
final class Reinsertion {
    private static final int MAX_TAKEN_OUT = 30;

    /** How many places can be priced in the time of one expansion. */
    private static final int PLACES_PER_STEP = 16;

    /** The first temperature, in typical legs. */
    private static final double INITIAL_TEMPERATURE = 3;

    /** A leg counts as typical up to so many times the median. */
    private static final int OUTLIER = 100;

    private final DistanceMatrix legs;
    private final int[][] stopsOfGoal;
    private final int[][] nearGoals;
    private final Random random;
    private final SearchContext context;
    private long placesPriced;

    Reinsertion(DistanceMatrix legs, Random random, SearchContext context) {
        this.legs = legs;
        this.stopsOfGoal = legs.stops().ofGoal();
        this.random = random;
        this.context = context;
        this.nearGoals = new int[stopsOfGoal.length][];
        Arrays.setAll(nearGoals, goal -> {
            context.countWork(legs.stops().count());
            double[] gaps = Arrays.stream(stopsOfGoal)
                    .mapToDouble(other -> gap(stopsOfGoal[goal], other))
                    .toArray();
            return NearestNeighbours.of(goal, gaps.length, MAX_TAKEN_OUT, other -> gaps[other]);
        });
    }

    private double gap(int[] stops, int[] others) {
        double least = Double.POSITIVE_INFINITY;
        for (int stop : stops) {
            for (int other : others) {
                least = Math.min(least, Math.min(legs.cost(stop, other), legs.cost(other, stop)));
            }
        }
        return least;
    }

    /** Goes on until it has priced so many places, and reports each tour that is the best so far. */
    void improve(Itinerary first, long places, Consumer<Itinerary> onBetter) {
        double initialTemperature = INITIAL_TEMPERATURE * typicalLeg(first);
        Itinerary current = first;
        double cost = first.cost();
        double bestCost = cost;
        for (placesPriced = 0; placesPriced < places; ) {
            double temperature = initialTemperature * (1 - (double) placesPriced / places);
            double acceptable = cost - temperature * StrictMath.log(1 - random.nextDouble());
            Itinerary next = recreate(current, ruin(current));
            double nextCost = next == null ? Double.POSITIVE_INFINITY : next.cost();
            if (next != null && nextCost <= acceptable) {
                current = next;
                cost = nextCost;
                if (cost < bestCost) {
                    bestCost = cost;
                    onBetter.accept(current);
                }
            }
        }
    }

    private static double typicalLeg(Itinerary tour) {
        double[] costs = IntStream.rangeClosed(0, tour.size())
                .mapToDouble(place -> tour.legTo(place, tour.stopBefore(place)))
                .filter(cost -> cost > 0)
                .sorted()
                .toArray();
        return Arrays.stream(costs)
                .filter(cost -> cost <= OUTLIER * costs[costs.length / 2])
                .average()
                .orElse(0);
    }

    /** The goals to take out: a segment of the tour, or a goal and those nearest to it. */
    private IntArrayList ruin(Itinerary tour) {
        int count = 1 + random.nextInt(Math.min(MAX_TAKEN_OUT, tour.size()));
        IntArrayList goals = new IntArrayList(count);
        if (random.nextBoolean()) {
            int first = random.nextInt(tour.size() - count + 1);
            IntStream.range(first, first + count).forEach(place -> goals.add(tour.goalAt(place)));
        } else {
            int centre = random.nextInt(tour.size());
            goals.add(centre);
            goals.add(nearGoals[centre], 0, count - 1);
        }
        return goals;
    }

    /** Puts the goals back in a random order. None if one-way edges leave one of them no place. */
    private @Nullable Itinerary recreate(Itinerary tour, IntArrayList takenOut) {
        Itinerary next = tour.without(takenOut);
        // The cheapest stop leads back into the same aisle, so the first goal often gets a stop by chance.
        for (boolean byChance = random.nextBoolean(); !takenOut.isEmpty(); byChance = false) {
            int goal = takenOut.removeAt(random.nextInt(takenOut.size()));
            int[] stops = stopsOfGoal[goal];
            if (!insert(goal, byChance ? new int[] {stops[random.nextInt(stops.length)]} : stops, next)) {
                return null;
            }
        }
        return next;
    }

    private boolean insert(int goal, int[] stops, Itinerary tour) {
        long places = (tour.size() + 1L) * stops.length;
        placesPriced += places;
        context.countWork(1 + places / PLACES_PER_STEP);
        double least = Double.POSITIVE_INFINITY;
        int bestPlace = -1;
        int bestStop = -1;
        for (int place = 0; place <= tour.size(); place++) {
            int before = tour.stopBefore(place);
            double saved = tour.legTo(place, before);
            for (int stop : stops) {
                double added = legs.cost(before, stop) + tour.legTo(place, stop) - saved;
                if (added < least) {
                    least = added;
                    bestPlace = place;
                    bestStop = stop;
                }
            }
        }
        if (bestPlace >= 0) {
            tour.insert(bestPlace, goal, bestStop);
        }
        return bestPlace >= 0;
    }
}
