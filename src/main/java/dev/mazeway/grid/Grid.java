package dev.mazeway.grid;

import dev.mazeway.graph.Graph;
import dev.mazeway.graph.Path;
import dev.mazeway.grid.shape.Lattice;
import dev.mazeway.grid.shape.LinkHeuristic;
import dev.mazeway.grid.shape.Links;
import dev.mazeway.grid.shape.Squares;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Topology;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.StepConsumer;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A maze under movement rules, as a graph. A node is a cell. Its edges are the legal steps to its neighbours in the {@link Lattice},
 * and then its {@link Links}. Their actions are those of the maze's {@link Topology}.
 */
public final class Grid implements Graph {
    private final Maze maze;
    private final Movement movement;
    private final Lattice lattice;
    private final Links links;
    private final byte[] moves;
    private final @Nullable Obstacles obstacles;
    private final Metric metric;

    /** On plain squares a neighbour is a fixed offset away, which spares the lattice's divisions. */
    private final boolean isSquare;

    private final boolean hasLinks;

    /** The cost of every open cell, or 0 if they differ. */
    private final double oneCost;

    private final int[] offsets = new int[Direction.COUNT];
    private final double[] lengths = new double[Direction.COUNT];

    public Grid(Maze maze, Movement movement) {
        this(
                Lattice.of(maze, movement),
                MoveTable.of(maze, movement),
                new Links(maze),
                movement,
                null,
                movement.diagonalCost());
    }

    private Grid(
            Lattice lattice,
            byte[] moves,
            Links links,
            Movement movement,
            @Nullable Obstacles obstacles,
            double diagonalLength) {
        this.lattice = lattice;
        this.maze = lattice.maze();
        this.moves = moves;
        this.links = links;
        this.movement = movement;
        this.obstacles = obstacles;
        this.isSquare = lattice instanceof Squares;
        this.hasLinks = !links.edges().isEmpty();
        this.oneCost = maze.hasOneCost() ? maze.leastCost() : 0;
        this.metric = new ChamferMetric(movement.hasDiagonals() ? diagonalLength : 2);
        for (int direction = 0; direction < Direction.COUNT; direction++) {
            Direction step = Direction.of(direction);
            offsets[direction] = maze.cell(step.dx(), step.dy());
            lengths[direction] = step.isDiagonal() && movement.hasDiagonals() ? diagonalLength : 1;
        }
    }

    /** The grid of a large agent's positions. A step is legal only if it is so for each cell that the agent covers. */
    public static Grid of(Maze maze, Movement movement, Footprint footprint) {
        Grid grid = new Grid(footprint.positionsIn(maze), movement);
        if (footprint.size() > 1 && maze.hasOneWayTiles()) {
            footprint.restrict(grid.moves, MoveTable.of(maze, movement), maze);
        }
        return grid;
    }

    /** The grid of a maze whose moves can differ from this one's only around some cells. */
    public Grid patched(Maze changed, int[] cells) {
        Lattice other = Lattice.of(changed, movement);
        byte[] patched = cells.length == 0 ? moves : MoveTable.patched(moves, cells, other, movement.diagonal());
        return new Grid(other, patched, links, movement, null, movement.diagonalCost());
    }

    /** This grid with some cells as walls, and some that cannot be left, in place of any that were. It shares the table of moves. */
    public Grid without(BitSet blocked, BitSet noExit) {
        return with(
                blocked.isEmpty() && noExit.isEmpty()
                        ? null
                        : Obstacles.of(lattice, movement.diagonal(), blocked, noExit));
    }

    /** This grid with one cell neither blocked nor without exit. There is none if the cell is a wall, or is free already. */
    public Optional<Graph> freeing(int cell) {
        return obstacles != null && maze.isOpen(cell) && (!isOpen(cell) || hasNoExit(cell))
                ? Optional.of(with(obstacles.sparing(cell)))
                : Optional.empty();
    }

    private Grid with(@Nullable Obstacles others) {
        return new Grid(lattice, moves, links, movement, others, movement.diagonalCost());
    }

    @Override
    public Grid withExactSums() {
        return movement.hasDiagonals()
                ? new Grid(lattice, moves, links, movement, obstacles, movement.roundedDiagonalCost())
                : this;
    }

    public boolean hasBlockedCells() {
        return obstacles != null;
    }

    /** The cells that are walls here but not in the maze. Not to be changed. */
    public BitSet blocked() {
        return obstacles == null ? new BitSet(0) : obstacles.blocked();
    }

    public Maze maze() {
        return maze;
    }

    public Movement movement() {
        return movement;
    }

    public Lattice lattice() {
        return lattice;
    }

    public Links links() {
        return links;
    }

    @Override
    public boolean isOpen(int cell) {
        return maze.isOpen(cell) && (obstacles == null || !obstacles.blocks(cell));
    }

    /** Whether a cell may be entered but not left, in this request. */
    boolean hasNoExit(int cell) {
        return obstacles != null && obstacles.hasNoExit(cell);
    }

    /** The legal steps out of a cell, as a set of {@link Direction#bit()}s. */
    public int moves(int cell) {
        int usual = moves[cell] & 0xFF;
        return obstacles == null ? usual : obstacles.restrict(cell, usual);
    }

    /** Why an action is not among a cell's edges, in words that follow its name. */
    public String whyIllegal(int cell, int action) {
        if (hasNoExit(cell)) {
            return "leaves a cell in noExit";
        }
        if (Topology.isLink(action)) {
            return links.leaving(cell, action).isPresent()
                    ? "leads to a cell that is not open"
                    : "is no link out of that cell";
        }
        StepRules.Fault fault =
                new StepRules(lattice, movement.diagonal(), this::isOpen).faultOf(cell, Direction.of(action));
        if (fault == StepRules.Fault.WALL && maze.isOpen(neighbour(cell, action))) {
            return "runs into a blocked point";
        }
        // The exits under a large agent are known only to the table.
        return Objects.requireNonNullElse(fault, StepRules.Fault.ONE_WAY).words;
    }

    /** On plain squares, what a step adds to the number of a cell. */
    public int offset(int direction) {
        return offsets[direction];
    }

    private int neighbour(int cell, int direction) {
        return isSquare ? cell + offsets[direction] : lattice.neighbour(cell, Direction.of(direction));
    }

    @Override
    public void outgoing(int cell, StepConsumer out) {
        for (int legal = moves(cell); legal != 0; legal &= legal - 1) {
            int direction = Integer.numberOfTrailingZeros(legal);
            int next = neighbour(cell, direction);
            out.add(next, direction, (oneCost > 0 ? oneCost : maze.cost(next)) * lengths[direction]);
        }
        if (hasLinks) {
            addLinks(links.leaving(cell), Links.Edge::to, out);
        }
    }

    @Override
    public void incoming(int cell, StepConsumer out) {
        double cost = maze.cost(cell);
        for (int rest = lattice.directions(); rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int from = isSquare
                    ? cell - offsets[direction]
                    : lattice.neighbour(cell, Direction.of(direction).opposite());
            if (from >= 0 && from < moves.length && (moves(from) & (1 << direction)) != 0) {
                out.add(from, direction, cost * lengths[direction]);
            }
        }
        if (hasLinks) {
            addLinks(links.entering(cell), Links.Edge::from, out);
        }
    }

    private void addLinks(List<Links.Edge> edges, ToIntFunction<Links.Edge> otherEnd, StepConsumer out) {
        for (Links.Edge link : edges) {
            if (isOpen(link.from()) && isOpen(link.to()) && !hasNoExit(link.from())) {
                out.add(otherEnd.applyAsInt(link), link.action(), link.cost());
            }
        }
    }

    @Override
    public int action(int from, int to) {
        if (!isSquare || hasLinks) {
            return Graph.super.action(from, to);
        }
        int leading = 0;
        for (int direction = 0; direction < Direction.COUNT; direction++) {
            leading |= offsets[direction] == to - from ? 1 << direction : 0;
        }
        return Integer.numberOfTrailingZeros(leading & moves(from));
    }

    @Override
    public int successor(int cell, int action) {
        return Topology.isLink(action)
                ? links.leaving(cell, action).orElseThrow().to()
                : neighbour(cell, action);
    }

    @Override
    public int nodeCount() {
        return moves.length;
    }

    @Override
    public long openNodeCount() {
        return maze.openCellCount();
    }

    @Override
    public double minEdgeCost() {
        return Math.min(maze.leastCost(), links.minCost());
    }

    @Override
    public double maxEdgeCost() {
        return Math.max(maze.greatestCost() * lengths[Direction.COUNT - 1], links.maxCost());
    }

    @Override
    public boolean hasOneWayEdges() {
        return maze.hasOneWayTiles()
                || links.hasOneWay()
                || (obstacles != null && !obstacles.noExit().isEmpty());
    }

    @Override
    public boolean isSymmetric() {
        return maze.hasOneCost() && !hasOneWayEdges();
    }

    /** A step costs what the cell entered costs. With half of each cell's cost as the potential, it costs the mean of its two cells, either way. */
    @Override
    public Optional<IntToDoubleFunction> symmetricPotential() {
        return hasOneWayEdges() || hasLinks || movement.hasDiagonals()
                ? Optional.empty()
                : Optional.of(cell -> maze.cost(cell) / 2);
    }

    /** The cost if there were no walls, and every cell were as cheap as the cheapest; or that of the cheapest link. */
    @Override
    public double lowerBound(int from, int to) {
        return Math.min(walkingBound(from, to), links.minCost());
    }

    private double walkingBound(int from, int to) {
        return maze.leastCost() * lattice.distance(metric, from, to);
    }

    @Override
    public Heuristic lowerBoundTo(int goal) {
        return LinkHeuristic.of(
                links,
                cell -> walkingBound((int) cell, goal),
                ends -> ends.length == 1 ? cell -> walkingBound((int) cell, ends[0]) : Heuristic.ZERO);
    }

    /** Straight and diagonal steps are summed apart, so that the diagonal's cost is rounded only once. */
    @Override
    public Path path(int[] cells, int[] actions) {
        if (oneCost > 0 && isSquare && !hasLinks) {
            int diagonalSteps = 0;
            for (int direction : actions) {
                diagonalSteps += direction / Direction.STRAIGHT_COUNT;
            }
            return new Path(
                    cells,
                    actions,
                    oneCost * (actions.length - diagonalSteps) + oneCost * diagonalSteps * movement.diagonalCost());
        }
        double straight = 0;
        double diagonal = 0;
        for (int step = 0; step < actions.length; step++) {
            if (Topology.isLink(actions[step])) {
                straight +=
                        links.leaving(cells[step], actions[step]).orElseThrow().cost();
            } else if (actions[step] < Direction.STRAIGHT_COUNT || !movement.hasDiagonals()) {
                straight += maze.cost(cells[step + 1]);
            } else {
                diagonal += maze.cost(cells[step + 1]);
            }
        }
        return new Path(cells, actions, straight + diagonal * movement.diagonalCost());
    }
}
