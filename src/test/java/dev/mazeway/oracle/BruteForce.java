package dev.mazeway.oracle;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tours to the goals' own cells, worked out from the least costs between them. */
public final class BruteForce {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    private final Quest quest;
    private final Cell start;
    private final Map<Cell, Map<Cell, Double>> costsFrom = new HashMap<>();

    public BruteForce(Quest quest) {
        this.quest = quest;
        this.start = quest.starts().get(0);
    }

    /** Tries every order. */
    public Optional<Double> leastCost() {
        return Optional.of(leastFrom(start, quest.goals())).filter(Double::isFinite);
    }

    /** Some order works exactly if, of any two goals, one leads to the other. */
    public boolean hasTour() {
        return quest.goals().stream()
                .allMatch(goal -> leg(start, goal) + home(goal) < NEVER
                        && quest.goals().stream()
                                .allMatch(other -> Math.min(leg(goal, other), leg(other, goal)) < NEVER));
    }

    private double leastFrom(Cell here, List<Cell> left) {
        return left.stream()
                .mapToDouble(next -> leg(here, next)
                        + leastFrom(
                                next,
                                left.stream().filter(goal -> !goal.equals(next)).toList()))
                .min()
                .orElseGet(() -> home(here));
    }

    private double home(Cell from) {
        return quest.kind() == Quest.Kind.CLOSED_TOUR ? leg(from, start) : 0;
    }

    private double leg(Cell from, Cell to) {
        return costsFrom
                .computeIfAbsent(from, cell -> new Puzzle(quest.world(), List.of(cell), List.of()).costs())
                .getOrDefault(to, NEVER);
    }
}
