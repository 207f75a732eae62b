package dev.mazeway.tour;

import com.carrotsearch.hppc.LongArrayList;
import dev.mazeway.search.Run;

/** A path that is put together from legs, and charged to the run as it grows. */
final class Walk {
    /** The list with its room to grow, and the copies that end in a route. */
    private static final int BYTES_PER_CELL = 32;

    private final LongArrayList cells = new LongArrayList();
    private final Run run;

    Walk(int start, Run run) {
        this.run = run;
        cells.add(start);
    }

    int end() {
        return (int) cells.get(cells.size() - 1);
    }

    /** Adds a leg that begins where the walk ends. */
    void append(long[] leg) {
        run.reserve((long) BYTES_PER_CELL * leg.length);
        cells.add(leg, 1, leg.length - 1);
    }

    long[] cells() {
        return cells.toArray();
    }
}
