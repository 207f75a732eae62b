package dev.mazeway.tour;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;

/**
 * The cells between which a tour is planned: the start, which is stop 0, and the entrances of each goal that lies ahead.
 *
 * @param ofGoal for each goal ahead, the stops that reach it
 * @param complete whether every entrance is a stop
 */
record Stops(int[] cells, int[][] ofGoal, boolean complete) {
    static final int START = 0;

    /** More would make the table of legs too large. */
    static final int MOST = 1500;

    /** Takes at most {@code mostPerGoal} entrances of a goal, spread along its rim. */
    static Stops of(Errand errand, Reach reach, int mostPerGoal) {
        IntArrayList cells = IntArrayList.from(errand.start());
        IntIntHashMap stopAt = new IntIntHashMap();
        int[] goals = errand.goalsAhead();
        int[][] ofGoal = new int[goals.length][];
        boolean complete = true;
        for (int goal = 0; goal < goals.length; goal++) {
            int[] entrances = reach.entrances(goals[goal]);
            int taken = Math.min(mostPerGoal, entrances.length);
            complete &= taken == entrances.length;
            ofGoal[goal] = new int[taken];
            for (int i = 0; i < taken; i++) {
                int cell = entrances[(int) ((2L * i + 1) * entrances.length / (2L * taken))];
                if (stopAt.putIfAbsent(cell, cells.size())) {
                    cells.add(cell);
                }
                ofGoal[goal][i] = stopAt.get(cell);
            }
        }
        return new Stops(cells.toArray(), ofGoal, complete);
    }

    int count() {
        return cells.length;
    }

    int goalCount() {
        return ofGoal.length;
    }

    /** Whether some goal can be visited at more than one stop. */
    boolean offerChoices() {
        return Arrays.stream(ofGoal).anyMatch(choices -> choices.length > 1);
    }

    int[] cellsOf(int[] stops) {
        return Arrays.stream(stops).map(stop -> cells[stop]).toArray();
    }
}
