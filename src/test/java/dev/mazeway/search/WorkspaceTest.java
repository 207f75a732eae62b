package dev.mazeway.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is kept from one search to the next, and what a search is charged for. */
class WorkspaceTest {
    private final Run run = new Meter().run();

    @Test
    void arraysAreReusedWhileTheyAreLongEnough() {
        Workspace workspace = new Workspace();
        Labels labels = workspace.labels(10);
        double[] costs = workspace.costs(20);

        assertThat(workspace.labels(10)).isSameAs(labels);
        assertThat(workspace.costs(20)).isSameAs(costs);
        int listLength = workspace.buffer(0).take().length;
        assertThat(workspace.bytes()).isEqualTo(8L * (10 + 20 + listLength));
    }

    @Test
    void aListIsKeptAndFreeUpTo65536Entries() {
        LongDeque list = new LongDeque(run, 0);
        LongStream.range(0, 65_536).forEach(list::addLast);
        assertThat(Meter.bytesHeldBy(run)).isZero();

        list.addLast(0);

        assertThat(Meter.bytesHeldBy(run)).isPositive();
        assertThat(run.workspace().buffer(0).take()).hasSize(65_536);
    }

    @Test
    void aTreeIsArraysOnlyIfThoseFitTheBudget() {
        Run exact = runWithBytes(16 * 100);

        assertThat(SearchTree.of(100, exact)).isInstanceOf(DenseTree.class);
        assertThat(exact.bytesLeft()).isZero();
        assertThat(SearchTree.of(100, runWithBytes(16 * 100 - 1))).isInstanceOf(SparseTree.class);
    }

    @Test
    void aHashedTreeIsChargedForTheRoomThatItAdds() {
        SearchTree tree = SearchTree.of(SearchProblem.SPARSE, run);
        for (int node = 0; node < 1024; node++) {
            assertThat(tree.nodeOf(-7L * node)).isEqualTo(node);
        }

        assertThat(tree.nodeOf(0)).isZero();
        assertThat(tree.nodeCount()).isEqualTo(1024);
        // A state, a label, a cost, and two slots of a long and an int; the first 256 nodes are free.
        assertThat(Meter.bytesHeldBy(run)).isEqualTo((8 + 8 + 8 + 24) * (1024 - 256));
    }

    @Test
    void aPoolHandsOutTheSmallestWorkspaceWithRoom() {
        List<Workspace> idle = List.of(sized(5), sized(10), sized(20), sized(40));
        for (int seed = 0; seed < 20; seed++) {
            List<Workspace> shuffled = new ArrayList<>(idle);
            Collections.shuffle(shuffled, new Random(31L * seed * seed));
            WorkspacePool pool = new WorkspacePool(1000);
            shuffled.forEach(pool::giveBack);

            assertThat(Stream.of(10, 10, 10, 10).map(pool::take))
                    .containsExactly(idle.get(1), idle.get(2), idle.get(3), idle.get(0));
            assertThat(pool.take(10)).isNotIn(idle);
        }
    }

    @Test
    void aFullPoolDropsTheWorkspaceThatWasIdleLongest() {
        WorkspacePool pool = new WorkspacePool(8 * 30);
        List<Workspace> given = List.of(sized(10), sized(10), sized(10), sized(10));
        given.forEach(pool::giveBack);
        pool.giveBack(pool.take(10));

        assertThat(Stream.of(10, 10, 10).map(pool::take)).containsExactly(given.get(3), given.get(2), given.get(1));
        assertThat(pool.take(10)).isNotIn(given);
    }

    @Test
    void aWorkspaceLargerThanThePoolPushesNoOtherOut() {
        WorkspacePool pool = new WorkspacePool(8 * 30);
        Workspace fitting = sized(30);
        pool.giveBack(fitting);
        pool.giveBack(sized(31));

        assertThat(pool.take(31)).isSameAs(fitting);
    }

    private static Workspace sized(int states) {
        Workspace workspace = new Workspace();
        workspace.labels(states);
        return workspace;
    }

    private static Run runWithBytes(long bytes) {
        return new Run(new Budget(1, Budget.unlimited().deadline(), bytes), 0, new Workspace());
    }
}
