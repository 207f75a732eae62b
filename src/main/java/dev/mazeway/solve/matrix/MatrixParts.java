package dev.mazeway.solve.matrix;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.Costs;
import dev.mazeway.graph.Goals;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.graph.Reach;
import dev.mazeway.graph.hierarchy.Buckets;
import dev.mazeway.graph.hierarchy.ContractionHierarchy;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.trace.Statistics;
import dev.mazeway.solve.Parts;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A matrix that is being measured, in parts that threads take in turn: a row by one search, or with a hierarchy a block of columns by
 * {@link Buckets}. Its counts do not depend on which thread takes which part.
 */
final class MatrixParts implements Parts<Matrix> {
    private static final int BYTES_PER_NODE_MEASURED = 32;

    private final World world;
    private final Query.Locations locations;
    private final int[] origins;
    private final int[] targets;
    private final Reach reach;
    private final double[][] costs;
    private final @Nullable ContractionHierarchy hierarchy;
    private final AtomicInteger nextPart = new AtomicInteger();

    MatrixParts(World world, Query.Locations locations, int[] origins, int[] targets, Reach reach) {
        this.world = world;
        this.locations = locations;
        this.origins = origins;
        this.targets = targets;
        this.reach = reach;
        this.costs = new double[origins.length][targets.length];
        this.hierarchy =
                locations.blocked().isEmpty() && Buckets.areQuicker(world.graph(), origins.length, targets.length)
                        ? world.tables().hierarchy().orElse(null)
                        : null;
    }

    @Override
    public int count() {
        return hierarchy == null ? origins.length : Buckets.blocksFor(targets.length);
    }

    @Override
    public long bytesPerThread() {
        return (long) BYTES_PER_NODE_MEASURED * world.graph().nodeCount();
    }

    @Override
    public Statistics run(SearchContext context) {
        try {
            if (hierarchy == null) {
                measureRows(context);
            } else {
                for (int block = nextPart.getAndIncrement(); block < count(); block = nextPart.getAndIncrement()) {
                    int firstColumn = block * Buckets.MAX_TARGETS;
                    context.runScoped(() -> measureColumns(firstColumn, hierarchy, context));
                }
            }
        } finally {
            // After a failure, the other threads stop once their present parts are done.
            nextPart.set(count());
        }
        world.tables().reportMissed(context.statistics().elapsedNanos());
        return context.statistics();
    }

    @Override
    public String remedy() {
        return "Ask for fewer points at once.";
    }

    @Override
    public Matrix result(List<Statistics> work) {
        Statistics total = new Statistics(
                work.stream().mapToLong(Statistics::expanded).sum(),
                work.stream().mapToLong(Statistics::generated).sum(),
                work.stream().mapToInt(Statistics::maxFrontier).max().orElse(0),
                0,
                work.stream().mapToLong(Statistics::elapsedNanos).max().orElse(0));
        return new Matrix(locations.starts(), locations.goals(), costs, total);
    }

    private void measureColumns(int first, ContractionHierarchy table, SearchContext context) {
        int end = Math.min(first + Buckets.MAX_TARGETS, targets.length);
        Goals zones = world.zones(targets, reach);
        Buckets buckets = new Buckets(table, end - first, column -> zones.zone(first + column, context), context);
        for (int row = 0; row < origins.length; row++) {
            double[] found = buckets.costsFrom(sources(origins[row], world, context));
            for (int column = first; column < end; column++) {
                costs[row][column] = shown(found[column - first]);
            }
        }
    }

    private void measureRows(SearchContext context) {
        World usual = world.from();
        RowSearch search = new RowSearch(usual, context);
        for (int row = nextPart.getAndIncrement(); row < origins.length; row = nextPart.getAndIncrement()) {
            int origin = origins[row];
            double[] into = costs[row];
            if (usual.graph().isOpen(origin) || !world.graph().isOpen(origin)) {
                search.measure(origin, into);
            } else {
                // A blocked point is open in its own row alone.
                context.countWork(locations.blocked().size());
                context.runScoped(() -> new RowSearch(world.from(origin), context).measure(origin, into));
            }
        }
    }

    /** Measures rows in one world, to all nodes of the targets' zones. */
    private final class RowSearch {
        private final World searched;
        private final SearchContext context;
        private final int[] firstEnd = new int[targets.length + 1];
        private final int[] ends;
        private final OneToMany search;

        RowSearch(World searched, SearchContext context) {
            this.searched = searched;
            this.context = context;
            Goals zones = searched.zones(targets, reach);
            IntArrayList all = new IntArrayList();
            for (int target = 0; target < targets.length; target++) {
                int[] zone = zones.zone(target, context);
                context.reserve(zone.length, NodeSet.BYTES_PER_NODE + Double.BYTES);
                all.add(zone);
                firstEnd[target + 1] = all.size();
            }
            this.ends = all.toArray();
            this.search = searched.fastSearches().oneToMany(searched.graph(), context);
        }

        void measure(int origin, double[] row) {
            context.countWork(ends.length);
            double[] toEnds = search.costs(sources(origin, searched, context), ends);
            Arrays.setAll(row, target -> least(toEnds, firstEnd[target], firstEnd[target + 1]));
        }
    }

    private int[] sources(int origin, World searched, SearchContext context) {
        return world.graph().isOpen(origin)
                ? new int[] {origin}
                : searched.zones(new int[] {origin}, reach).zone(0, context);
    }

    private static double least(double[] costs, int from, int to) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = from; i < to; i++) {
            least = Math.min(least, costs[i]);
        }
        return shown(least);
    }

    private static double shown(double cost) {
        return Double.isFinite(cost) ? Costs.withoutNoise(cost) : Matrix.NO_PATH;
    }
}
