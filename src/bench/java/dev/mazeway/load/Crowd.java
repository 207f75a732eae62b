package dev.mazeway.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/** Threads that each repeat one kind of call until a deadline, and a tally of what came of the calls. */
final class Crowd {
    static final String RIGHT = "right";
    static final String BUSY = "busy";

    private final long deadline;
    private final List<Thread> threads = new ArrayList<>();
    private final Map<String, Map<String, Long>> tally = new TreeMap<>();

    Crowd(Duration duration) {
        this.deadline = System.nanoTime() + duration.toNanos();
    }

    /** A call returns {@link #RIGHT}, {@link #BUSY}, or what went wrong. */
    void add(String kind, int callers, Duration pause, Callable<String> call) {
        for (int i = 0; i < callers; i++) {
            Thread thread = new Thread(() -> {
                while (isOn()) {
                    count(kind, attempt(call, pause));
                }
            });
            threads.add(thread);
            thread.start();
        }
    }

    private static String attempt(Callable<String> call, Duration pause) {
        try {
            String outcome = call.call();
            Thread.sleep(outcome.equals(BUSY) ? 1000 : pause.toMillis());
            return outcome;
        } catch (Exception failure) {
            return failure.toString();
        }
    }

    boolean isOn() {
        return System.nanoTime() - deadline < 0;
    }

    static String judge(Caller.Reply reply, int status, String expected) {
        if (reply.status() == 503 && reply.has("\"busy\"")) {
            return BUSY;
        }
        return reply.status() == status && reply.has(expected)
                ? RIGHT
                : reply.status() + " "
                        + reply.body().substring(0, Math.min(100, reply.body().length()));
    }

    private synchronized void count(String kind, String outcome) {
        tally.computeIfAbsent(kind, first -> new TreeMap<>()).merge(outcome, 1L, Long::sum);
    }

    /** Waits for the end, prints the tally, and tells whether all calls were right or busy, and each kind right for a fifth
     * of its calls or more. */
    boolean finish() throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
        tally.forEach((kind, outcomes) -> System.out.println("  " + kind + ": " + outcomes));
        return tally.values().stream()
                .allMatch(outcomes -> 4 * outcomes.getOrDefault(RIGHT, 0L) >= outcomes.getOrDefault(BUSY, 0L)
                        && Set.of(RIGHT, BUSY).containsAll(outcomes.keySet()));
    }
}
