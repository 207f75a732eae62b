package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A small maze of any shape, with every option of a tour, solved by visiting all of its states. Hexagons are worked out from the
 * positions of their centres.
 *
 * @param costs of the open cells
 * @param wrap "", "x", "y" or "both"
 * @param hex "", or a name such as "odd_rows"
 */
public record ShapedWorld(
        int width,
        int height,
        Map<Cell, Double> costs,
        Map<Cell, Set<Move>> walls,
        Corners corners,
        String wrap,
        String hex,
        List<Jump> links,
        Set<Cell> noExit) {

    /** A link in one direction. */
    public record Jump(Cell from, Cell to, String action, double cost) {}

    public record Edge(String action, Move move, Cell to, double cost) {}

    /**
     * What is asked of the oracle.
     *
     * @param stages of a tour; a path is a tour of one goal
     * @param end null for any
     */
    public record Errand(
            Cell start,
            List<List<Cell>> stages,
            int radius,
            Cell end,
            double turnCost,
            Move heading,
            Move goalHeading) {
        public Errand from(Cell other) {
            return new Errand(other, stages, radius, end, turnCost, heading, goalHeading);
        }
    }

    private record State(Cell cell, Move heading, int stage, Set<Cell> left) {}

    public static ShapedWorld random(Random random) {
        int width = 3 + random.nextInt(5);
        int height = 3 + random.nextInt(5);
        String hex = random.nextInt(3) > 0
                ? ""
                : oneOf(random, List.of("odd_rows", "even_rows", "odd_columns", "even_columns"));
        ShapedWorld world = new ShapedWorld(
                width,
                height,
                new LinkedHashMap<>(),
                new HashMap<>(),
                hex.isEmpty() ? oneOf(random, List.of(Corners.values())) : Corners.NEVER,
                hex.isEmpty() ? oneOf(random, List.of("", "x", "y", "both")) : "",
                hex,
                new ArrayList<>(),
                Set.of());
        List<Double> terrain = oneOf(random, List.of(List.of(1.0), List.of(0.5, 1.0, 4.0)));
        int wallChance = oneOf(random, List.of(0, 0, 3));
        for (Cell cell : world.cells()) {
            if (random.nextInt(5) > 0 || world.costs.size() < 2) {
                world.costs.put(cell, oneOf(random, terrain));
            }
            if (random.nextInt(10) < wallChance) {
                world.walls.put(
                        cell,
                        Set.of(oneOf(
                                random,
                                world.moves().stream()
                                        .filter(move -> !world.isCorner(move))
                                        .toList())));
            }
        }
        for (int link = oneOf(random, List.of(0, 1, 4, 4, 140)); link > 0; link--) {
            Cell from = oneOf(random, world.cells());
            Cell to = oneOf(random, world.cells());
            if (!from.equals(to)) {
                world.links.add(new Jump(from, to, "L" + link, oneOf(random, List.of(0.125, 1.0, 6.0))));
            }
        }
        return world;
    }

    public Errand randomErrand(Random random, int stages, int goalsPerStage) {
        List<Cell> open = List.copyOf(costs.keySet());
        List<Move> headings = new ArrayList<>(moves());
        headings.add(null);
        return new Errand(
                oneOf(random, open),
                Stream.generate(() -> Stream.generate(() -> oneOf(random, open))
                                .limit(goalsPerStage)
                                .distinct()
                                .toList())
                        .limit(stages)
                        .toList(),
                oneOf(random, List.of(0, 0, 0, 1, 1, 2, 5, Integer.MAX_VALUE)),
                stages * goalsPerStage > 1 && random.nextBoolean() ? oneOf(random, open) : null,
                oneOf(random, List.of(0.0, 0.0, 1.5)),
                oneOf(random, headings),
                oneOf(random, headings));
    }

    private static <T> T oneOf(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public List<Cell> cells() {
        return IntStream.range(0, width * height)
                .mapToObj(index -> new Cell(index % width, index / width))
                .toList();
    }

    private List<Move> moves() {
        return Arrays.stream(Move.values())
                .filter(move -> hex.isEmpty() || (hex.endsWith("rows") ? move.dx : move.dy) != 0)
                .toList();
    }

    /** The moves that the agent may make on open ground. */
    public List<Move> steps() {
        return moves().stream()
                .filter(move -> corners != Corners.NEVER || !isCorner(move))
                .toList();
    }

    private boolean isCorner(Move move) {
        return hex.isEmpty() && move.isDiagonal();
    }

    /** The cell that a move leads to, if the maze has it. */
    private Optional<Cell> beside(Cell cell, Move move) {
        if (hex.isEmpty()) {
            Cell next = cell.after(move);
            Cell wrapped = new Cell(
                    wrap.matches("x|both") ? (next.x() + width) % width : next.x(),
                    wrap.matches("y|both") ? (next.y() + height) % height : next.y());
            return Optional.of(wrapped)
                    .filter(other -> other.x() >= 0 && other.x() < width && other.y() >= 0 && other.y() < height);
        }
        double dx = move.isDiagonal() && hex.endsWith("rows") ? move.dx / 2.0 : move.dx;
        double dy = move.isDiagonal() && hex.endsWith("columns") ? move.dy / 2.0 : move.dy;
        return IntStream.range(0, 9)
                .mapToObj(near -> new Cell(cell.x() + near % 3 - 1, cell.y() + near / 3 - 1))
                .filter(other -> other.x() >= 0 && other.x() < width && other.y() >= 0 && other.y() < height)
                .filter(other -> other.x() + shift(other.y(), "rows") == cell.x() + shift(cell.y(), "rows") + dx
                        && other.y() + shift(other.x(), "columns") == cell.y() + shift(cell.x(), "columns") + dy)
                .findAny();
    }

    private double shift(int line, String lines) {
        return hex.equals((line % 2 == 1 ? "odd_" : "even_") + lines) ? 0.5 : 0;
    }

    private boolean isWalled(Cell cell, Move move) {
        return walls.getOrDefault(cell, Set.of()).contains(move)
                || walls.getOrDefault(beside(cell, move).orElseThrow(), Set.of())
                        .contains(move.opposite());
    }

    private boolean allows(Cell cell, Move move) {
        if (beside(cell, move).filter(costs::containsKey).isEmpty()) {
            return false;
        }
        if (!isCorner(move)) {
            return !isWalled(cell, move);
        }
        Move across = move.dx > 0 ? Move.EAST : Move.WEST;
        Move down = move.dy > 0 ? Move.SOUTH : Move.NORTH;
        Cell one = beside(cell, across).orElseThrow();
        Cell other = beside(cell, down).orElseThrow();
        return corners.allows(costs.containsKey(one), costs.containsKey(other))
                && !(isWalled(cell, across) || isWalled(cell, down) || isWalled(one, down) || isWalled(other, across));
    }

    /** This world with some cells as walls, and some that cannot be left. */
    public ShapedWorld without(Set<Cell> blocked, Set<Cell> traps) {
        Map<Cell, Double> open = new LinkedHashMap<>(costs);
        open.keySet().removeAll(blocked);
        return new ShapedWorld(width, height, open, walls, corners, wrap, hex, links, traps);
    }

    public List<Edge> edges(Cell cell) {
        return Stream.concat(
                        moves().stream().filter(move -> allows(cell, move)).map(move -> {
                            Cell next = beside(cell, move).orElseThrow();
                            return new Edge(
                                    move.action, move, next, costs.get(next) * (isCorner(move) ? Math.sqrt(2) : 1));
                        }),
                        links.stream()
                                .filter(link -> link.from.equals(cell) && costs.containsKey(link.to))
                                .map(link -> new Edge(link.action, null, link.to, link.cost)))
                .filter(edge -> !noExit.contains(cell))
                .toList();
    }

    /** The cells within so many steps, through any walls. */
    public Set<Cell> within(int radius, Cell centre) {
        Set<Cell> zone = new HashSet<>(Set.of(centre));
        for (int step = 0, known = 0; step < radius && zone.size() > known; step++) {
            known = zone.size();
            for (Cell cell : List.copyOf(zone)) {
                steps().forEach(move -> beside(cell, move).ifPresent(zone::add));
            }
        }
        return zone;
    }

    private double turn(Errand errand, Move before, Move after) {
        if (before == null || after == null) {
            return 0;
        }
        List<Move> clockwise = moves().stream()
                .sorted(Comparator.comparingDouble(move -> Math.atan2(move.dy, move.dx)))
                .toList();
        int apart = Math.abs(clockwise.indexOf(before) - clockwise.indexOf(after));
        return errand.turnCost * 4 * Math.min(apart, clockwise.size() - apart) / clockwise.size();
    }

    /** Infinite if the errand cannot be done. */
    public double leastCost(Errand errand) {
        Walker walker = new Walker(this, errand);
        Set<State> settled = new HashSet<>();
        PriorityQueue<Map.Entry<State, Double>> arrivals = new PriorityQueue<>(Map.Entry.comparingByValue());
        arrivals.add(Map.entry(walker.first(), 0.0));
        double least = Double.POSITIVE_INFINITY;
        while (!arrivals.isEmpty() && arrivals.peek().getValue() < least) {
            double cost = arrivals.peek().getValue();
            State state = arrivals.remove().getKey();
            if (settled.add(state)) {
                least = Math.min(least, cost + walker.finish(state));
                walker.edges(state)
                        .forEach(edge ->
                                arrivals.add(Map.entry(walker.after(state, edge), cost + walker.cost(state, edge))));
            }
        }
        return least;
    }

    /** The cost of some actions, which must be legal; infinite if they leave the errand undone. */
    public double replay(Errand errand, List<String> actions) {
        Walker walker = new Walker(this, errand);
        State state = walker.first();
        double cost = 0;
        for (String action : actions) {
            Edge edge = walker.edges(state).stream()
                    .filter(each -> each.action.equals(action))
                    .findAny()
                    .orElseThrow(() -> new AssertionError(action + " is not legal in " + actions + " in " + this));
            cost += walker.cost(state, edge);
            state = walker.after(state, edge);
        }
        return cost + walker.finish(state);
    }

    /** The rules of one errand, with the edges and zones remembered. */
    private record Walker(
            ShapedWorld world, Errand errand, Map<Cell, List<Edge>> knownEdges, Map<Cell, Set<Cell>> zones) {
        Walker(ShapedWorld world, Errand errand) {
            this(world, errand, new HashMap<>(), new HashMap<>());
        }

        State first() {
            return arrive(errand.start, errand.heading, 0, errand.stages.get(0));
        }

        List<Edge> edges(State state) {
            return knownEdges.computeIfAbsent(state.cell, world::edges);
        }

        State after(State state, Edge edge) {
            return arrive(edge.to, edge.move == null ? state.heading : edge.move, state.stage, state.left);
        }

        double cost(State state, Edge edge) {
            return edge.cost + world.turn(errand, state.heading, edge.move);
        }

        double finish(State state) {
            boolean isDone = state.left.isEmpty() && (errand.end == null || errand.end.equals(state.cell));
            return isDone ? world.turn(errand, state.heading, errand.goalHeading) : Double.POSITIVE_INFINITY;
        }

        private State arrive(Cell cell, Move heading, int stage, Collection<Cell> before) {
            Set<Cell> left = new HashSet<>(before);
            left.removeIf(goal -> zones.computeIfAbsent(goal, centre -> world.within(errand.radius, centre))
                    .contains(cell));
            return left.isEmpty() && stage + 1 < errand.stages.size()
                    ? arrive(cell, heading, stage + 1, errand.stages.get(stage + 1))
                    : new State(cell, errand.turnCost == 0 ? null : heading, stage, left);
        }
    }
}
