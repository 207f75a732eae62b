package dev.mazeway.graph.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mazeway.graph.ActionRuns;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.graph.Path;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Directed graphs with loops and parallel edges, against the algorithm of Floyd and Warshall. */
class ContractionHierarchyTest {
    private final SearchContext context = new SearchContext(Budget.unlimited());

    @Property(tries = 300)
    void pathsAndBucketsGiveTheLeastCosts(
            @ForAll Random random, @ForAll boolean hasDecimals, @ForAll boolean isDirected) {
        int size = 1 + random.nextInt(25);
        double[][] least = new double[size][size];
        NamedGraph.Builder builder = new NamedGraph.Builder();
        for (int node = 0; node < size; node++) {
            builder.node("n" + node);
            Arrays.fill(least[node], Double.POSITIVE_INFINITY);
            least[node][node] = 0;
        }
        for (int edges = 1 + random.nextInt(5 * size); edges > 0; edges--) {
            int from = random.nextInt(size);
            int to = random.nextInt(size);
            double cost = random.nextInt(20) == 0 ? 1e9 : random.nextInt(4) / (hasDecimals ? 10.0 : 1);
            builder.addEdge(from, to, cost, null);
            least[from][to] = Math.min(least[from][to], cost);
            least[to][from] = Math.min(least[to][from], isDirected ? Double.POSITIVE_INFINITY : cost);
        }
        closeUnderSums(least);

        NamedGraph graph = builder.build(isDirected);
        ContractionHierarchy hierarchy = ContractionHierarchy.of(graph, context).orElseThrow();
        Buckets buckets = new Buckets(hierarchy, size, node -> new int[] {node}, context);
        for (int from = 0; from < size; from++) {
            int[] start = {from};
            double[] byPaths = IntStream.range(0, size)
                    .mapToDouble(to -> context.scoped(() -> hierarchy.path(graph, start, new int[] {to}, context))
                            .filter(path -> path.end() == to
                                    && Arrays.stream(path.nodes()).distinct().count() == path.nodes().length)
                            .map(Path::cost)
                            .orElse(Double.POSITIVE_INFINITY))
                    .toArray();
            assertThat(byPaths).containsExactly(least[from], within(1e-4));
            assertThat(buckets.costsFrom(start)).containsExactly(least[from], within(1e-4));
        }
    }

    @Property(tries = 200)
    void joinedListsUnpackToTheirActions(@ForAll Random random) {
        ActionLists lists = new ActionLists();
        List<Long> parts = new ArrayList<>();
        IntStream.Builder expected = IntStream.builder();
        for (int part = 1 + random.nextInt(40); part > 0; part--) {
            int action = random.nextInt(random.nextBoolean() ? 2 : 10);
            int count = random.nextInt(random.nextBoolean() ? 3 : 300);
            parts.add(lists.repeat(action, count));
            IntStream.range(0, count).forEach(step -> expected.add(action));
        }
        while (parts.size() > 1) {
            int at = random.nextInt(parts.size() - 1);
            parts.set(at, lists.join(parts.get(at), parts.remove(at + 1)));
        }
        NamedGraph.Builder loops = new NamedGraph.Builder();
        IntStream.range(0, 10).forEach(action -> loops.addEdge(loops.node("only"), 0, 1, null));
        ActionRuns runs = new ActionRuns(context);
        lists.unpack(parts.get(0), runs);
        assertThat(runs.toPath(loops.build(true), 0).actions())
                .isEqualTo(expected.build().toArray());
    }

    @Test
    void aContractionGivesUpAtItsBudgetOfWork() {
        assertThat(Contraction.of(ring(), 100, context)).isEmpty();
        assertThat(Contraction.of(ring(), 100_000, context)).isPresent();
    }

    @Test
    void hubsAreContractedLast() {
        Random random = new Random(1);
        NamedGraph.Builder builder = new NamedGraph.Builder();
        IntStream.range(0, 3002).forEach(node -> builder.node("" + node));
        for (int node = 2; node < 3002; node++) {
            builder.addEdge(node, 2 + node % 3000, 1 + random.nextInt(9), null);
            builder.addEdge(node % 2, node, 20 + random.nextInt(200), null);
        }
        NamedGraph graph = builder.build(false);
        int[] all = IntStream.range(0, 3002).toArray();
        ContractionHierarchy hierarchy = ContractionHierarchy.of(graph, context).orElseThrow();
        assertThat(Buckets.to(all, hierarchy, context).costs(new int[] {7}, all))
                .isEqualTo(OneToMany.byDijkstra(graph, context).costs(new int[] {7}, all));
    }

    private RemainingGraph ring() {
        RemainingGraph ring = new RemainingGraph(200, false, context);
        for (int node = 0; node < 200; node++) {
            ring.addEdge(node, (node + 1) % 200, 1, ActionLists.EMPTY);
        }
        return ring;
    }

    private static void closeUnderSums(double[][] least) {
        for (int via = 0; via < least.length; via++) {
            for (double[] row : least) {
                for (int to = 0; to < least.length; to++) {
                    row[to] = Math.min(row[to], row[via] + least[via][to]);
                }
            }
        }
    }
}
