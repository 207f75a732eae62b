package dev.mazeway.load;

import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Path;

/** The jar in a process of its own, with the heap that {@code -Dheap} names. */
record ServerProcess(Process process, Caller caller, Path log) implements AutoCloseable {
    static ServerProcess start(String name) throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        Path log = Path.of("target/bench", name + ".log");
        Process process = new ProcessBuilder(
                        tool("java"),
                        "-Xmx" + System.getProperty("heap"),
                        "-jar",
                        "target/bench/mazeway.jar",
                        "--server.port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Caller caller = new Caller(port);
        for (int tries = 0; tries < 120 && caller.get("/actuator/health").status() != 200; tries++) {
            Thread.sleep(500);
        }
        return new ServerProcess(process, caller, log);
    }

    void collectGarbage() throws IOException, InterruptedException {
        new ProcessBuilder(tool("jcmd"), Long.toString(process.pid()), "GC.run")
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
        process.destroyForcibly();
    }
}
