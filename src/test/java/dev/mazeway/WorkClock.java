package dev.mazeway;

import dev.mazeway.search.budget.ResourceListener;

/** Lets time pass by the work done, so that a search runs out of it at the same point on every machine. */
public final class WorkClock implements ResourceListener {
    private long done;

    @Override
    public void worked(long more) {
        done += more;
    }

    @Override
    public long nanoTime() {
        return done;
    }
}
