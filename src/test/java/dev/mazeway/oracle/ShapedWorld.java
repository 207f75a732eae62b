package dev.mazeway.oracle;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A small maze of any shape, and the agent that moves in it. Hexagons are worked out from the positions of their centres.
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
        Set<Cell> noExit,
        Extras extras) {

    /** A link in one direction. */
    public record Jump(Cell from, Cell to, String action, double cost) {}

    public record Edge(String action, Move move, Cell to, double cost) {}

    /**
     * The options that only some tests draw.
     *
     * @param exits of the tiles that limit them
     * @param faces of the shelves
     */
    public record Extras(Map<Cell, Set<Move>> exits, Map<Cell, Set<Move>> faces, int agentSize) {
        static final Extras NONE = new Extras(Map.of(), Map.of(), 1);
    }

    public List<Cell> cells() {
        return IntStream.range(0, width * height)
                .mapToObj(index -> new Cell(index % width, index / width))
                .toList();
    }

    /** The cells that the agent covers at a position. */
    public List<Cell> under(Cell position) {
        return new Body(extras.agentSize, false).cellsAt(position);
    }

    boolean fits(Cell position) {
        return costs.keySet().containsAll(under(position));
    }

    public List<Cell> positions() {
        return cells().stream().filter(this::fits).toList();
    }

    public boolean isShelf(Cell cell) {
        return extras.faces.containsKey(cell);
    }

    List<Move> moves() {
        return Arrays.stream(Move.values())
                .filter(move -> hex.isEmpty() || (hex.endsWith("rows") ? move.dx : move.dy) != 0)
                .toList();
    }

    /** The moves that cross a side of a cell. */
    List<Move> sides() {
        return moves().stream().filter(move -> !isCorner(move)).toList();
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
    private Optional<Cell> neighbour(Cell cell, Move move) {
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
                || walls.getOrDefault(neighbour(cell, move).orElseThrow(), Set.of())
                        .contains(move.opposite());
    }

    private boolean allows(Cell cell, Move move, Predicate<Cell> isOpen) {
        if (neighbour(cell, move).filter(isOpen).isEmpty()) {
            return false;
        }
        if (!isCorner(move)) {
            return !isWalled(cell, move);
        }
        Move across = move.dx > 0 ? Move.EAST : Move.WEST;
        Move down = move.dy > 0 ? Move.SOUTH : Move.NORTH;
        Cell one = neighbour(cell, across).orElseThrow();
        Cell other = neighbour(cell, down).orElseThrow();
        return corners.allows(isOpen.test(one), isOpen.test(other))
                && !(isWalled(cell, across) || isWalled(cell, down) || isWalled(one, down) || isWalled(other, across));
    }

    private boolean obeysExits(Cell cell, Move move) {
        return extras.exits.getOrDefault(cell, Set.of(move)).contains(move)
                && !Set.of(move.opposite())
                        .equals(extras.exits.get(neighbour(cell, move).orElseThrow()));
    }

    /** This world with some cells as walls, and some that cannot be left. */
    public ShapedWorld without(Set<Cell> blocked, Set<Cell> traps) {
        Map<Cell, Double> open = new LinkedHashMap<>(costs);
        open.keySet().removeAll(blocked);
        return new ShapedWorld(width, height, open, walls, corners, wrap, hex, links, traps, extras);
    }

    public List<Edge> edges(Cell position) {
        return Stream.concat(
                        moves().stream()
                                .filter(move -> allows(position, move, this::fits))
                                .filter(move -> under(position).stream().allMatch(cell -> obeysExits(cell, move)))
                                .map(move -> {
                                    Cell next = neighbour(position, move).orElseThrow();
                                    double cost = Collections.max(
                                            under(next).stream().map(costs::get).toList());
                                    return new Edge(
                                            move.action, move, next, cost * (isCorner(move) ? Math.sqrt(2) : 1));
                                }),
                        links.stream()
                                .filter(link -> link.from.equals(position) && fits(link.to))
                                .map(link -> new Edge(link.action, null, link.to, link.cost)))
                .filter(edge -> !noExit.contains(position))
                .toList();
    }

    /** A goal, and the cells from which a step would lead onto it if it were open. */
    Set<Cell> beside(Cell goal) {
        Set<Cell> zone = new HashSet<>(Set.of(goal));
        for (Move move : steps()) {
            neighbour(goal, move.opposite())
                    .filter(from -> allows(from, move, cell -> cell.equals(goal) || costs.containsKey(cell)))
                    .ifPresent(zone::add);
        }
        return zone;
    }

    /** The cells straight out from a shelf's faces, through any walls. */
    Set<Cell> inFrontOf(Cell shelf, int depth) {
        return extras.faces.get(shelf).stream()
                .flatMap(face -> Stream.iterate(
                                neighbour(shelf, face), Optional::isPresent, cell -> neighbour(cell.get(), face))
                        .limit(Math.min(depth, width + height)))
                .map(Optional::get)
                .collect(Collectors.toSet());
    }

    /** The cells within so many steps, through any walls. */
    public Set<Cell> within(int radius, Cell centre) {
        Set<Cell> zone = new HashSet<>(Set.of(centre));
        for (int step = 0, known = 0; step < radius && zone.size() > known; step++) {
            known = zone.size();
            for (Cell cell : List.copyOf(zone)) {
                steps().forEach(move -> neighbour(cell, move).ifPresent(zone::add));
            }
        }
        return zone;
    }

    double quartersBetween(Move before, Move after) {
        List<Move> clockwise = moves().stream()
                .sorted(Comparator.comparingDouble(move -> Math.atan2(move.dy, move.dx)))
                .toList();
        int apart = Math.abs(clockwise.indexOf(before) - clockwise.indexOf(after));
        return 4.0 * Math.min(apart, clockwise.size() - apart) / clockwise.size();
    }

    /** Infinite if the errand cannot be done. */
    public double leastCost(Errand errand) {
        return new Walker(this, errand).leastCost();
    }

    /** The cost of some actions, which must be legal; infinite if they leave the errand undone. */
    public double replay(Errand errand, List<String> actions) {
        return new Walker(this, errand).replay(actions);
    }
}
