package dev.mazeway.search;

import java.util.Arrays;

/** The successors of one state. A search reuses one buffer for all of its expansions. */
public final class Successors {
    private long[] states = new long[8];
    private double[] stepCosts = new double[8];
    private int count;

    /** The initial states, as if they were the successors of a root above them. */
    static Successors initial(SearchProblem problem) {
        Successors initial = new Successors();
        for (long state : problem.initialStates()) {
            initial.add(state, 0);
        }
        return initial;
    }

    /** Replaces the contents with the successors of {@code state}. */
    public void load(SearchProblem problem, long state) {
        count = 0;
        problem.successors(state, this);
    }

    public void add(long state, double stepCost) {
        if (count == states.length) {
            states = Arrays.copyOf(states, 2 * count);
            stepCosts = Arrays.copyOf(stepCosts, 2 * count);
        }
        states[count] = state;
        stepCosts[count++] = stepCost;
    }

    public int count() {
        return count;
    }

    public long state(int index) {
        return states[index];
    }

    public double stepCost(int index) {
        return stepCosts[index];
    }
}
