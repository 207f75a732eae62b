package dev.mazeway.grid.fast;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.grid.Grid;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Costs from one place to many on a uniform grid with four moves, by a breadth-first search a level at a time. */
public final class UniformCosts implements OneToMany {
    private final Grid grid;
    private final SearchContext context;
    private final @Nullable SharedSearches shared;

    /** For each cell, one more than its steps from the sources; 0 if it was not reached. */
    private final int[] depths;

    private final int[] queue;
    private int reached;

    private UniformCosts(Grid grid, @Nullable SharedSearches shared, SearchContext context) {
        this.grid = grid;
        this.context = context;
        this.shared = shared;
        this.depths = context.newInts(grid.nodeCount());
        this.queue = context.newInts((int) grid.openNodeCount());
    }

    /** This search if it suits the graph, and otherwise Dijkstra's algorithm. */
    public static OneToMany orDijkstra(Graph graph, @Nullable SharedSearches shared, SearchContext context) {
        return UniformGrid.of(graph)
                .filter(uniform -> !uniform.grid.movement().hasDiagonals())
                .<OneToMany>map(uniform ->
                        new UniformCosts(uniform.grid, uniform.grid.hasBlockedCells() ? null : shared, context))
                .orElseGet(() -> OneToMany.byDijkstra(graph, context));
    }

    @Override
    public double[] costs(int[] sources, int[] targets) {
        SharedSearches.Search known =
                shared == null || sources.length != 1 ? null : shared.from(sources[0], () -> searchAll(sources));
        IntUnaryOperator depthOf = known == null ? cell -> depths[cell] : cell -> known.depths()[cell];
        int[] levelEnds = known == null ? search(sources, targets) : known.levelEnds();

        // The counts are those of a search that stops at the last target, whether or not this one did.
        boolean hasAll = Arrays.stream(targets).allMatch(target -> depthOf.applyAsInt(target) > 0);
        int deepest = hasAll ? Arrays.stream(targets).map(depthOf).max().orElse(1) : levelEnds.length;
        context.countExpansions(levelEnds[deepest - 1], index -> queue[index]);
        for (int level = 1; level <= Math.min(deepest, levelEnds.length - 1); level++) {
            context.countGenerated(levelEnds[level] - levelEnds[level - 1], levelEnds[level] - levelEnds[level - 1]);
        }
        return Arrays.stream(targets)
                .map(depthOf)
                .mapToDouble(depth -> depth == 0 ? Double.POSITIVE_INFINITY : (depth - 1) * grid.minEdgeCost())
                .toArray();
    }

    private SharedSearches.Search searchAll(int[] sources) {
        int[] levelEnds = search(sources, null);
        char[] compact = new char[depths.length];
        for (int i = 0; i < reached; i++) {
            compact[queue[i]] = (char) depths[queue[i]];
        }
        return new SharedSearches.Search(compact, levelEnds);
    }

    /** Searches until the targets are reached, or without any until the end. Returns how many cells lie within each depth from 0 up. */
    private int[] search(int[] sources, int @Nullable [] targets) {
        for (int i = 0; i < reached; i++) {
            depths[queue[i]] = 0;
        }
        reached = 0;
        for (int source : sources) {
            depths[source] = 1;
            queue[reached++] = source;
        }
        IntArrayList levelEnds = IntArrayList.from(0);
        for (int expanded = 0, known = 0; expanded < reached; ) {
            levelEnds.add(reached);
            while (targets != null && known < targets.length && depths[targets[known]] > 0) {
                known++;
            }
            if (targets != null && known == targets.length) {
                break;
            }
            int end = reached;
            expandLevel(expanded, levelEnds.size());
            expanded = end;
        }
        return levelEnds.toArray();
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
