package dev.mazeway.load;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The callers that could knock a server over. Each knows its right answer. */
final class Troublemakers {
    /** A heap of less than 512 MiB takes fewer cells. */
    private static final int LARGEST_SIDE =
            (int) (2048 * Math.sqrt(Math.min(1, ServerProcess.HEAP.toMegabytes() / 512.0)));

    private static final int KEPT_SIDE = 1000;
    private static final Duration SHORT_PAUSE = Duration.ofMillis(100);

    private static final String ENDLESS_TREE = """
            {"mazeId": "rooms", "algorithm": "bfs", "repeatedStates": "allow", "maxExpansions": 1000000000}""";

    private final Caller caller;
    private final Crowd crowd;
    private final AtomicInteger uploads = new AtomicInteger();

    Troublemakers(Caller caller, Crowd crowd) {
        this.caller = caller;
        this.crowd = crowd;
    }

    void join() {
        String around = downTheSide(LARGEST_SIDE) + ",\"includePath\":false,\"timeoutMillis\":60000";
        String cost = "\"cost\":" + 3 * (LARGEST_SIDE - 1) + ",";
        byte[] layout = json("{\"layout\":" + rows(LARGEST_SIDE, 1000, row -> '"' + row + '"')
                + ",\"algorithm\":\"ucs\"," + around + "}");
        byte[] costs = json("{\"costs\":"
                + rows(
                        LARGEST_SIDE,
                        1000,
                        row -> "["
                                + row.replace(".", "1.0000,").replace("#", "0,").replaceAll(",$", "]"))
                + "," + around + "}");
        String longBatch = ucsAround(300) + ",\"queries\":[{}" + ",{}".repeat(199) + "]}";
        byte[] medium = json(ucsAround(400) + "}");
        byte[] tour = json(hopelessTour());
        byte[] oversized = json(" ".repeat(33 << 20));
        crowd.add("largest layout, ucs", 4, Duration.ofSeconds(1), () -> search(layout, 200, cost));
        crowd.add("largest cost grid", 2, SHORT_PAUSE, () -> search(costs, 200, cost));
        crowd.add("hopeless tour", 2, Duration.ofSeconds(5), () -> search(tour, 200, "\"over_budget\""));
        crowd.add(
                "long batch",
                1,
                Duration.ofSeconds(5),
                () -> Crowd.judge(caller.post("/api/search/batch", longBatch), 200, "\"cost\":897,"));
        crowd.add("400×400, ucs", 1, Duration.ofSeconds(1), () -> search(medium, 200, "\"cost\":1197,"));
        crowd.add("oversized body", 1, Duration.ofSeconds(1), () -> search(oversized, 413, "too_large"));
        crowd.add("new kept maze", 1, Duration.ofSeconds(1), this::keepAndSearch);
        crowd.add("batch with changes", 1, Duration.ofSeconds(5), this::changeInEachQuery);
        crowd.add("kept maze, long search", 1, Duration.ofSeconds(5), this::keepUnderLongSearch);
        crowd.add("new kept graph", 1, Duration.ofSeconds(5), this::keepGraphAndMeasure);
        crowd.add("fleet in time", 1, Duration.ofSeconds(5), this::planShift);
        crowd.add(
                "endless tree search",
                1,
                Duration.ofSeconds(5),
                () -> search(json(ENDLESS_TREE), 200, "\"over_budget\""));
        crowd.add("slow sender", 30, SHORT_PAUSE, this::sendSlowly);
        crowd.add("slow reader", 2, Duration.ofSeconds(20), this::readSlowly);
    }

    /** A request that lacks only its closing brace. */
    private static String ucsAround(int side) {
        return "{\"layout\":" + rows(side, 100, row -> '"' + row + '"')
                + ",\"algorithm\":\"ucs\",\"start\":{\"x\":0,\"y\":0},\"goal\":{\"x\":0,\"y\":" + (side - 1) + "}";
    }

    private String search(byte[] body, int status, String expected) {
        return Crowd.judge(caller.send("/api/search", "application/json", body), status, expected);
    }

    /** Each maze is new, so the cache fills and evicts all the time. */
    private String keepAndSearch() {
        String layout = rows(KEPT_SIDE, 1 + uploads.getAndIncrement() % (KEPT_SIDE - 2), row -> '"' + row + '"');
        String request = "{\"mazeId\":\"new\",\"layout\":" + layout
                + ",\"start\":{\"x\":0,\"y\":0},\"goal\":{\"x\":0,\"y\":999}}";
        return search(json(request), 200, "\"cost\":" + 3 * (KEPT_SIDE - 1) + ",");
    }

    /** Each query closes a cell that lies on no shortest path. */
    private String changeInEachQuery() {
        String queries = IntStream.range(0, 300)
                .mapToObj(query -> "{\"changes\":{\"cells\":[{\"x\":%d,\"y\":100,\"cost\":0}]}}".formatted(query))
                .collect(Collectors.joining(","));
        String batch = "{\"layout\":%s,%s,\"includePath\":false,\"timeoutMillis\":60000,\"queries\":[%s]}"
                .formatted(rows(512, 100, row -> '"' + row + '"'), downTheSide(512), queries);
        return Crowd.judge(caller.post("/api/search/batch", batch), 200, "\"cost\":1533,");
    }

    /** The cache may drop the maze while the search still holds it. */
    private String keepUnderLongSearch() {
        String layout = rows(LARGEST_SIDE, 1 + uploads.getAndIncrement() % KEPT_SIDE, row -> '"' + row + '"');
        String request = "{\"mazeId\":\"new\",\"layout\":%s,%s,\"algorithm\":\"ida_star\",\"timeoutMillis\":3000}"
                .formatted(layout, downTheSide(LARGEST_SIDE));
        return search(json(request), 200, "\"over_budget\"");
    }

    private static String downTheSide(int side) {
        return "\"start\":{\"x\":0,\"y\":0},\"goal\":{\"x\":0,\"y\":" + (side - 1) + "}";
    }

    /** A file with a ladder of 100,000 edges, whose last rung is new each time. */
    private String keepGraphAndMeasure() {
        String edges = IntStream.range(0, 100_000)
                .mapToObj(edge -> edge / 2 + "," + (edge / 2 + 1 + edge % 2) + ",3\n")
                .collect(Collectors.joining());
        byte[] file = json("from,to,cost\n" + edges + "a,b," + (1 + uploads.getAndIncrement()) + "\n");
        return Crowd.judge(
                caller.send(
                        "/api/graphs/matrix?graphId=new&directed=false&prepare=true&from=0&to=50000", "text/csv", file),
                200,
                "[[75000]]");
    }

    /** Forty robots cross an open floor twice. */
    private String planShift() {
        String agents = IntStream.range(0, 40)
                .mapToObj(robot ->
                        "{\"start\":{\"x\":%d,\"y\":0},\"stops\":[{\"goal\":{\"x\":%d,\"y\":199},\"dwell\":3}],\"goal\":{\"x\":%1$d,\"y\":0}}"
                                .formatted(robot, 199 - robot))
                .collect(Collectors.joining(","));
        String fleet = "{\"layout\":%s,\"turnTicks\":1,\"includePath\":false,\"timeoutMillis\":60000,\"agents\":[%s]}"
                .formatted(rows(200, -1, row -> '"' + row + '"'), agents);
        return Crowd.judge(caller.post("/api/fleet", fleet), 200, "\"found\"");
    }

    /** Announces a large body and sends a byte a second, until the server gives up on it. */
    private String sendSlowly() throws IOException, InterruptedException {
        try (Socket socket = begin("/api/search", 30 << 20)) {
            for (int second = 0; second < 40 && socket.getInputStream().available() == 0; second++) {
                socket.getOutputStream().write(' ');
                Thread.sleep(1000);
            }
            return statusOf(socket, "413");
        }
    }

    /** Asks for a field of a million cells, and leaves all but its first bytes unread. */
    private String readSlowly() throws IOException, InterruptedException {
        byte[] body =
                json("{\"layout\":" + rows(KEPT_SIDE, 1, row -> '"' + row + '"') + ",\"goal\":{\"x\":0,\"y\":0}}");
        try (Socket socket = begin("/api/distances", body.length)) {
            socket.getOutputStream().write(body);
            String outcome = statusOf(socket, "200");
            Thread.sleep(outcome.equals(Crowd.RIGHT) ? 20_000 : 0);
            return outcome;
        }
    }

    private Socket begin(String path, int length) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), caller.port());
        socket.setSoTimeout(60_000);
        socket.getOutputStream()
                .write(json("POST " + path
                        + " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: " + length
                        + "\r\n\r\n"));
        return socket;
    }

    private static String statusOf(Socket socket, String expected) throws IOException {
        String line = new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), StandardCharsets.UTF_8);
        return line.endsWith(expected) ? Crowd.RIGHT : line.endsWith("503") ? Crowd.BUSY : line;
    }

    /** Open ground, with one row of wall that has a gap at its east end. */
    private static String rows(int side, int wallRow, UnaryOperator<String> asJson) {
        String open = asJson.apply(".".repeat(side));
        return IntStream.range(0, side)
                .mapToObj(row -> row == wallRow ? asJson.apply("#".repeat(side - 1) + ".") : open)
                .collect(Collectors.joining(",", "[", "]"));
    }

    private static String hopelessTour() {
        String row = "\"" + "G..".repeat(8) + "\",\"" + ".".repeat(24) + "\",";
        return "{\"layout\":[" + row.repeat(4) + "\"S" + ".".repeat(23)
                + "\"],\"problem\":\"tour\",\"algorithm\":\"bfs\"}";
    }

    private static byte[] json(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
