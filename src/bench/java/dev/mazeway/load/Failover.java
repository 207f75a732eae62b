package dev.mazeway.load;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** Stops one of the two replicas behind the Compose file's gateway, then kills one, and checks that no request is lost. */
public final class Failover {
    private static final int GATEWAY_PORT = 8081;
    private static final int MAX_TRIES = 5;
    private static final Duration PHASE = Duration.ofSeconds(20);
    private static final Set<Integer> WORTH_REPEATING = Set.of(0, 502, 503, 504);
    private static final String MAZES = "/api/search";
    private static final String GRAPHS = "/api/graphs/search";
    private static final String GRAPH = "\"directed\":true,\"edges\":[{\"from\":\"A\",\"to\":\"B\",\"cost\":7}]";
    private static final String LAYOUT = "\"layout\":[\"S" + ".".repeat(998) + "G\"]";

    /** Takes about a second, so that some request is always under way when a replica goes. */
    private static final String SLOW = "{\"layout\":[\"S" + ".".repeat(15_998)
            + "G\"],\"algorithm\":\"ids\",\"maxExpansions\":20000000,\"timeoutMillis\":60000}";

    private final Caller caller = new Caller(GATEWAY_PORT);
    private final AtomicInteger repeated = new AtomicInteger();

    private Failover() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        boolean held;
        try {
            held = new Failover().survives("stop", 1) && new Failover().survives("kill", MAX_TRIES);
        } finally {
            run("docker", "compose", "--profile", "replicas", "down", "--timeout", "1");
        }
        System.out.println(held ? "No request was lost." : "Requests were lost.");
        System.exit(held ? 0 : 1);
    }

    private boolean survives(String command, int tries) throws IOException, InterruptedException {
        run("docker", "compose", "--profile", "replicas", "down", "--timeout", "1");
        run("docker", "compose", "up", "--build", "--detach", "--wait", "gateway");
        System.out.println("docker " + command + ", with " + tries + " tries for each request");
        String kept = caller.post("/api/mazes", "{" + LAYOUT + "}").body();
        String byId = kept.substring(0, kept.indexOf(','));
        Crowd crowd = new Crowd(PHASE);
        crowd.add("search by id", 4, Duration.ofMillis(5), () -> {
            Caller.Reply reply = post(MAZES, byId + "}", tries);
            return judge(
                    reply.has("maze_not_found") ? post(MAZES, byId + "," + LAYOUT + "}", tries) : reply,
                    "\"cost\":999,");
        });
        String keptGraph = caller.post("/api/graphs", "{" + GRAPH + "}").body();
        String route = keptGraph.substring(0, keptGraph.indexOf(',')) + ",\"start\":\"A\",\"goal\":\"B\"";
        crowd.add("graph by id", 2, Duration.ofMillis(5), () -> {
            Caller.Reply reply = post(GRAPHS, route + "}", tries);
            return judge(
                    reply.has("graph_not_found") ? post(GRAPHS, route + "," + GRAPH + "}", tries) : reply,
                    "\"cost\":7,");
        });
        crowd.add("slow search", 2, Duration.ZERO, () -> judge(post(MAZES, SLOW, tries), "\"expanded\":20000000"));
        Thread.sleep(PHASE.toMillis() / 3);
        run(
                "docker",
                command,
                run("docker", "compose", "ps", "--quiet", "replica")
                        .lines()
                        .findFirst()
                        .orElseThrow());
        boolean held = crowd.finish();
        System.out.println("  repeated by the client: " + repeated);
        return held;
    }

    private static String judge(Caller.Reply reply, String expected) {
        return Crowd.judge(reply, 200, expected).replace(Crowd.BUSY, "refused");
    }

    /** The documented retry rule. */
    private Caller.Reply post(String path, String json, int tries) throws InterruptedException {
        Caller.Reply reply = caller.post(path, json);
        for (int tried = 1; tried < tries && WORTH_REPEATING.contains(reply.status()); tried++) {
            Thread.sleep(1000);
            repeated.incrementAndGet();
            reply = caller.post(path, json);
        }
        return reply;
    }

    private static String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + output);
        }
        return output;
    }
}
