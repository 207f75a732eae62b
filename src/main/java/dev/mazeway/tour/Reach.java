package dev.mazeway.tour;

import dev.mazeway.maze.Grid;
import dev.mazeway.path.StepCosts;
import dev.mazeway.path.Sweep;
import dev.mazeway.search.Run;
import java.util.Arrays;
import java.util.BitSet;

/** Where a tour can go at all. A flood answers that, where a search of the orders of goals might never end. */
public final class Reach {
    private final Errand errand;
    private final BitSet fromStart;
    private final BitSet usable;

    public Reach(Errand errand, Run run) {
        this.errand = errand;
        Grid grid = errand.grid();
        this.fromStart = flood(Sweep.Way.FROM_SOURCES, run);
        this.usable = errand.closed() && grid.maze().hasOneWayTiles() ? flood(Sweep.Way.TO_SOURCES, run) : fromStart;
        usable.and(fromStart);
    }

    private BitSet flood(Sweep.Way way, Run run) {
        Sweep sweep = new Sweep(errand.grid(), new StepCosts((entered, direction) -> 1, 1, 1), run.aside());
        sweep.restart(way, errand.start());
        BitSet cells = new BitSet();
        for (int cell = sweep.next(); cell != Sweep.DONE; cell = sweep.next()) {
            cells.set(cell);
        }
        return cells;
    }

    /** The cells of the goals that no walk from the start reaches. */
    public int[] unreachableGoals() {
        return Arrays.stream(errand.goalsAhead())
                .filter(goal -> Arrays.stream(errand.zones().rim(goal)).noneMatch(fromStart::get))
                .map(goal -> errand.zones().goals()[goal])
                .toArray();
    }

    /** False if some goal is out of reach or, on a closed tour, has no way back. */
    public boolean allowsTour() {
        return Arrays.stream(errand.goalsAhead()).allMatch(goal -> entrances(goal).length > 0);
    }

    /** The cells at which a tour could first reach a goal. */
    int[] entrances(int goal) {
        return Arrays.stream(errand.zones().rim(goal)).filter(usable::get).toArray();
    }
}
