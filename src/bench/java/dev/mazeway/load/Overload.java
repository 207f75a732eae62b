package dev.mazeway.load;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;

/** Starts the jar, and checks that it stays right and quick for small searches under a hostile load. */
public final class Overload {
    private static final Duration WARM_UP = Duration.ofSeconds(20);
    private static final Duration ALONE = Duration.ofSeconds(30);
    private static final Duration HALF_OF_LOAD = Duration.ofSeconds(150);
    private static final Duration SMALL_PAUSE = Duration.ofMillis(10);
    private static final double MAX_SLOWDOWN = 10;

    /** The idle arrays may differ by their whole limit, 7% of the heap, from one moment to another. */
    private static final double MAX_GROWTH_MIB = 40;

    private static final String SMALL = "{\"mazeId\":\"winding\",\"algorithm\":\"astar\"}";

    private final Caller caller;
    private final ServerProcess server;
    private final String smallAnswer;

    private Overload(ServerProcess server) {
        this.caller = server.caller();
        this.server = server;
        String reply = caller.post("/api/search", SMALL).body();
        this.smallAnswer = reply.substring(0, reply.indexOf("\"elapsedMicros\""));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        boolean held;
        try (ServerProcess server = ServerProcess.start("overload")) {
            held = new Overload(server).run() && !Files.readString(server.log()).contains("java.lang.OutOfMemoryError");
            System.out.println(held ? "The server held." : "The server did not hold; its log is " + server.log());
        }
        System.exit(held ? 0 : 1);
    }

    private boolean run() throws IOException, InterruptedException {
        Latencies alone = new Latencies();
        Latencies loaded = new Latencies();
        boolean held =
                phase("Warming up", WARM_UP, Duration.ZERO, new Latencies()).finish();
        held &= phase("Small searches alone", ALONE, SMALL_PAUSE, alone).finish();
        double[] heap = {heapMiB(), 0, 0};
        for (int half = 1; half <= 2; half++) {
            Crowd crowd = phase("Under load, half " + half, HALF_OF_LOAD, SMALL_PAUSE, loaded);
            new Troublemakers(caller, crowd).join();
            held &= crowd.finish();
            heap[half] = heapMiB();
        }
        double slowdown = loaded.percentile(99) / alone.percentile(99);
        System.out.printf(
                "Small searches, median and p99: %.2f and %.2f ms alone, %.2f and %.2f ms under load: p99 %.1f times as long%n",
                alone.percentile(50), alone.percentile(99), loaded.percentile(50), loaded.percentile(99), slowdown);
        if (!Double.isNaN(heap[0])) {
            System.out.printf(
                    "Heap after a collection, less the cache: %.0f MiB before, %.0f halfway, %.0f after%n",
                    heap[0], heap[1], heap[2]);
        }
        double stillReserved = server.metric("mazeway_reserved_bytes") + server.metric("mazeway_threads_busy");
        System.out.printf("Still reserved: %.0f%n", stillReserved);
        return held && slowdown <= MAX_SLOWDOWN && !(heap[2] - heap[1] >= MAX_GROWTH_MIB) && stillReserved == 0;
    }

    /** Small searches and health checks must always be answered: for them, busy is a failure too. */
    private Crowd phase(String name, Duration duration, Duration pause, Latencies millis) {
        System.out.println(name);
        Crowd crowd = new Crowd(duration);
        crowd.add("small search", 2, pause, () -> {
            Caller.Reply reply = millis.time(() -> caller.post("/api/search", SMALL));
            return Crowd.judge(reply, 200, smallAnswer).replace(Crowd.BUSY, "refused");
        });
        crowd.add("health", 1, Duration.ofMillis(500), () -> Crowd.judge(caller.get("/actuator/health"), 200, "UP"));
        return crowd;
    }

    /** It is not a number for the image, whose garbage cannot be collected from outside. */
    private double heapMiB() throws IOException, InterruptedException {
        // Gives the server a moment to notice the callers that have hung up.
        Thread.sleep(2000);
        if (!ServerProcess.IMAGE.isEmpty()) {
            return Double.NaN;
        }
        server.collectGarbage();
        return (server.metric("jvm_memory_used_bytes{area=\"heap\"") - server.metric("mazeway_cache_bytes"))
                / (1 << 20);
    }
}
