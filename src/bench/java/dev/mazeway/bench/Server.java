package dev.mazeway.bench;

import dev.mazeway.MazewayApplication;
import dev.mazeway.grid.Movement;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Point;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** The service in this JVM, and a client that talks to it over one loopback connection. */
final class Server implements AutoCloseable {
    private static final int WARM_UP_REQUESTS = 30_000;
    private static final Pattern COST = Pattern.compile("\"cost\":([^,]+),");
    private static final Pattern MAZE_ID = Pattern.compile("\"mazeId\":\"\\w+\"");

    /** The cost and the id stand this near the beginning of a reply. */
    private static final int HEAD_BYTES = 300;

    private static Server shared;

    private final ConfigurableApplicationContext application;
    private final String address;

    Server(int threads) {
        application = SpringApplication.run(
                MazewayApplication.class,
                "--server.port=0",
                "--logging.level.root=error",
                "--mazeway.limits.threads=" + threads);
        address = "http://127.0.0.1:" + application.getEnvironment().getProperty("local.server.port");
    }

    /** A server that the JIT compiler has seen as much of as a busy one. */
    static Server shared() {
        if (shared == null) {
            shared = new Server(Runtime.getRuntime().availableProcessors());
            Course small = new Course("small", "type octile\nheight 1\nwidth 3\nmap\n...", List.of());
            Course.Trip trip = new Course.Trip(new Point(0, 0), new Point(2, 0), 2);
            List<Pathfinder> both = List.of(
                    shared.pathfinder(shared.keep(small), Movement.EIGHT_WAY),
                    shared.pathfinder(layoutField(small), Movement.FOUR_WAY));
            IntStream.range(0, WARM_UP_REQUESTS).forEach(i -> both.get(i % 2).cost(trip));
        }
        return shared;
    }

    static String layoutField(Course course) {
        return course.text().lines().collect(Collectors.joining("\",\"", "\"layout\":[\"", "\"]"));
    }

    static String tripFields(Course.Trip trip) {
        return "\"start\":{\"x\":" + trip.start().x() + ",\"y\":" + trip.start().y() + "},\"goal\":{\"x\":"
                + trip.goal().x() + ",\"y\":" + trip.goal().y() + "}";
    }

    /** Keeps a maze and returns the field that names it. */
    String keep(Course course) {
        return keep(layoutField(course));
    }

    String keep(String fields) {
        return find(MAZE_ID, post("/api/mazes", bytes("{" + fields + "}"))).group();
    }

    Pathfinder pathfinder(String mazeField, Movement movement) {
        byte[] shared = bytes("{" + mazeField + ",\"diagonal\":\"" + Names.of(movement.diagonal()) + "\",");
        return trip -> Double.parseDouble(find(COST, post("/api/search", shared, bytes(tripFields(trip) + "}")))
                .group(1));
    }

    /** Sends the parts as one body, and reads the whole reply. */
    byte[] post(String path, byte[]... parts) {
        try {
            HttpURLConnection http =
                    (HttpURLConnection) URI.create(address + path).toURL().openConnection();
            http.setDoOutput(true);
            http.setRequestProperty("Content-Type", "application/json");
            http.setRequestProperty("Accept", "application/json");
            try (OutputStream out = http.getOutputStream()) {
                for (byte[] part : parts) {
                    out.write(part);
                }
            }
            try (InputStream in = http.getInputStream()) {
                return in.readAllBytes();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static Matcher find(Pattern pattern, byte[] reply) {
        String head = new String(reply, 0, Math.min(reply.length, HEAD_BYTES), StandardCharsets.UTF_8);
        Matcher matcher = pattern.matcher(head);
        if (!matcher.find()) {
            throw new IllegalStateException("Unexpected reply: " + head);
        }
        return matcher;
    }

    @Override
    public void close() {
        application.close();
    }

    static String json(List<Point> points) {
        return points.stream()
                .map(point -> "{\"x\":" + point.x() + ",\"y\":" + point.y() + "}")
                .collect(Collectors.joining(",", "[", "]"));
    }
}
