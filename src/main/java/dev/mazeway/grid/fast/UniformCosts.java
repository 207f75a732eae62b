package dev.mazeway.grid.fast;

import dev.mazeway.graph.Graph;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.grid.Grid;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;

/** Costs from one place to many on a uniform grid with four moves, by a breadth-first search a level at a time. */
public final class UniformCosts implements OneToMany {
    private final Grid grid;
    private final SearchContext context;

    /** For each cell, one more than its steps from the sources; 0 if it was not reached. */
    private final int[] depths;

    private final int[] queue;
    private int reached;

    private UniformCosts(Grid grid, SearchContext context) {
        this.grid = grid;
        this.context = context;

        this.depths = context.newInts(grid.nodeCount());
        this.queue = context.newInts((int) grid.openNodeCount());
    }

    /** This search if it suits the graph, and otherwise Dijkstra's algorithm. */
    public static OneToMany orDijkstra(Graph graph, SearchContext context) {
        return UniformGrid.of(graph)
                .filter(uniform -> !uniform.grid.movement().hasDiagonals())
                .<OneToMany>map(uniform -> new UniformCosts(uniform.grid, context))
                .orElseGet(() -> OneToMany.byDijkstra(graph, context));
    }

    @Override
    public double[] costs(int[] sources, int[] targets) {
        for (int i = 0; i < reached; i++) {
            depths[queue[i]] = 0;
        }
        reached = 0;
        for (int source : sources) {
            depths[source] = 1;
            queue[reached++] = source;
        }
        context.countGenerated(reached, reached);
        for (int expanded = 0, known = 0, depth = 2; expanded < reached; depth++) {
            while (known < targets.length && depths[targets[known]] > 0) {
                known++;
            }
            if (known == targets.length) {
                break;
            }
            int first = expanded;
            expanded = reached;
            context.countExpansions(expanded - first, index -> queue[first + index]);
            expandLevel(first, depth);
            context.countGenerated(reached - expanded, reached - expanded);
        }
        return Arrays.stream(targets)
                .mapToDouble(target ->
                        depths[target] == 0 ? Double.POSITIVE_INFINITY : (depths[target] - 1) * grid.minEdgeCost())
                .toArray();
    }

    /** The bits of the moves are North, South, East and West. */
    private void expandLevel(int first, int depth) {
        int width = grid.maze().width();
        int tail = reached;
        for (int i = first; i < reached; i++) {
            int cell = queue[i];
            int moves = grid.moves(cell);
            tail = (moves & 1) == 0 ? tail : reach(cell - width, depth, tail);
            tail = (moves & 2) == 0 ? tail : reach(cell + width, depth, tail);
            tail = (moves & 4) == 0 ? tail : reach(cell + 1, depth, tail);
            tail = (moves & 8) == 0 ? tail : reach(cell - 1, depth, tail);
        }
        reached = tail;
    }

    private int reach(int cell, int depth, int tail) {
        if (depths[cell] != 0) {
            return tail;
        }
        depths[cell] = depth;
        queue[tail] = cell;
        return tail + 1;
    }
}
