package dev.mazeway.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.time.Duration;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a run keeps its accounts of memory, work and time. */
class RunTest {
    private static final long NEVER = Budget.unlimited().deadline();

    private final Meter meter = new Meter();

    @Test
    void memoryMayBeSpentToTheLastByteAndAgainOnceItIsReleased() {
        Run run = run(new Budget(1, NEVER, 100, meter));
        run.reserve(60);
        run.reserve(40);
        assertRunsOut(Budget.Kind.MEMORY, () -> run.reserve(1));
        run.release(30);
        run.reserve(10);

        assertThat(run.bytesLeft()).isEqualTo(20);
        assertThat(meter.holdings()).containsExactly(60L, 100L, 80L);
    }

    @Test
    void anArrayThatGrowsIsChargedBesideItsOldSelfForAMoment() {
        Run run = meter.run();
        run.reserve(16);

        assertThat(run.grow(new long[] {7, 8}, 5)).containsExactly(7, 8, 0, 0, 0);
        assertThat(meter.holdings()).endsWith(16L + 40);
        assertThat(Meter.bytesHeldBy(run)).isEqualTo(40);
    }

    @Test
    void aRunAsideSharesTheMemoryLeftButNoCounts() {
        Run run = run(new Budget(1, NEVER, 100));
        run.reserve(70);
        Run aside = run.aside();
        LongStream.range(0, 5).forEach(aside::expand);

        assertThat(aside.bytesLeft()).isEqualTo(30);
        assertThat(run.statistics().expanded()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 1500})
    void theHostHearsOfEvery1024ExpansionsHoweverManyAreTraced(int traceLimit) {
        Run run = new Run(new Budget(Long.MAX_VALUE, NEVER, 0, meter), traceLimit, new Workspace());
        LongStream.range(0, 3500).forEach(run::expand);

        assertThat(meter.work()).containsExactly(0L, 1024L, 1024L, 1024L);
        assertThat(run.trace()).isEqualTo(LongStream.range(0, traceLimit).toArray());
    }

    @Test
    void otherWorkIsReportedOnceItAddsUpTo1024Steps() {
        Run run = meter.run();
        LongStream.of(1000, 23, 1, 1000, 500, 7).forEach(run::work);

        assertThat(meter.work()).containsExactly(1024L, 1500L);
    }

    @Test
    void timeSpentWaitingCountsAgainstNoDeadline() {
        Run run = run(new Budget(1, System.nanoTime() - Duration.ofHours(1).toNanos(), 0, meter));
        assertRunsOut(Budget.Kind.TIME, () -> run.work(1024));

        meter.addWait(Duration.ofHours(2));
        run.work(1024);

        assertThat(meter.work()).hasSize(2);
    }

    @Test
    void theTimeElapsedIsThatSinceTheRunBegan() {
        long before = System.nanoTime();
        long elapsed = run(Budget.unlimited()).statistics().elapsedNanos();

        assertThat(elapsed).isBetween(0L, System.nanoTime() - before);
    }

    private static Run run(Budget budget) {
        return new Run(budget, 0, new Workspace());
    }

    private static void assertRunsOut(Budget.Kind kind, Runnable spending) {
        assertThatExceptionOfType(OverBudget.class)
                .isThrownBy(spending::run)
                .extracting(OverBudget::kind)
                .isEqualTo(kind);
    }
}
