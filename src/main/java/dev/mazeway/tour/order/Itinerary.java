package dev.mazeway.tour.order;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Stops;
import java.util.Arrays;

/** Some or all of a tour's goals in an order, each with the stop at which it is visited. */
public final class Itinerary {
    private final DistanceMatrix legs;
    private final IntArrayList goals;
    private final IntArrayList stops;

    Itinerary(DistanceMatrix legs) {
        this.legs = legs;
        this.goals = new IntArrayList(legs.stops().goalCount());
        this.stops = new IntArrayList(legs.stops().goalCount());
    }

    Itinerary without(IntArrayList takenOut) {
        boolean[] isOut = new boolean[legs.stops().goalCount()];
        takenOut.stream().forEach(goal -> isOut[goal] = true);
        Itinerary rest = new Itinerary(legs);
        for (int place = 0; place < size(); place++) {
            if (!isOut[goalAt(place)]) {
                rest.add(goalAt(place), stopAt(place));
            }
        }
        return rest;
    }

    DistanceMatrix legs() {
        return legs;
    }

    public int size() {
        return goals.size();
    }

    public int goalAt(int place) {
        return goals.get(place);
    }

    int stopAt(int place) {
        return stops.get(place);
    }

    public int nodeAt(int place) {
        return legs.stops().nodes()[stopAt(place)];
    }

    /** The node at which the tour ends, if it has to end at certain nodes. */
    public int end() {
        return legs.bestEnd(stopBefore(size()));
    }

    int stopBefore(int place) {
        return place == 0 ? Stops.START : stopAt(place - 1);
    }

    /** The leg from a stop to the visit at a place; after the last visit, the leg to the end. */
    double legTo(int place, int from) {
        return place == size() ? legs.toEnd(from) : legs.cost(from, stopAt(place));
    }

    public double cost() {
        double cost = 0;
        for (int place = 0; place <= size(); place++) {
            cost += legTo(place, stopBefore(place));
        }
        return cost;
    }

    void add(int goal, int stop) {
        insert(size(), goal, stop);
    }

    void insert(int place, int goal, int stop) {
        goals.insert(place, goal);
        stops.insert(place, stop);
    }

    /** The same order with the best stop for each goal: a shortest path through layers of stops. */
    Itinerary withBestStops(SearchContext context) {
        int[][] choices =
                goals.stream().mapToObj(goal -> legs.stops().ofGoal()[goal]).toArray(int[][]::new);
        double[][] toGo = new double[size()][];
        for (int place = size() - 1; place >= 0; place--) {
            int next = place + 1;
            context.countWork(choices[place].length);
            toGo[place] = Arrays.stream(choices[place])
                    .mapToDouble(stop -> {
                        if (next == size()) {
                            return legs.toEnd(stop);
                        }
                        int best = bestChoice(stop, choices[next], toGo[next]);
                        return legs.cost(stop, choices[next][best]) + toGo[next][best];
                    })
                    .toArray();
        }
        Itinerary best = new Itinerary(legs);
        for (int place = 0; place < size(); place++) {
            best.add(goalAt(place), choices[place][bestChoice(best.stopBefore(place), choices[place], toGo[place])]);
        }
        return best;
    }

    private int bestChoice(int from, int[] choices, double[] toGo) {
        int best = 0;
        for (int choice = 1; choice < choices.length; choice++) {
            if (legs.cost(from, choices[choice]) + toGo[choice] < legs.cost(from, choices[best]) + toGo[best]) {
                best = choice;
            }
        }
        return best;
    }
}
