package dev.mazeway.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.ResourceListener;
import dev.mazeway.service.admission.Admission;
import dev.mazeway.service.admission.RequestResources;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** How a batch shares its time and its cores. The queries do no work, and only note the deadlines that they get. */
class BatchTest {
    private static final long MIB = 1 << 20;
    private static final Duration TIMEOUT = Duration.ofSeconds(100);
    private static final Query QUERY = Query.between(new Point(0, 0), new Point(1, 0));

    private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
    private final Limits limits =
            TestLimits.of(Map.of("threads", "2", "work-memory", "100MB", "search-memory", "70MB"));
    private final Admission admission = new Admission(limits, meters);
    private final JobRunner runner = new JobRunner(task -> new Thread(task).start(), new Metrics(meters), limits);

    @Test
    void aQueryMayUseAllThatIsNotSetAsideButATourImprovesForLess() {
        CyclicBarrier firstTwo = new CyclicBarrier(2);
        List<Long> seconds = new CopyOnWriteArrayList<>();
        run(10, (index, context) -> {
            if (index < 2) {
                meet(firstTwo);
                seconds.add(Math.round(context.budget().nanosLeft() / 1e10) * 10);
                context.beginImproving();
                seconds.add(Math.round(context.budget().nanosLeft() / 1e10) * 10);
                meet(firstTwo);
            }
        });
        // Eight wait, and for each 15 s are set aside on one of two threads.
        assertThat(seconds).containsExactlyInAnyOrder(40L, 40L, 20L, 20L);
    }

    @Test
    void aQueryThatFitsOnlyAloneIsRunAloneAndEveryCoreIsGivenBack() {
        for (int round = 0; round < 20; round++) {
            CyclicBarrier both = new CyclicBarrier(2);
            AtomicInteger runs = new AtomicInteger();
            List<Object> results = run(2, (index, context) -> {
                boolean isFirstRun = runs.incrementAndGet() <= 2;
                try {
                    context.countWork(1_000_000);
                    context.reserve(60, MIB);
                } finally {
                    if (isFirstRun) {
                        meet(both);
                    }
                }
            });
            assertThat(results).containsExactly("answered", "answered");
            assertThat(runs).hasValue(3);
            assertThat(meters.get("mazeway.threads.busy").gauge().value()).isZero();
            assertThat(meters.get("mazeway.reserved")
                            .tag("pool", "work")
                            .gauge()
                            .value())
                    .isZero();
        }
    }

    private static void meet(CyclicBarrier barrier) {
        try {
            barrier.await(30, TimeUnit.SECONDS);
        } catch (Exception failure) {
            throw new AssertionError(failure);
        }
    }

    private List<Object> run(int count, BiConsumer<Integer, SearchContext> work) {
        Batch.Queries queries = new Batch.Queries() {
            @Override
            public int count() {
                return count;
            }

            @Override
            public Batch.Entry get(int index) {
                return new NotingQuery(context -> work.accept(index, context));
            }

            @Override
            public Object refused(Refusal refusal) {
                return refusal;
            }
        };
        try (RequestResources resources = admission.enter(() -> false)) {
            resources.finishReading(0, 1);
            return runner.runBatch(queries, TIMEOUT, resources);
        }
    }

    private record NotingQuery(Consumer<SearchContext> work) implements Batch.Entry {
        @Override
        public Solution run(SearchContext context) {
            work.accept(context);
            return Solution.overBudget(QUERY, Budget.Kind.EXPANSIONS);
        }

        @Override
        public long maxExpansions() {
            return 1;
        }

        @Override
        public Solution outOfTime() {
            return Solution.overBudget(QUERY, Budget.Kind.TIME);
        }

        @Override
        public Object toResult(Solution solution, ResourceListener memory) {
            return "answered";
        }
    }
}
