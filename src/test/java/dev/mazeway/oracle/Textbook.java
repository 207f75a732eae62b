package dev.mazeway.oracle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The cells that each search expands, in order, worked out with plain collections. */
public final class Textbook {
    private Textbook() {}

    public static List<Cell> breadthFirst(Puzzle puzzle) {
        return testingOnArrival(puzzle, Deque::removeFirst);
    }

    public static List<Cell> depthFirst(Puzzle puzzle) {
        return testingOnArrival(puzzle, Deque::removeLast);
    }

    /** Ties are first in, first out, so step costs must add up without rounding. */
    public static List<Cell> uniformCost(Puzzle puzzle) {
        List<Cell> expanded = new ArrayList<>();
        List<Cell> frontier = new ArrayList<>(puzzle.starts());
        Map<Cell, Double> costs = new HashMap<>();
        frontier.forEach(start -> costs.put(start, 0.0));
        while (!frontier.isEmpty()) {
            Cell cell = removeLeast(frontier, costs::get);
            if (puzzle.goals().contains(cell)) {
                break;
            }
            expanded.add(cell);
            for (Move move : puzzle.world().moves(cell)) {
                Cell next = cell.after(move);
                double cost = costs.get(cell) + puzzle.world().cost(cell, move);
                if (cost < costs.getOrDefault(next, Double.POSITIVE_INFINITY)) {
                    costs.put(next, cost);
                    frontier.remove(next);
                    frontier.add(next);
                }
            }
        }
        return expanded;
    }

    public static List<Cell> greedy(Puzzle puzzle, ToDoubleFunction<Cell> estimate) {
        List<Cell> expanded = new ArrayList<>();
        List<Cell> frontier = new ArrayList<>(puzzle.starts());
        Set<Cell> seen = new HashSet<>(frontier);
        while (!frontier.isEmpty()) {
            Cell cell = removeLeast(frontier, estimate);
            if (puzzle.goals().contains(cell)) {
                break;
            }
            expanded.add(cell);
            for (Move move : puzzle.world().moves(cell)) {
                if (seen.add(cell.after(move))) {
                    frontier.add(cell.after(move));
                }
            }
        }
        return expanded;
    }

    private static List<Cell> testingOnArrival(Puzzle puzzle, Function<Deque<Cell>, Cell> take) {
        List<Cell> expanded = new ArrayList<>();
        Deque<Cell> frontier = new ArrayDeque<>(puzzle.starts());
        Set<Cell> seen = new HashSet<>(frontier);
        while (!frontier.isEmpty() && puzzle.goals().stream().noneMatch(seen::contains)) {
            Cell cell = take.apply(frontier);
            expanded.add(cell);
            for (Move move : puzzle.world().moves(cell)) {
                if (seen.add(cell.after(move))) {
                    frontier.addLast(cell.after(move));
                }
            }
        }
        return expanded;
    }

    /** Of several least cells, removes the one that has waited longest. */
    private static Cell removeLeast(List<Cell> frontier, ToDoubleFunction<Cell> priority) {
        Cell least = Collections.min(frontier, Comparator.comparingDouble(priority));
        frontier.remove(least);
        return least;
    }
}
