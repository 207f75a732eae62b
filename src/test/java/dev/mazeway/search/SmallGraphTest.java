package dev.mazeway.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.search.frontier.Frontiers;
import dev.mazeway.search.memory.SearchTree;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts and partial paths that can be worked out with a pencil, on graphs that have no goal. */
class SmallGraphTest {
    private record Edge(long from, long to, double cost) {}

    private record Graph(Edge... edges) implements SearchProblem {
        @Override
        public long[] initialStates() {
            return new long[] {0};
        }

        @Override
        public boolean isGoal(long state) {
            return false;
        }

        @Override
        public void successors(long state, Successors out) {
            Stream.of(edges)
                    .filter(edge -> edge.from == state)
                    .forEach(edge -> out.add(edge.to, List.of(edges).indexOf(edge), edge.cost));
        }
    }

    /** Three branches of two steps, which end at 11, 12 and 13 and cost 6, 3 and 3. */
    private static final Graph FORK = new Graph(
            new Edge(0, 1, 5),
            new Edge(0, 2, 1),
            new Edge(0, 3, 1),
            new Edge(1, 11, 1),
            new Edge(2, 12, 2),
            new Edge(3, 13, 2));

    private final SearchContext context = new Meter().context();
    private final SearchTree tree = context.newTree(FORK.stateCount());

    @Test
    void afterABlindSearchTheNearestNodeIsTheFirstOfTheCheapestAmongTheNearest() {
        new BreadthFirstSearch().search(FORK, tree, context);

        assertThat(SearchResult.found(tree.nearest(state -> state > 10 ? 1 : 2).orElseThrow(), tree, FORK)
                        .states())
                .containsExactly(0, 2, 12);
    }

    @Test
    void aDepthLimitedSearchGeneratesTheNodesAtItsLimitButDoesNotExpandThem() {
        new DepthLimitedSearch(2).search(FORK, tree, context);

        assertThat(context.statistics().generated()).isEqualTo(7);
        assertThat(context.statistics().expanded()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"false, 3", "true, 4"})
    void onlyBerkeleysDuplicatesCountAsWaiting(boolean isBerkeley, int maxFrontier) {
        Graph fan = new Graph(
                new Edge(0, 1, 1), new Edge(0, 2, 1), new Edge(0, 3, 1), new Edge(1, 2, 1), new Edge(1, 3, 1));
        (isBerkeley
                        ? new BerkeleySearch(own -> Frontiers.priorityQueue((g, h) -> g, Heuristic.ZERO, own))
                        : new UniformCostSearch())
                .search(fan, tree, context);
        assertThat(context.statistics().maxFrontier()).isEqualTo(maxFrontier);
    }

    @ParameterizedTest
    @CsvSource({"false, 0, 5", "true, 1, 2"})
    void ofParallelEdgesAPathHasTheOneThatItsSearchTook(boolean byCost, int action, double cost) {
        Graph parallel = new Graph(new Edge(0, 1, 5), new Edge(0, 1, 2), new Edge(0, 1, 3));
        (byCost ? new UniformCostSearch() : new BreadthFirstSearch()).search(parallel, tree, context);
        SearchResult path = SearchResult.found(tree.nodeOf(1), tree, parallel);
        assertThat(path.actions()).containsExactly(action);
        assertThat(path.cost()).isEqualTo(cost);
    }
}
