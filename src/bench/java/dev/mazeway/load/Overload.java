package dev.mazeway.load;

import com.carrotsearch.hppc.DoubleArrayList;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;

/** Starts the jar with a 512 MiB heap, and checks that it stays right and quick for small searches under a hostile load. */
public final class Overload {
    private static final Duration WARM_UP = Duration.ofSeconds(20);
    private static final Duration ALONE = Duration.ofSeconds(30);
    private static final Duration HALF_OF_LOAD = Duration.ofSeconds(150);
    private static final Duration SMALL_PAUSE = Duration.ofMillis(10);
    private static final double MOST_SLOWDOWN = 10;

    /** The idle arrays may differ by their whole limit, 7% of the heap, from one moment to another. */
    private static final double MOST_GROWTH_MIB = 40;

    private static final String SMALL = "{\"mazeId\":\"winding\",\"algorithm\":\"astar\"}";

    private final Caller caller;
    private final Process server;
    private final String smallAnswer;

    private Overload(Caller caller, Process server) throws InterruptedException {
        this.caller = caller;
        this.server = server;
        for (int tries = 0; tries < 120 && caller.get("/actuator/health").status() != 200; tries++) {
            Thread.sleep(500);
        }
        String reply = caller.post("/api/search", SMALL).body();
        this.smallAnswer = reply.substring(0, reply.indexOf("\"elapsedMicros\""));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        Path log = Path.of("target/bench/overload.log");
        Process server = new ProcessBuilder(
                        tool("java"), "-Xmx512m", "-jar", "target/bench/mazeway.jar", "--server.port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean held;
        try {
            held = new Overload(new Caller(port), server).run();
        } finally {
            server.destroyForcibly();
        }
        held &= !Files.readString(log).contains("OutOfMemoryError");
        System.out.println(held ? "The server held." : "The server did not hold; its log is " + log);
        System.exit(held ? 0 : 1);
    }

    private boolean run() throws IOException, InterruptedException {
        DoubleArrayList alone = new DoubleArrayList();
        DoubleArrayList loaded = new DoubleArrayList();
        boolean held = phase("Warming up", WARM_UP, Duration.ZERO, new DoubleArrayList())
                .finish();
        held &= phase("Small searches alone", ALONE, SMALL_PAUSE, alone).finish();
        double[] heap = {heapMiB(), 0, 0};
        for (int half = 1; half <= 2; half++) {
            Crowd crowd = phase("Under load, half " + half, HALF_OF_LOAD, SMALL_PAUSE, loaded);
            new Troublemakers(caller, crowd).join();
            held &= crowd.finish();
            heap[half] = heapMiB();
        }
        double slowdown = percentile(loaded, 99) / percentile(alone, 99);
        System.out.printf(
                "Small searches, median and p99: %.2f and %.2f ms alone, %.2f and %.2f ms under load: p99 %.1f times as long%n",
                percentile(alone, 50), percentile(alone, 99), percentile(loaded, 50), percentile(loaded, 99), slowdown);
        System.out.printf(
                "Heap after a collection, less the cache: %.0f MiB before, %.0f halfway, %.0f after%n",
                heap[0], heap[1], heap[2]);
        double stillReserved = metric("mazeway_reserved_bytes") + metric("mazeway_threads_busy");
        System.out.printf("Still reserved: %.0f%n", stillReserved);
        return held && slowdown <= MOST_SLOWDOWN && heap[2] - heap[1] < MOST_GROWTH_MIB && stillReserved == 0;
    }

    /** Small searches and health checks must always be answered: for them, busy is a failure too. */
    private Crowd phase(String name, Duration duration, Duration pause, DoubleArrayList millis) {
        System.out.println(name);
        Crowd crowd = new Crowd(duration);
        crowd.add("small search", 2, pause, () -> {
            long began = System.nanoTime();
            Caller.Reply reply = caller.post("/api/search", SMALL);
            synchronized (millis) {
                millis.add((System.nanoTime() - began) / 1e6);
            }
            return Crowd.judge(reply, 200, smallAnswer).replace(Crowd.BUSY, "refused");
        });
        crowd.add("health", 1, Duration.ofMillis(500), () -> Crowd.judge(caller.get("/actuator/health"), 200, "UP"));
        return crowd;
    }

    private double heapMiB() throws IOException, InterruptedException {
        // Gives the server a moment to notice the callers that have hung up.
        Thread.sleep(2000);
        new ProcessBuilder(tool("jcmd"), Long.toString(server.pid()), "GC.run")
                .start()
                .waitFor();
        return (metric("jvm_memory_used_bytes{area=\"heap\"") - metric("mazeway_cache_bytes")) / (1 << 20);
    }

    private double metric(String prefix) {
        return caller.get("/actuator/prometheus")
                .body()
                .lines()
                .filter(line -> line.startsWith(prefix))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .reduce(Double::sum)
                .orElseThrow();
    }

    private static double percentile(DoubleArrayList values, int percent) {
        return Arrays.stream(values.toArray())
                .sorted()
                .skip((long) values.size() * percent / 100)
                .findFirst()
                .orElseThrow();
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
