package dev.mazeway.fleet.model;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import java.util.SplittableRandom;

/**
 * Counts the work on one part of a fleet, and holds its only random generator. Methods stop at a count and never at a time, so
 * the same request gets the same plan.
 */
public final class Work {
    /** An expansion, with its priority queue, takes about as long as this many simple steps. */
    private static final int STEPS_PER_EXPANSION = 8;

    private final SearchContext context;
    private final SplittableRandom random = new SplittableRandom(1);
    private long steps;
    private boolean lackedMemory;

    public Work(SearchContext context) {
        this.context = context;
    }

    public SearchContext context() {
        return context;
    }

    public SplittableRandom random() {
        return random;
    }

    public void countExpansion(long state) {
        context.countExpansion(state);
        steps += STEPS_PER_EXPANSION;
    }

    /** Counts simple steps, such as looking at one edge or one tick of a path. */
    public void countSteps(long count) {
        long before = spent();
        steps += count;
        context.countWork(spent() - before);
    }

    /** All work so far, in expansions. */
    public long spent() {
        return steps / STEPS_PER_EXPANSION;
    }

    /** Runs a method and frees its memory. If it needs too much, other methods may still manage. */
    public void attempt(Runnable method) {
        try {
            context.runScoped(method);
        } catch (OverBudget e) {
            if (e.kind() != Budget.Kind.MEMORY) {
                throw e;
            }
            lackedMemory = true;
        }
    }

    public boolean lackedMemory() {
        return lackedMemory;
    }

    public void shuffle(int[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
    }
}
