package dev.mazeway.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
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
    private final Duration duration;
    private final Map<String, Integer> callersOfKind = new HashMap<>();
    private final List<Thread> threads = new ArrayList<>();
    private final Map<String, Map<String, Long>> tally = new TreeMap<>();

    Crowd(Duration duration) {
        this.deadline = System.nanoTime() + duration.toNanos();
        this.duration = duration;
    }

    /** A call returns {@link #RIGHT}, {@link #BUSY}, or what went wrong. */
    void add(String kind, int callers, Duration pause, Callable<String> call) {
        callersOfKind.put(kind, callers);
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

    /** Waits for the end, prints the tally, and tells whether all calls were right or busy, and no kind of caller starved. */
    boolean finish() throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
        tally.forEach((kind, outcomes) -> System.out.println("  " + kind + ": " + outcomes));
        return tally.keySet().stream().allMatch(this::wasServed);
    }

    /** A caller should get an answer each minute. Its share of refusals says less, since one that is refused at once asks more often. */
    private boolean wasServed(String kind) {
        Map<String, Long> outcomes = tally.get(kind);
        return Set.of(RIGHT, BUSY).containsAll(outcomes.keySet())
                && outcomes.getOrDefault(RIGHT, 0L) >= callersOfKind.get(kind) * Math.max(1, duration.toMinutes());
    }
}
