package dev.mazeway.oracle;

import dev.mazeway.oracle.ShapedWorld.Edge;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

/** Solves one errand by visiting all of its states, with the edges and zones remembered. */
record Walker(ShapedWorld world, Errand errand, Map<Cell, List<Edge>> knownEdges, Map<Cell, Set<Cell>> zones) {
    private record State(Cell cell, Move heading, int stage, Set<Cell> left) {}

    Walker(ShapedWorld world, Errand errand) {
        this(world, errand, new HashMap<>(), new HashMap<>());
    }

    double leastCost() {
        Set<State> settled = new HashSet<>();
        PriorityQueue<Map.Entry<State, Double>> arrivals = new PriorityQueue<>(Map.Entry.comparingByValue());
        arrivals.add(Map.entry(first(), 0.0));
        double least = Double.POSITIVE_INFINITY;
        while (!arrivals.isEmpty() && arrivals.peek().getValue() < least) {
            double cost = arrivals.peek().getValue();
            State state = arrivals.remove().getKey();
            if (settled.add(state)) {
                least = Math.min(least, cost + finish(state));
                edges(state).forEach(edge -> arrivals.add(Map.entry(after(state, edge), cost + cost(state, edge))));
            }
        }
        return least;
    }

    double replay(List<String> actions) {
        State state = first();
        double cost = 0;
        for (String action : actions) {
            Edge edge = edges(state).stream()
                    .filter(each -> each.action().equals(action))
                    .findAny()
                    .orElseThrow(() -> new AssertionError(action + " is not legal in " + actions + " in " + world));
            cost += cost(state, edge);
            state = after(state, edge);
        }
        return cost + finish(state);
    }

    private State first() {
        return arrive(
                errand.start(), errand.turns().heading(), 0, errand.stages().get(0));
    }

    private List<Edge> edges(State state) {
        return knownEdges.computeIfAbsent(state.cell, world::edges);
    }

    private State after(State state, Edge edge) {
        return arrive(edge.to(), edge.move() == null ? state.heading : edge.move(), state.stage, state.left);
    }

    private double cost(State state, Edge edge) {
        return edge.cost() + turn(state.heading, edge.move());
    }

    private double turn(Move before, Move after) {
        return before == null || after == null ? 0 : errand.turns().cost() * world.quartersBetween(before, after);
    }

    private double finish(State state) {
        Cell end = errand.end();
        boolean isDone = state.left.isEmpty()
                && (end == null || (world.isShelf(end) ? reaches(state.cell, end) : end.equals(state.cell)));
        return isDone ? turn(state.heading, errand.turns().goalHeading()) : Double.POSITIVE_INFINITY;
    }

    private State arrive(Cell cell, Move heading, int stage, Collection<Cell> before) {
        Set<Cell> left = new HashSet<>(before);
        left.removeIf(goal -> reaches(cell, goal));
        return left.isEmpty() && stage + 1 < errand.stages().size()
                ? arrive(cell, heading, stage + 1, errand.stages().get(stage + 1))
                : new State(cell, errand.turns().cost() == 0 ? null : heading, stage, left);
    }

    private boolean reaches(Cell position, Cell goal) {
        if (!world.isShelf(goal) && !errand.beside() && errand.radius() == 0) {
            return position.equals(goal);
        }
        return world.under(position).stream().anyMatch(zones.computeIfAbsent(goal, this::zone)::contains);
    }

    private Set<Cell> zone(Cell goal) {
        if (world.isShelf(goal)) {
            return world.inFrontOf(goal, Math.max(1, errand.radius()));
        }
        return errand.beside() ? world.beside(goal) : world.within(errand.radius(), goal);
    }
}
