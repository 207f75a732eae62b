package dev.mazeway.load;

import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.springframework.util.unit.DataSize;

/** The jar or, with {@code -Dimage}, that image in a process of its own, with the heap that {@code -Dheap} names. */
record ServerProcess(Process process, Caller caller, Path log) implements AutoCloseable {
    static final DataSize HEAP = DataSize.parse(System.getProperty("heap").toUpperCase(Locale.ROOT) + "B");
    static final String IMAGE = System.getProperty("image", "");

    static ServerProcess start(String name) throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        Path log = Path.of("target/bench", name + ".log");
        Process process = new ProcessBuilder(command(port))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Caller caller = new Caller(port);
        for (int tries = 0; tries < 120 && caller.get("/actuator/health").status() != 200; tries++) {
            Thread.sleep(500);
        }
        return new ServerProcess(process, caller, log);
    }

    private static List<String> command(int port) {
        String heap = "-Xmx" + HEAP.toBytes();
        return IMAGE.isEmpty()
                ? List.of(tool("java"), heap, "-jar", "target/bench/mazeway.jar", "--server.port=" + port)
                : List.of(
                        "docker",
                        "run",
                        "--rm",
                        "--env=JAVA_TOOL_OPTIONS=" + heap,
                        "--publish=127.0.0.1:" + port + ":8080",
                        IMAGE);
    }

    /** Collects the garbage, and lists what is left in heap.log. The image has no tool for that. */
    void collectGarbage() throws IOException, InterruptedException {
        new ProcessBuilder(tool("jcmd"), Long.toString(process.pid()), "GC.class_histogram")
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        log.resolveSibling("heap.log").toFile()))
                .start()
                .waitFor();
    }

    /** The sum of the metrics whose lines begin so. */
    double metric(String prefix) {
        return caller.get("/actuator/prometheus")
                .body()
                .lines()
                .filter(line -> line.startsWith(prefix))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    @Override
    public void close() {
        process.destroy();
    }
}
