package dev.mazeway.search.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What is kept from one search to the next, and what a search is charged for. */
class SearchMemoryTest {
    private static final long PAGE_OF_TREE = 12L * Pages.LENGTH;

    private final SearchContext context = new SearchContext(Budget.unlimited());

    @Test
    void twoTreesOfOneSearchShareNothing() {
        SearchTree one = context.newTree(10);
        SearchTree other = context.newTree(10);
        one.reach(one.nodeOf(3), SearchTree.NO_PARENT, 1);
        assertThat(other.isReached(other.nodeOf(3))).isFalse();
    }

    @Test
    void aTreeIsChargedOnceForEachPageThatItTouches() {
        SearchTree tree = context.newTree(4_000_000);
        LongStream.of(0, 1, 3_000_000).forEach(tree::nodeOf);
        tree.clear();
        LongStream.of(2, 2_000_000).forEach(tree::nodeOf);
        assertThat(tree.hasExpanded(1_000_000)).isFalse();
        assertThat(context.memory().bytesHeld()).isEqualTo(3 * PAGE_OF_TREE);
    }

    @Test
    void aReusedTreeIsEmptyAndIsChargedAsANewOneIs() {
        List<SearchTree> trees = new ArrayList<>();
        for (long stateCount : new long[] {50_000, SearchProblem.SPARSE, 50_000}) {
            context.runScoped(() -> {
                SearchTree tree = context.newTree(stateCount);
                assertThat(tree.reachedNodes()).isEmpty();
                tree.reach(tree.nodeOf(0), SearchTree.NO_PARENT, 0);
                assertThat(tree.reachedNodes()).containsExactly(0);
                long hashedState = stateCount == SearchProblem.SPARSE ? 8 + 32 : 0;
                assertThat(context.memory().bytesHeld()).isEqualTo(PAGE_OF_TREE + hashedState);
                trees.add(tree);
            });
        }
        assertThat(trees).containsOnly(trees.get(0));
        assertThat(context.memory().bytesHeld()).isZero();
    }

    @Test
    void whatAnOuterTreeTakesDuringAnInnerScopeStaysCharged() {
        SearchTree tree = context.newTree(50_000);
        context.runScoped(() -> tree.nodeOf(0));
        assertThat(context.memory().bytesHeld()).isEqualTo(PAGE_OF_TREE);
    }

    @Test
    void aHashedTreeNumbersStatesAsItMeetsThem() {
        SearchTree tree = context.newTree(SearchProblem.SPARSE);
        for (int node = 0; node < 4096; node++) {
            assertThat(tree.nodeOf(-7L * node)).isEqualTo(node);
        }
        assertThat(tree.state(4095)).isEqualTo(-7L * 4095);
        // Beside its page, a node has a state and its share of the maps.
        assertThat(context.memory().bytesHeld()).isEqualTo(PAGE_OF_TREE + (8 + 32) * 4096);
    }

    @Test
    void aSpaceTooLargeToIndexTakesMemoryForTheBlocksOfStatesThatAreMet() {
        SearchTree tree = context.newTree(40_000_000);
        long[] states = new Random(1).longs(1000, 0, 40_000_000).toArray();
        for (long state : states) {
            tree.reach(tree.nodeOf(state), SearchTree.NO_PARENT, 0);
        }
        assertThat(tree.reachedNodes().mapToLong(tree::state).sorted())
                .containsExactlyElementsOf(
                        Arrays.stream(states).sorted().boxed().toList());
        assertThat(context.memory().bytesHeld()).isLessThan(5_000_000);
    }

    @Test
    void labelsStayEmptyThroughMoreSearchesThanThereAreEpochs() {
        for (int search = 0; search < 70_000; search++) {
            int index = search == 0 ? 0 : 1;
            context.runScoped(() -> {
                Labels labels = context.newLabels(2);
                assertThat(Math.min(labels.get(0), labels.get(1))).isGreaterThanOrEqualTo(Labels.NONE);
                labels.set(index, 7);
                assertThat(context.memory().bytesHeld()).isEqualTo(16);
            });
        }
    }

    @Test
    void aLongListIsChargedUntilItsScopeEnds() {
        context.runScoped(() -> {
            LongDeque list = context.newDeque();
            LongStream.range(0, 65_536).forEach(list::addLast);
            assertThat(context.memory().bytesHeld()).isZero();
            LongStream.range(0, 65_537).forEach(list::addLast);
            assertThat(context.memory().bytesHeld()).isEqualTo(8 * 4 * 65_536);
        });
        assertThat(context.memory().bytesHeld()).isZero();
    }

    @Test
    void aPoolKeepsWhatFitsBesideTheWorkspacesThatItHasLent() {
        WorkspacePool pool = new WorkspacePool(4L * PAGE_OF_TREE);
        Workspace large = pool.lend(workspace -> withPages(3, workspace));
        pool.lend(lent -> {
            assertThat(lent).isSameAs(large);
            pool.lend(workspace -> withPages(2, workspace));
            assertThat(pool.lend(Workspace::bytes)).isZero();
            return lent;
        });
        assertThat(pool.<Workspace>lend(workspace -> withPages(5, workspace))).isSameAs(large);
        assertThat(pool.lend(Workspace::bytes)).isZero();
    }

    private static Workspace withPages(int pages, Workspace workspace) {
        try (SearchContext search = new SearchContext(Budget.unlimited(), workspace)) {
            SearchTree tree = search.newTree((long) pages * Pages.LENGTH);
            IntStream.range(0, pages).forEach(page -> tree.nodeOf((long) page * Pages.LENGTH));
        }
        return workspace;
    }
}
