package dev.mazeway.tour;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.search.Run;
import java.util.Random;

/**
 * Ruin and recreate: takes a few goals out of a tour, puts each back at the place and the stop that add least, and keeps
 * the result unless it is worse. So a pick can move to another aisle and to another part of the tour in one go.
 */
final class Reinsertion {
    private static final int MOST_TAKEN_OUT = 12;

    private final Stops stops;
    private final Legs legs;
    private IntArrayList goals;
    private IntArrayList visitedAt;

    Reinsertion(Stops stops, Legs legs, int[] goals, int[] visitedAt) {
        this.stops = stops;
        this.legs = legs;
        this.goals = IntArrayList.from(goals);
        this.visitedAt = IntArrayList.from(visitedAt);
    }

    int[] goals() {
        return goals.toArray();
    }

    int[] visitedAt() {
        return visitedAt.toArray();
    }

    void improve(int rounds, Random random, Run run) {
        for (int round = 0; round < rounds; round++) {
            run.work(stops.count());
            IntArrayList goalsBefore = goals.clone();
            IntArrayList stopsBefore = visitedAt.clone();
            double costBefore = cost();
            if (!putBack(takeOut(random), random) || cost() > costBefore) {
                goals = goalsBefore;
                visitedAt = stopsBefore;
            }
        }
    }

    /** Removes a stretch of the tour, and returns its goals. */
    private IntArrayList takeOut(Random random) {
        int length = 1 + random.nextInt(Math.min(MOST_TAKEN_OUT, goals.size()));
        int first = random.nextInt(goals.size() - length + 1);
        IntArrayList taken = new IntArrayList();
        taken.add(goals.buffer, first, length);
        goals.removeRange(first, first + length);
        visitedAt.removeRange(first, first + length);
        return taken;
    }

    /** Inserts the goals in a random order. False if one-way tiles leave one of them no place. */
    private boolean putBack(IntArrayList taken, Random random) {
        while (!taken.isEmpty()) {
            if (!insert(taken.removeAt(random.nextInt(taken.size())))) {
                return false;
            }
        }
        return true;
    }

    private boolean insert(int goal) {
        double least = Double.POSITIVE_INFINITY;
        int bestPlace = -1;
        int bestStop = -1;
        for (int place = 0; place <= goals.size(); place++) {
            int before = stopBefore(place);
            double saved = onward(before, place);
            for (int stop : stops.ofGoal()[goal]) {
                double added = legs.cost(before, stop) + onward(stop, place) - saved;
                if (added < least) {
                    least = added;
                    bestPlace = place;
                    bestStop = stop;
                }
            }
        }
        if (bestPlace >= 0) {
            goals.insert(bestPlace, goal);
            visitedAt.insert(bestPlace, bestStop);
        }
        return bestPlace >= 0;
    }

    private double cost() {
        double cost = 0;
        for (int place = 0; place <= goals.size(); place++) {
            cost += onward(stopBefore(place), place);
        }
        return cost;
    }

    private int stopBefore(int place) {
        return place == 0 ? Stops.START : visitedAt.get(place - 1);
    }

    /** The leg from a stop to the visit at a place; after the last visit, the leg home. */
    private double onward(int stop, int place) {
        return place == visitedAt.size() ? legs.home(stop) : legs.cost(stop, visitedAt.get(place));
    }
}
