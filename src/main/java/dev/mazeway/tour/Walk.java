package dev.mazeway.tour;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.path.Sweep;
import dev.mazeway.search.Run;
import java.util.Arrays;
import java.util.List;

/** A path that is put together from legs, and charged to the run as it grows. */
final class Walk {
    /** The list with its room to grow, and the copies that end in a route. */
    private static final int BYTES_PER_CELL = 32;

    private final IntArrayList cells = new IntArrayList();
    private final Run run;

    Walk(int start, Run run) {
        this.run = run;
        cells.add(start);
    }

    /** The cheapest walk from stop to stop. An open tour ends as soon as it has passed every goal, which may be early. */
    static int[] through(int[] stops, Errand errand, Sweep sweep, Run run) {
        Walk walk = new Walk(errand.start(), run);
        for (int stop : stops) {
            walk.append(sweep.walk(walk.end(), stop));
        }
        if (errand.closed()) {
            walk.append(sweep.walk(walk.end(), errand.start()));
            return walk.cells();
        }
        List<Errand.Visit> visits = errand.visits(walk.cells());
        return Arrays.copyOf(walk.cells(), visits.get(visits.size() - 1).step() + 1);
    }

    int end() {
        return cells.get(cells.size() - 1);
    }

    /** Adds a leg that begins where the walk ends. */
    void append(long[] leg) {
        run.reserve((long) BYTES_PER_CELL * leg.length);
        Arrays.stream(leg).skip(1).forEach(cell -> cells.add((int) cell));
    }

    int[] cells() {
        return cells.toArray();
    }
}
