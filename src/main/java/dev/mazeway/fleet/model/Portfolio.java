package dev.mazeway.fleet.model;

import dev.mazeway.fleet.rules.Route;
import java.util.List;

/**
 * Shares out the work on one part of a fleet among several methods. Any call may throw {@link OverBudget}, and what was found until then remains.
 */
public interface Portfolio {
    /** Does what comes before any plan, and returns the agents that have none even alone. The other methods need there to be no such agent. */
    int[] prepare();

    /** Looks for a first plan, or for proof that there is none. Each round may do twice the work of the one before. */
    void seekPlan(int round);

    /** Improves the plan and its lower bound, with work in proportion to the effort. */
    void improve(double effort);

    boolean hasPlan();

    boolean isUnsolvable();

    default boolean lacksAnswer() {
        return !hasPlan() && !isUnsolvable();
    }

    /** The best plan so far. */
    List<Route> routes();

    long lowerBound();

    /** Whether a method that might have done better ran out of memory. */
    boolean lackedMemory();
}
