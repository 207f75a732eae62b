package dev.mazeway.fleet.model;

import dev.mazeway.search.SearchContext;
import java.util.SplittableRandom;

/**
 * Counts the work of one request, and holds its only random generator. Methods stop at a count and never at a time, so
 * the same request gets the same plan.
 */
public final class Work {
    /** An expansion, with its priority queue, takes about as long as this many simple steps. */
    private static final int STEPS_PER_EXPANSION = 8;

    private final SearchContext context;
    private final SplittableRandom random = new SplittableRandom(1);
    private long steps;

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

    public void shuffle(int[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
    }
}
