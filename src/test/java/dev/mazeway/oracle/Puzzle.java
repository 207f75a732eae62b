package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.ToDoubleBiFunction;

/** A way from any of the starts to any of the goals is wanted. */
public record Puzzle(World world, List<Cell> starts, List<Cell> goals) {
    /** The cells that some actions pass, and what they cost. */
    public record Walk(List<Cell> cells, double cost) {}

    private record Arrival(Cell cell, double distance) {}

    /** From each {@code S} to each {@code G}. */
    public static Puzzle marked(World world) {
        return new Puzzle(world, world.marked('S'), world.marked('G'));
    }

    public Optional<Double> leastCost() {
        return nearestGoal(dijkstra(world::cost));
    }

    public Optional<Integer> fewestSteps() {
        return nearestGoal(dijkstra((cell, move) -> 1)).map(Double::intValue);
    }

    /** The fewest steps from the starts to each cell within reach. */
    public Map<Cell, Integer> depths() {
        Map<Cell, Integer> depths = new HashMap<>();
        dijkstra((cell, move) -> 1).forEach((cell, steps) -> depths.put(cell, steps.intValue()));
        return depths;
    }

    /** The least cost from the starts to each cell within reach. */
    public Map<Cell, Double> costs() {
        return dijkstra(world::cost);
    }

    /** Takes the actions one by one, and fails unless they lead legally from a start to a goal. */
    public Walk replay(Cell start, List<String> actions) {
        require(starts.contains(start), start + " is no start");
        List<Cell> cells = new ArrayList<>(List.of(start));
        Cell here = start;
        double cost = 0;
        for (String action : actions) {
            Move move = Move.named(action);
            require(world.moves(here).contains(move), action + " is not allowed at " + here);
            cost += world.cost(here, move);
            here = here.after(move);
            cells.add(here);
        }
        require(goals.contains(here), here + " is no goal");
        return new Walk(cells, cost);
    }

    private Map<Cell, Double> dijkstra(ToDoubleBiFunction<Cell, Move> length) {
        Map<Cell, Double> settled = new HashMap<>();
        PriorityQueue<Arrival> arrivals = new PriorityQueue<>(Comparator.comparingDouble(Arrival::distance));
        starts.forEach(start -> arrivals.add(new Arrival(start, 0)));
        while (!arrivals.isEmpty()) {
            Arrival next = arrivals.remove();
            if (settled.putIfAbsent(next.cell, next.distance) == null) {
                for (Move move : world.moves(next.cell)) {
                    double distance = next.distance + length.applyAsDouble(next.cell, move);
                    arrivals.add(new Arrival(next.cell.after(move), distance));
                }
            }
        }
        return settled;
    }

    private Optional<Double> nearestGoal(Map<Cell, Double> distances) {
        return goals.stream().filter(distances::containsKey).map(distances::get).min(Comparator.naturalOrder());
    }

    private void require(boolean condition, String complaint) {
        if (!condition) {
            throw new AssertionError(complaint + " in " + this);
        }
    }
}
