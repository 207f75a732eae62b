package dev.mazeway.grid;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.Goals;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.Reach;
import dev.mazeway.grid.shape.Lattice;
import dev.mazeway.grid.shape.Links;
import dev.mazeway.maze.Box;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The positions from which an agent reaches each of some goals. All ways of reaching a goal are here, so no search knows of them.
 *
 * <p>A goal's zone is one of three kinds. It is the goal's own position. Or it is all positions within a radius, counted from the agent's
 * nearest cell as if there were no walls and no links. Or it is the positions that cover one of a few listed cells, which are
 * the faces of a shelf or the cells beside a goal.
 */
public final class GoalZones implements Goals {
    private final Grid graph;
    private final int[] nodes;
    private final Reach reach;
    private final AgentCells cells;
    private final int radius;
    private final boolean areExact;

    public GoalZones(Grid graph, int[] nodes, Reach reach, AgentCells cells) {
        this.graph = graph;
        this.nodes = nodes;
        this.reach = reach;
        this.cells = cells;
        // No cell is farther away than this bound, so a greater radius means the same, and sums of radii cannot
        // overflow.
        this.radius =
                Math.min(reach.radius(), graph.maze().width() + graph.maze().height());
        this.areExact = reach.isExact() && IntStream.range(0, nodes.length).noneMatch(this::isShelf);
    }

    @Override
    public Grid graph() {
        return graph;
    }

    @Override
    public int count() {
        return nodes.length;
    }

    @Override
    public GoalZones range(int from, int to) {
        return new GoalZones(graph, Arrays.copyOfRange(nodes, from, to), reach, cells);
    }

    @Override
    public int diameter() {
        return areExact ? 0 : 2 * farthest();
    }

    /** The most steps between a goal and a position that reaches it. */
    private int farthest() {
        return Math.max(1, radius) + 2 * cells.extent();
    }

    @Override
    public int stepsOutside(int goal, int position) {
        int steps;
        if (isListed(goal)) {
            int beyond = graph.lattice().steps(position, nodes[goal]) - farthest();
            boolean covers = beyond <= 0 && listedCells(goal).anyMatch(cell -> cells.nearestTo(cell, position) == cell);
            steps = covers ? 0 : Math.max(1, beyond);
        } else {
            steps = stepsTo(goal, position) - radius;
        }
        // A link may lead into the zone from anywhere.
        return graph.links().edges().isEmpty() ? steps : Math.min(steps, 1);
    }

    private int stepsTo(int goal, int position) {
        return graph.lattice().steps(radius == 0 ? position : cells.nearestTo(nodes[goal], position), nodes[goal]);
    }

    @Override
    public boolean covers(int goal, int position) {
        return areExact ? nodes[goal] == position : stepsOutside(goal, position) <= 0;
    }

    /** The open cells on the edge of the zone, and those within it at which a link ends. */
    @Override
    public int[] entrances(int goal) {
        if (!hasRuns(goal)) {
            return zone(goal);
        }
        Lattice lattice = graph.lattice();
        IntArrayList rim = new IntArrayList();
        forEachRun(goal, (row, first, last) -> {
            IntPredicate isOnRim = column -> stepsTo(goal, lattice.cellAt(column, row)) == radius;
            int left = first;
            int right = last;
            for (; left <= last && isOnRim.test(left); left++) {
                rim.add(lattice.cellAt(left, row));
            }
            while (right >= left && isOnRim.test(right)) {
                right--;
            }
            IntStream.rangeClosed(right + 1, last).forEach(column -> rim.add(lattice.cellAt(column, row)));
        });
        IntStream linked = graph.links().edges().stream()
                .mapToInt(Links.Edge::to)
                .filter(cell -> stepsTo(goal, cell) < radius)
                .distinct();
        return IntStream.concat(rim.stream(), linked).filter(graph::isOpen).toArray();
    }

    @Override
    public int[] zone(int goal) {
        return zoneIfOpen(goal).filter(graph::isOpen).toArray();
    }

    @Override
    public IntStream zoneIfOpen(int goal) {
        if (!hasRuns(goal)) {
            return isListed(goal) ? cells.positionsCovering(listedCells(goal)) : IntStream.of(nodes[goal]);
        }
        IntArrayList zone = new IntArrayList();
        forEachRun(
                goal,
                (row, first, last) -> IntStream.rangeClosed(first, last)
                        .forEach(column -> zone.add(graph.lattice().cellAt(column, row))));
        return zone.stream();
    }

    @Override
    public NodeSet ends(SearchContext context) {
        if (areExact) {
            IntStream open = Arrays.stream(nodes).filter(graph::isOpen);
            return new NodeSet((nodes.length == 1 ? open : open.distinct()).toArray());
        }
        BitSet zones = new BitSet();
        for (int goal = 0; goal < nodes.length; goal++) {
            if (hasRuns(goal)) {
                forEachRun(goal, (row, first, last) -> {
                    context.countWork(1);
                    setRun(
                            zones,
                            graph.lattice().cellAt(first, row),
                            graph.lattice().cellAt(last, row));
                });
            } else {
                Arrays.stream(zone(goal, context)).forEach(zones::set);
            }
        }
        context.reserve(zones.cardinality(), NodeSet.BYTES_PER_NODE);
        return new NodeSet(zones.stream().filter(graph::isOpen).toArray());
    }

    private boolean isShelf(int goal) {
        return cells.maze().tile(nodes[goal]).isShelf();
    }

    private boolean isListed(int goal) {
        return reach.beside() || isShelf(goal);
    }

    private IntStream listedCells(int goal) {
        return isShelf(goal) ? cells.inFrontOf(nodes[goal], Math.max(1, radius)) : cells.beside(nodes[goal]);
    }

    /** A zone with a radius may be large, so it is handled as a run of cells in each row. */
    private boolean hasRuns(int goal) {
        return radius > 0 && !isListed(goal);
    }

    /** A run that wraps round ends before its first cell. */
    private void setRun(BitSet zones, int first, int last) {
        int rowStart = first - graph.maze().column(first);
        zones.set(first <= last ? first : rowStart, last + 1);
        zones.set(first, first <= last ? first : rowStart + graph.maze().width());
    }

    private interface Run {
        /** The zone has these columns of this row, as {@link Lattice#cellAt} takes them. */
        void accept(int row, int first, int last);
    }

    private void forEachRun(int goal, Run action) {
        Lattice lattice = graph.lattice();
        Box all = lattice.around(nodes[goal]);
        int column = graph.maze().column(nodes[goal]);
        int centre = graph.maze().row(nodes[goal]);
        int rows = radius + cells.extent();
        for (int row = Math.max(all.top(), centre - rows); row <= Math.min(all.bottom(), centre + rows); row++) {
            int line = row;
            IntPredicate isInZone = other -> stepsTo(goal, lattice.cellAt(other, line)) <= radius;
            if (isInZone.test(column)) {
                action.accept(
                        row,
                        column - greatest(column - all.left(), left -> isInZone.test(column - left)),
                        column + greatest(all.right() - column, right -> isInZone.test(column + right)));
            }
        }
    }

    /** The greatest distance up to a limit that passes a test, by binary search. 0 must pass it. */
    private int greatest(int limit, IntPredicate holds) {
        int low = 0;
        for (int high = Math.min(limit, radius + cells.extent()); low < high; ) {
            int middle = (low + high + 1) / 2;
            if (holds.test(middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
