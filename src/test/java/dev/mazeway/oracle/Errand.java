package dev.mazeway.oracle;

import java.util.List;

/**
 * What is asked of the oracle in a {@link ShapedWorld}.
 *
 * @param stages of a tour; a path is a tour of one goal
 * @param end null for any
 */
public record Errand(Cell start, List<List<Cell>> stages, int radius, boolean beside, Cell end, Turns turns) {
    /** A heading is null for any. */
    public record Turns(double cost, Move heading, Move goalHeading) {
        public static final Turns FREE = new Turns(0, null, null);
    }

    public static Errand between(Cell start, Cell goal, int radius) {
        return new Errand(start, List.of(List.of(goal)), radius, false, null, Turns.FREE);
    }

    public Errand from(Cell other) {
        return new Errand(other, stages, radius, beside, end, turns);
    }

    public List<Cell> goals() {
        return stages.stream().flatMap(List::stream).toList();
    }
}
