package dev.mazeway.search;

import java.util.Arrays;

/** The steps out of one state. A search reuses one list for all of its expansions. */
public final class Successors implements StepConsumer {
    private long[] states = new long[8];
    private int[] actions = new int[8];
    private double[] stepCosts = new double[8];
    private int count;

    /** Replaces the contents with the successors of {@code state}. */
    public void load(SearchProblem problem, long state) {
        clear();
        problem.successors(state, this);
    }

    public void clear() {
        count = 0;
    }

    @Override
    public void add(long state, int action, double stepCost) {
        if (count == states.length) {
            grow();
        }
        states[count] = state;
        actions[count] = action;
        stepCosts[count++] = stepCost;
    }

    private void grow() {
        states = Arrays.copyOf(states, 2 * count);
        actions = Arrays.copyOf(actions, 2 * count);
        stepCosts = Arrays.copyOf(stepCosts, 2 * count);
    }

    public int count() {
        return count;
    }

    public long state(int index) {
        return states[index];
    }

    public int action(int index) {
        return actions[index];
    }

    public double stepCost(int index) {
        return stepCosts[index];
    }

    /** The index of the step with this action, which must be in the list. */
    public int indexOfAction(int action) {
        int index = 0;
        while (actions[index] != action) {
            index++;
        }
        return index;
    }

    /** The index of the step to a state. If several lead there, it is the first or the last of those nearest in cost. */
    public int indexOf(long state, double stepCost, boolean lastOfEquals) {
        int best = -1;
        double leastError = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double error = Math.abs(stepCosts[i] - stepCost);
            if (states[i] == state && (error < leastError || (error == leastError && lastOfEquals))) {
                best = i;
                leastError = error;
            }
        }
        return best;
    }
}
