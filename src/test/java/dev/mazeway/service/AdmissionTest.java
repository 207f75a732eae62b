package dev.mazeway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mazeway.maze.Refusal;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.HashMap;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class AdmissionTest {
    private static final long MIB = 1 << 20;
    private static final long LONG_WORK = 1_000_000;

    private final Admission admission = admission("0s");

    @Test
    void shortWorkNeedsNoCore() {
        admission.enter().worked(LONG_WORK);
        admission.enter().worked(LONG_WORK);
        Ticket third = admission.enter();
        third.worked(1000);
        third.holding(16 * MIB);
        assertBusy(() -> third.worked(LONG_WORK));
        assertBusy(() -> admission.enter().holding(21 * MIB));
    }

    @Test
    void largeRequestsLeaveRoomForSmallOnes() {
        admission.enter().holding(60 * MIB);
        try (Ticket second = admission.enter()) {
            assertBusy(() -> second.holding(30 * MIB));
        }
        admission.enter().holding(18 * MIB);
        admission.enter().holding(17 * MIB);
        assertBusy(() -> admission.enter().holding(2 * MIB));
        admission.enter().holding(MIB / 2);
    }

    @Test
    void anEstimatePastThePoolRunsAsTheOnlyLargeRequest() {
        admission.enter().parsing(30 * MIB);
        assertThat(admission.work.used()).isEqualTo(80 * MIB);
    }

    @Test
    void aReplyHoldsItsMemoryButNoCore() {
        Ticket ticket = admission.enter();
        ticket.receiving(MIB);
        ticket.holding(50 * MIB);
        assertThat(admission.cores.availablePermits()).isEqualTo(1);
        ticket.replying(3 * MIB);
        assertThat(admission.cores.availablePermits()).isEqualTo(2);
        assertThat(admission.work.used()).isEqualTo(3 * MIB);
        ticket.close();
        assertThat(admission.work.used() + admission.bodies.used()).isZero();
        assertThat(admission.cores.availablePermits()).isEqualTo(2);
    }

    @Test
    void waitingBodiesTakeNothingFromRunningSearches() {
        admission.enter().receiving(35 * MIB);
        assertBusy(() -> admission.enter().receiving(30 * MIB));
        admission.enter().holding(70 * MIB);
    }

    @Test
    void aWaitEndsWhenThereIsRoomAndStopsTheClock() throws InterruptedException {
        Admission patient = admission("60s");
        Ticket first = patient.enter();
        first.holding(70 * MIB);
        Ticket second = patient.enter();
        Thread waiter = new Thread(() -> second.holding(70 * MIB));
        waiter.start();
        while (waiter.isAlive() && waiter.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        long seenWaiting = System.nanoTime();
        Thread.sleep(20);
        long waitedAtLeast = System.nanoTime() - seenWaiting;
        first.close();
        waiter.join();
        assertThat(patient.work.used()).isBetween(70 * MIB, 71 * MIB);
        assertThat(second.waitedNanos()).isGreaterThanOrEqualTo(waitedAtLeast);
    }

    @ParameterizedTest
    @CsvSource({
        "cache-memory, 0B, cache-memory must be above 0",
        "search-memory, 100TB, search-memory must be at most",
        "body-memory, 1KB, body-size must be at most",
        "cache-memory, 100TB, % of the heap"
    })
    void settingsThatCannotWorkAreRefused(String setting, String value, String complaint) {
        assertThatThrownBy(() -> limits(Map.of(setting, value))).rootCause().hasMessageContaining(complaint);
    }

    private static void assertBusy(ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Refusal.Code.BUSY));
    }

    private static Admission admission(String patience) {
        return new Admission(
                limits(Map.of(
                        "threads",
                        "2",
                        "busy-after",
                        patience,
                        "work-memory",
                        "100MB",
                        "search-memory",
                        "70MB",
                        "body-memory",
                        "50MB",
                        "cache-memory",
                        "1MB")),
                new SimpleMeterRegistry());
    }

    private static Limits limits(Map<String, String> settings) {
        Map<String, String> prefixed = new HashMap<>();
        settings.forEach((name, value) -> prefixed.put("limits." + name, value));
        return new Binder(new MapConfigurationPropertySource(prefixed)).bindOrCreate("limits", Limits.class);
    }
}
