package dev.mazeway.graph.hierarchy;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.IntObjectHashMap;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The least costs from many places to many (Knopp, Sanders, Schultes, Schulz and Wagner 2007). A search up the hierarchy from each target leaves
 * its cost in a bucket at every node that it settles. A search up from a source then reads the buckets that it comes by. So a matrix takes
 * one small search for each row and one for each column.
 */
public final class Buckets {
    /** More targets are taken this many at a time, which bounds the memory. */
    public static final int MAX_TARGETS = 512;

    /** An upward search takes about as long as Dijkstra's algorithm does for this many nodes. */
    private static final int NODES_PER_SEARCH = 1000;

    /** Where all edges cost the same, a breadth-first search does the work of that, so many times as fast. */
    private static final int BREADTH_FIRST_SPEED_UP = 4;

    /** So many entries of a bucket are read in the time of one expansion. */
    private static final int ENTRIES_PER_STEP = 64;

    private static final int BYTES_PER_ENTRY = 24;
    private static final int BYTES_PER_BUCKET = 128;

    private record Bucket(IntArrayList targets, DoubleArrayList costs) {}

    private final ContractionHierarchy hierarchy;
    private final SearchContext context;
    private final int targetCount;
    private final IntObjectHashMap<Bucket> buckets = new IntObjectHashMap<>();

    /** A target is reached at any of its nodes. */
    public Buckets(ContractionHierarchy hierarchy, int targetCount, IntFunction<int[]> targets, SearchContext context) {
        this.hierarchy = hierarchy;
        this.context = context;
        this.targetCount = targetCount;
        for (int target = 0; target < targetCount; target++) {
            int index = target;
            int bucketsBefore = buckets.size();
            int entries = context.scoped(() -> fill(index, hierarchy.searchTo(targets.apply(index), context)));
            context.reserve(
                    1, (long) BYTES_PER_ENTRY * entries + (long) BYTES_PER_BUCKET * (buckets.size() - bucketsBefore));
        }
    }

    /** Whether a matrix of this size is likely to be quicker by buckets than by a search of the whole graph from each source. */
    public static boolean areQuicker(Graph graph, int sources, int targets) {
        long searches = targets + (long) sources * blocksFor(targets);
        return searches * NODES_PER_SEARCH * (graph.hasOneEdgeCost() ? BREADTH_FIRST_SPEED_UP : 1)
                < sources * graph.openNodeCount();
    }

    public static int blocksFor(int targets) {
        return (targets + MAX_TARGETS - 1) / MAX_TARGETS;
    }

    /** Measures costs to any of some distinct nodes. */
    public static OneToMany to(int[] nodes, ContractionHierarchy hierarchy, SearchContext context) {
        Buckets buckets = new Buckets(hierarchy, nodes.length, index -> new int[] {nodes[index]}, context);
        IntIntHashMap columns =
                IntIntHashMap.from(nodes, IntStream.range(0, nodes.length).toArray());
        return (sources, targets) -> {
            double[] costs = buckets.costsFrom(sources);
            return Arrays.stream(targets)
                    .mapToDouble(target -> costs[columns.get(target)])
                    .toArray();
        };
    }

    /** Returns how many entries it added. */
    private int fill(int target, UpwardSearch search) {
        int entries = 0;
        while (search.nextCost() < Double.POSITIVE_INFINITY) {
            int rank = search.next();
            if (rank != UpwardSearch.SKIPPED) {
                Bucket bucket = buckets.get(rank);
                if (bucket == null) {
                    bucket = new Bucket(new IntArrayList(), new DoubleArrayList());
                    buckets.put(rank, bucket);
                }
                bucket.targets().add(target);
                bucket.costs().add(search.cost(rank));
                entries++;
            }
        }
        return entries;
    }

    /** For each target, the least cost from any of the sources; infinity if there is no path. */
    public double[] costsFrom(int[] sources) {
        double[] least = new double[targetCount];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        context.runScoped(() -> {
            UpwardSearch search = hierarchy.searchFrom(sources, context);
            while (search.nextCost() < Double.POSITIVE_INFINITY) {
                int rank = search.next();
                Bucket bucket = buckets.get(rank);
                if (bucket != null) {
                    read(bucket, search.cost(rank), least);
                }
            }
        });
        Arrays.setAll(least, target -> hierarchy.trueCost(least[target]));
        return least;
    }

    private void read(Bucket bucket, double costSoFar, double[] least) {
        int[] targets = bucket.targets().buffer;
        double[] costs = bucket.costs().buffer;
        int size = bucket.targets().size();
        context.countWork(size / ENTRIES_PER_STEP);
        for (int i = 0; i < size; i++) {
            least[targets[i]] = Math.min(least[targets[i]], costSoFar + costs[i]);
        }
    }
}
