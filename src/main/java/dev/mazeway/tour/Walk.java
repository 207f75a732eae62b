package dev.mazeway.tour;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.path.Route;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.MemoryScope;
import dev.mazeway.tour.matrix.LegSearch;
import dev.mazeway.tour.order.Itinerary;
import java.time.Duration;
import java.util.Arrays;

/** A path that is put together from legs, and charged to the search as it grows. */
final class Walk {
    /** The list with its room to grow, and the copies that end in a route. */
    private static final int BYTES_PER_CELL = 32;

    private static final long MIN_OVERTIME_NANOS = Duration.ofMillis(100).toNanos();

    private final IntArrayList cells = new IntArrayList();
    private final MemoryScope memory;

    Walk(int start, SearchContext context) {
        this.memory = context.memory();
        cells.add(start);
    }

    /**
     * The cheapest walk from stop to stop, leaving out the stops whose goals it has passed already. An order is of no use
     * until it is walked, so this may go on past the deadline, for half as long as the search has taken.
     */
    static Route through(Itinerary itinerary, TourSpec spec, SearchContext context) {
        SearchContext overtime = context.withOvertime(
                Math.max(MIN_OVERTIME_NANOS, context.statistics().elapsedNanos() / 2));
        return Route.through(overtime.scoped(() -> cellsThrough(itinerary, spec, overtime)), spec.grid());
    }

    private static int[] cellsThrough(Itinerary itinerary, TourSpec spec, SearchContext context) {
        LegSearch legs = new LegSearch(spec.grid(), Long.MAX_VALUE, context);
        Walk walk = new Walk(spec.start(), context);
        int[] goals = spec.goalsAhead();
        int lastVisit = 0;
        for (int place = 0; place < itinerary.size(); place++) {
            int goal = goals[itinerary.goalAt(place)];
            if (walk.firstStepAt(goal, spec) < 0) {
                walk.append(legs.path(walk.end(), itinerary.cellAt(place)));
            }
            lastVisit = Math.max(lastVisit, walk.firstStepAt(goal, spec));
        }
        if (spec.closed()) {
            walk.append(legs.path(walk.end(), spec.start()));
        } else {
            walk.cells.resize(lastVisit + 1);
        }
        return walk.cells();
    }

    private int firstStepAt(int goal, TourSpec spec) {
        return spec.firstStepAt(goal, cells.buffer, cells.size());
    }

    int end() {
        return cells.get(cells.size() - 1);
    }

    /** Adds a leg that begins where the walk ends. */
    void append(int[] leg) {
        memory.reserve((long) BYTES_PER_CELL * leg.length);
        Arrays.stream(leg).skip(1).forEach(cells::add);
    }

    int[] cells() {
        return cells.toArray();
    }
}
