package dev.mazeway.search;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A host that notes what a run tells it. */
public final class Meter implements Host {
    private final List<Long> holdings = new ArrayList<>();
    private final List<Long> work = new ArrayList<>();
    private long waitedNanos;

    /** A run without limits that reports here. */
    public Run run() {
        return new Run(
                new Budget(Long.MAX_VALUE, Budget.unlimited().deadline(), Long.MAX_VALUE, this), 0, new Workspace());
    }

    /** The bytes that a run without limits is charged for now. */
    public static long bytesHeldBy(Run run) {
        return Long.MAX_VALUE - run.bytesLeft();
    }

    @Override
    public void holding(long bytes) {
        holdings.add(bytes);
    }

    @Override
    public void worked(long steps) {
        work.add(steps);
    }

    @Override
    public long waitedNanos() {
        return waitedNanos;
    }

    void addWait(Duration wait) {
        waitedNanos += wait.toNanos();
    }

    public List<Long> holdings() {
        return holdings;
    }

    public List<Long> work() {
        return work;
    }
}
