package dev.mazeway.bench.road;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.alg.shortestpath.CHManyToManyShortestPaths;
import org.jgrapht.alg.shortestpath.ContractionHierarchyBidirectionalDijkstra;
import org.jgrapht.alg.shortestpath.ContractionHierarchyPrecomputation;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;
import org.jgrapht.util.ConcurrencyUtil;

/** The peer. Its hierarchy and its searches are made once, and used again for every query. */
final class JGraphTRouter implements Router {
    private final ContractionHierarchyBidirectionalDijkstra<Integer, DefaultWeightedEdge> paths;
    private final CHManyToManyShortestPaths<Integer, DefaultWeightedEdge> matrices;

    JGraphTRouter(Roads roads) {
        var graph = new DirectedWeightedPseudograph<Integer, DefaultWeightedEdge>(DefaultWeightedEdge.class);
        IntStream.range(0, roads.nodeCount()).forEach(graph::addVertex);
        roads.arcs().forEach(arc -> graph.setEdgeWeight(graph.addEdge(arc.from(), arc.to()), arc.cost()));
        ThreadPoolExecutor oneCore = ConcurrencyUtil.createThreadPoolExecutor(1);
        var hierarchy = new ContractionHierarchyPrecomputation<>(graph, () -> new Random(1), oneCore)
                .computeContractionHierarchy();
        oneCore.shutdown();
        paths = new ContractionHierarchyBidirectionalDijkstra<>(hierarchy);
        matrices = new CHManyToManyShortestPaths<>(hierarchy);
    }

    @Override
    public double route(int from, int to) {
        var path = paths.getPath(from, to);
        return path == null ? -1 : path.getWeight();
    }

    @Override
    public double[] matrix(int[] from, int[] to) {
        var costs = matrices.getManyToManyPaths(setOf(from), setOf(to));
        return Arrays.stream(from)
                .boxed()
                .flatMapToDouble(origin -> Arrays.stream(to).mapToDouble(target -> costs.getWeight(origin, target)))
                .map(cost -> Double.isFinite(cost) ? cost : -1)
                .toArray();
    }

    private static Set<Integer> setOf(int[] nodes) {
        return Arrays.stream(nodes).boxed().collect(Collectors.toSet());
    }
}
