package dev.mazeway.tour;

import dev.mazeway.maze.Grid;
import dev.mazeway.path.GoalZones;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A tour to be found.
 *
 * @param closed whether it ends back at the start
 */
public record TourSpec(int start, GoalZones zones, boolean closed) {
    /** A goal, by its cell, and the index into the path at which it is first reached. */
    public record Visit(int goal, int step) {}

    Grid grid() {
        return zones.grid();
    }

    /** The goals that are not reached by standing at the start. */
    int[] goalsAhead() {
        return IntStream.range(0, zones.count())
                .filter(goal -> !zones.covers(goal, start))
                .toArray();
    }

    /** The goals that a path reaches, in that order. */
    public List<Visit> visits(int[] path) {
        List<Visit> visits = new ArrayList<>();
        for (int goal = 0; goal < zones.count(); goal++) {
            int step = firstStepAt(goal, path, path.length);
            if (step >= 0) {
                visits.add(new Visit(zones.goals()[goal], step));
            }
        }
        visits.sort(Comparator.comparingInt(Visit::step));
        return visits;
    }

    /** The index of the first of a path's {@code length} cells that reaches a goal, or -1. */
    int firstStepAt(int goal, int[] path, int length) {
        int step = 0;
        while (step < length && !zones.covers(goal, path[step])) {
            step += zones.stepsOutside(goal, path[step]);
        }
        return step < length ? step : -1;
    }
}
