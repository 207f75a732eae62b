package dev.mazeway.tour;

import dev.mazeway.maze.Grid;
import dev.mazeway.path.Dijkstra;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.tour.matrix.Stops;
import java.util.Arrays;
import java.util.BitSet;

/** Where a tour can go at all. A flood answers that, where a search of the orders of goals might never end. */
public final class Reachability {
    private final TourSpec spec;
    private final BitSet fromStart;
    private final BitSet usable;

    public Reachability(TourSpec spec, SearchContext context) {
        this.spec = spec;
        Grid grid = spec.grid();
        this.fromStart = context.scoped(() -> flood(Dijkstra.Way.FROM_SOURCES, context));
        this.usable = spec.closed() && grid.maze().hasOneWayTiles()
                ? context.scoped(() -> flood(Dijkstra.Way.TO_SOURCES, context))
                : fromStart;
        usable.and(fromStart);
    }

    private BitSet flood(Dijkstra.Way way, SearchContext context) {
        Grid grid = spec.grid();
        boolean away = way == Dijkstra.Way.FROM_SOURCES;
        BitSet cells = new BitSet(grid.maze().cellCount());
        LongDeque waiting = context.newDeque();
        cells.set(spec.start());
        waiting.addLast(spec.start());
        while (!waiting.isEmpty()) {
            context.work(1);
            int cell = (int) waiting.removeFirst();
            for (int moves = away ? grid.moves(cell) : grid.arrivals(cell); moves != 0; moves &= moves - 1) {
                int direction = Integer.numberOfTrailingZeros(moves);
                int other = away ? grid.neighbour(cell, direction) : grid.behind(cell, direction);
                if (!cells.get(other)) {
                    cells.set(other);
                    waiting.addLast(other);
                }
            }
        }
        return cells;
    }

    /** The cells of the goals that no walk from the start reaches. */
    public int[] unreachableGoals() {
        return Arrays.stream(spec.goalsAhead())
                .filter(goal -> Arrays.stream(spec.zones().rim(goal)).noneMatch(fromStart::get))
                .map(goal -> spec.zones().goals()[goal])
                .toArray();
    }

    /** False if some goal is out of reach or, on a closed tour, has no way back. */
    public boolean allowsTour() {
        return Arrays.stream(spec.goalsAhead()).allMatch(goal -> entrances(goal).length > 0);
    }

    /** The cells at which a tour could first reach a goal. */
    private int[] entrances(int goal) {
        return Arrays.stream(spec.zones().rim(goal)).filter(usable::get).toArray();
    }

    /** The stops of a tour that {@link #allowsTour()}. */
    public Stops stops() {
        int[] goals = spec.goalsAhead();
        return Stops.of(spec.start(), goals.length, goal -> entrances(goals[goal]));
    }
}
