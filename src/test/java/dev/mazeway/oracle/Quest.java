package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;

/**
 * A puzzle with every option, solved by visiting all of its states.
 *
 * @param heading faced at the start, or null
 * @param faces the only sides from which a goal on a wall is reached; empty for any side
 * @param blocked as the caller lists them; the puzzle's world already has them as walls
 */
public record Quest(
        Puzzle puzzle, Kind kind, int radius, double turnCost, Move heading, List<Cell> blocked, Set<Move> faces) {
    public Quest(Puzzle puzzle, Kind kind, int radius, double turnCost, Move heading, List<Cell> blocked) {
        this(puzzle, kind, radius, turnCost, heading, blocked, Set.of());
    }

    public enum Kind {
        PATH,
        OPEN_TOUR,
        CLOSED_TOUR
    }

    /** Holds a heading only where turns cost, and the indices of the goals visited only on a tour. */
    public record State(Cell cell, Move heading, BitSet visited) {}

    private record Arrival(State state, double distance) {}

    public static Quest of(Puzzle puzzle, Kind kind, int radius) {
        return new Quest(puzzle, kind, radius, 0, null, List.of());
    }

    public World world() {
        return puzzle.world();
    }

    public List<Cell> starts() {
        return puzzle.starts();
    }

    public List<Cell> goals() {
        return puzzle.goals();
    }

    public boolean reaches(Cell cell, Cell goal) {
        if (!faces.isEmpty() && world().rows().get(goal.y()).charAt(goal.x()) == World.WALL) {
            return world().body().cellsAt(cell).stream()
                    .anyMatch(part -> faces.stream().anyMatch(face -> {
                        int steps = (part.x() - goal.x()) * face.dx + (part.y() - goal.y()) * face.dy;
                        return steps >= 1
                                && steps <= Math.max(1, radius)
                                && part.equals(new Cell(goal.x() + steps * face.dx, goal.y() + steps * face.dy));
                    }));
        }
        return (radius == 0 ? List.of(cell) : world().body().cellsAt(cell))
                .stream().anyMatch(part -> {
                    int columns = Math.abs(part.x() - goal.x());
                    int rows = Math.abs(part.y() - goal.y());
                    return (world().corners() == Corners.NEVER ? columns + rows : Math.max(columns, rows)) <= radius;
                });
    }

    public Optional<Double> leastCost() {
        return nearestEnd(costs());
    }

    public Optional<Integer> fewestSteps() {
        return nearestEnd(depths()).map(Double::intValue);
    }

    /** The least cost of each state within reach. */
    public Map<State, Double> costs() {
        return dijkstra(this::cost);
    }

    public Map<State, Double> depths() {
        return dijkstra((state, move) -> 1);
    }

    /** Takes the actions one by one, and fails unless they lead legally away from a start. */
    public Puzzle.Walk replay(Cell start, List<String> actions) {
        if (!starts().contains(start)) {
            throw new AssertionError(start + " is no start in " + this);
        }
        State state = initial(start);
        List<Cell> cells = new ArrayList<>(List.of(start));
        double cost = 0;
        for (String action : actions) {
            Move move = Move.named(action);
            if (!world().moves(state.cell).contains(move)) {
                throw new AssertionError(action + " is not allowed at " + state.cell + " in " + this);
            }
            cost += cost(state, move);
            state = after(state, move);
            cells.add(state.cell);
        }
        return new Puzzle.Walk(cells, cost);
    }

    /** Whether a walk ends the quest at its last cell, and not before. */
    public boolean isDoneBy(List<Cell> walk) {
        BitSet visited = new BitSet();
        for (int step = 0; step < walk.size(); step++) {
            State state = arrive(walk.get(step), null, visited);
            if (isEnd(state)) {
                return step == walk.size() - 1;
            }
            visited = state.visited;
        }
        return false;
    }

    State initial(Cell start) {
        return arrive(start, heading, new BitSet());
    }

    State after(State state, Move move) {
        return arrive(state.cell.after(move), move, state.visited);
    }

    double cost(State state, Move move) {
        return world().cost(state.cell, move) + (state.heading == null ? 0 : turnCost * state.heading.quartersTo(move));
    }

    boolean isEnd(State state) {
        return switch (kind) {
            case PATH -> goals().stream().anyMatch(goal -> reaches(state.cell, goal));
            case OPEN_TOUR -> state.visited.cardinality() == goals().size();
            case CLOSED_TOUR -> state.visited.cardinality() == goals().size() && starts().contains(state.cell);
        };
    }

    private State arrive(Cell cell, Move facing, BitSet before) {
        BitSet visited = (BitSet) before.clone();
        for (int goal = 0; kind != Kind.PATH && goal < goals().size(); goal++) {
            if (reaches(cell, goals().get(goal))) {
                visited.set(goal);
            }
        }
        return new State(cell, turnCost == 0 ? null : facing, visited);
    }

    private Map<State, Double> dijkstra(ToDoubleBiFunction<State, Move> length) {
        Map<Cell, List<Move>> moves = new HashMap<>();
        Map<State, Double> settled = new HashMap<>();
        PriorityQueue<Arrival> arrivals = new PriorityQueue<>(Comparator.comparingDouble(Arrival::distance));
        starts().forEach(start -> arrivals.add(new Arrival(initial(start), 0)));
        while (!arrivals.isEmpty()) {
            Arrival next = arrivals.remove();
            if (settled.putIfAbsent(next.state, next.distance) == null) {
                for (Move move : moves.computeIfAbsent(next.state.cell, world()::moves)) {
                    arrivals.add(new Arrival(
                            after(next.state, move), next.distance + length.applyAsDouble(next.state, move)));
                }
            }
        }
        return settled;
    }

    private Optional<Double> nearestEnd(Map<State, Double> distances) {
        return distances.keySet().stream()
                .filter(this::isEnd)
                .map(distances::get)
                .min(Comparator.naturalOrder());
    }
}
