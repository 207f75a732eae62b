package dev.mazeway.tour;

import dev.mazeway.graph.Dijkstra;
import dev.mazeway.graph.Flood;
import dev.mazeway.graph.Graph;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.Stops;
import java.util.Arrays;
import java.util.BitSet;

/** The nodes that a tour can use. A flood fill finds goals that are out of reach, for which a search might never end. */
public final class Reachability {
    private final TourSpec spec;
    private final SearchContext context;
    private final BitSet fromStart;
    private final BitSet usable;

    public Reachability(TourSpec spec, SearchContext context) {
        this.spec = spec;
        this.context = context;
        Graph graph = spec.graph();
        this.fromStart = Flood.fill(graph, Dijkstra.Way.FROM_SOURCES, new int[] {spec.start()}, context);
        int[] ends = reachableEnds();
        this.usable = spec.finish().isAnywhere() || (ends.length > 0 && !graph.hasOneWayEdges())
                ? fromStart
                : Flood.fill(graph, Dijkstra.Way.TO_SOURCES, ends, context);
        usable.and(fromStart);
    }

    int[] reachableEnds() {
        return Arrays.stream(spec.finish().nodes()).filter(fromStart::get).toArray();
    }

    public TourSpec spec() {
        return spec;
    }

    /** The goals that no walk from the start reaches. */
    public int[] unreachableGoals() {
        return Arrays.stream(spec.goalsAhead())
                .filter(goal ->
                        Arrays.stream(spec.goals().entrances(goal, context)).noneMatch(fromStart::get))
                .toArray();
    }

    /** False if some goal is out of reach or has no way on to the end. */
    public boolean allowsTour() {
        return usable.get(spec.start())
                && Arrays.stream(spec.goalsAhead()).allMatch(goal -> entrances(goal).length > 0);
    }

    /** The nodes at which a tour could first reach a goal. */
    int[] entrances(int goal) {
        return Arrays.stream(spec.goals().entrances(goal, context))
                .filter(usable::get)
                .toArray();
    }

    /** The nodes from which a tour could reach a goal at all. */
    int[] zone(int goal) {
        return Arrays.stream(spec.goals().zone(goal, context))
                .filter(usable::get)
                .toArray();
    }

    /** The stops of a tour that {@link #allowsTour()}. */
    public Stops stops() {
        int[] goals = spec.goalsAhead();
        return Stops.of(spec.start(), goals.length, goal -> entrances(goals[goal]), reachableEnds());
    }
}
