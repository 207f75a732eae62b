package dev.mazeway.tour;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.Goals;
import dev.mazeway.graph.Path;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.LegSearch;
import dev.mazeway.tour.order.Itinerary;
import java.util.Arrays;
import java.util.function.Function;

/** A path that is put together from legs, and counts against the search's memory as it grows. */
final class PathBuilder {
    /** A node and an action in lists with room to grow, and their copies in the finished path. */
    private static final int BYTES_PER_STEP = 32;

    private final IntArrayList nodes = new IntArrayList();
    private final IntArrayList actions = new IntArrayList();
    private final SearchContext context;

    PathBuilder(int start, SearchContext context) {
        this.context = context;
        nodes.add(start);
    }

    /**
     * The cheapest path from stop to stop, leaving out the stops whose goals it has passed already. An order of stops is of no
     * use without its path, so this may go on past the deadline.
     */
    static Path through(Itinerary itinerary, TourSpec spec, SearchContext context) {
        return inOvertime(context, overtime -> new PathBuilder(spec.start(), overtime).follow(itinerary, spec));
    }

    /** The same through all of the given nodes. */
    static Path through(int[] stops, TourSpec spec, SearchContext context) {
        return inOvertime(context, overtime -> {
            PathBuilder path = new PathBuilder(spec.start(), overtime);
            LegSearch legs = new LegSearch(spec.graph(), Long.MAX_VALUE, overtime);
            Arrays.stream(stops)
                    .forEach(stop -> path.append(legs.path(path.end(), stop).orElseThrow()));
            return path.build(spec);
        });
    }

    private static Path inOvertime(SearchContext context, Function<SearchContext, Path> walk) {
        SearchContext overtime = Tour.overtime(context);
        return overtime.scoped(() -> walk.apply(overtime));
    }

    private Path follow(Itinerary itinerary, TourSpec spec) {
        LegSearch legs = new LegSearch(spec.graph(), Long.MAX_VALUE, context);
        int[] goals = spec.goalsAhead();
        int lastVisit = 0;
        for (int place = 0; place < itinerary.size(); place++) {
            int goal = goals[itinerary.goalAt(place)];
            if (firstStepAt(goal, spec.goals()) < 0) {
                append(legs.path(end(), itinerary.nodeAt(place)).orElseThrow());
            }
            lastVisit = Math.max(lastVisit, firstStepAt(goal, spec.goals()));
        }
        cutAfter(lastVisit);
        if (!spec.finish().allows(end())) {
            append(legs.path(end(), itinerary.end()).orElseThrow());
        }
        return build(spec);
    }

    /** The first index whose node reaches a goal, or -1. */
    private int firstStepAt(int goal, Goals goals) {
        return goals.firstStepAt(goal, nodes, 0, step -> step, context);
    }

    void cutAfter(int step) {
        nodes.resize(step + 1);
        actions.resize(step);
    }

    int end() {
        return nodes.get(nodes.size() - 1);
    }

    /** Adds a leg that begins where the path ends. */
    void append(Path leg) {
        context.reserve(leg.nodes().length, BYTES_PER_STEP);
        nodes.add(leg.nodes(), 1, leg.actions().length);
        actions.add(leg.actions());
    }

    int steps() {
        return actions.size();
    }

    Path build(TourSpec spec) {
        return spec.finished(spec.graph().path(nodes.toArray(), actions.toArray()));
    }
}
